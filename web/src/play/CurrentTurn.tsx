// The turn under way: who plays, the dice on the baize, and that player's boxes.
import type { TurnUnderWay } from "@wasm/play";
import { language } from "../shell/language";
import { playerColour } from "../ui/PlayerName";
import { Boxes, ColumnLegend, playAreaClass, useStrikeSwitch, useTold } from "./Boxes";
import { keyInMove, NO_CHOICES } from "./cells";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { Heading, Tallies } from "./Heading";
import { text } from "./messages";
import { type PlayProps, useStartFocus } from "./play-area";
import { MoveQuestion, UndoQuestion } from "./Questions";
import { BotStatus, RollButton, useKept } from "./Roll";
import { HintButton, HistoryButtons, SkipButton } from "./Tools";
import { Tray } from "./Tray";
import { useBot } from "./use-bot";
import { useHint } from "./use-hint";
import { useMoves } from "./use-moves";
import { useUndo } from "./use-undo";

type Props = PlayProps & { turn: TurnUnderWay };

/** Everything about the turn that is the page's own, and not yet in the record. */
function useTurn(props: Props) {
  const { match, record, turn, said, play } = props;
  const isBot = Boolean(match.players[turn.player - 1]?.bot);
  const entry = useEntry(record, turn.dice, (dice) => play({ dice }));
  const undo = useUndo(props, entry.faces.some(Boolean) && !entry.whole);
  const bot = useBot(props, isBot && !undo.question);
  const hint = useHint(props);
  const moves = useMoves(props);
  const keeping = useKept(record, turn, bot.move ?? hint.best);
  const strike = useStrikeSwitch(match);
  const telling = useTold([record, said, entry.faces, strike?.isOn].join() + language.get());
  const ready = entry.whole && !isBot && !undo.question;
  const asking = Boolean(moves.pending ?? undo.question);
  return { isBot, entry, undo, bot, hint, strike, ready, asking, ...moves, ...keeping, ...telling };
}

type TurnProps = Props & ReturnType<typeof useTurn>;

export function CurrentTurn(props: Props) {
  const { match, record, turn } = props;
  const area = useStartFocus(match.played.length);
  const state = useTurn(props);
  const { isBot, entry, undo, bot, hint, pending, propose, kept, toggle, ready, asking } = state;
  const player = match.players[turn.player - 1];
  const card = match.cards[turn.player - 1];
  if (!player || !card) return null;

  const instead = (action: () => void) => {
    propose(null);
    action();
  };
  return (
    <div
      class={playAreaClass(match.rules)}
      ref={area}
      tabIndex={-1}
      style={playerColour(player.id)}
    >
      <div class="felt">
        <Heading player={player} detail={turn.roundLabel}>
          {isBot && <SkipButton {...bot} />}
          {!isBot && hint.ask && <HintButton ask={hint.ask} ready={ready && !pending} />}
          <HistoryButtons {...props} undo={() => instead(undo.start)} />
        </Heading>
        <Tallies match={match} active={player.id} />
        {match.realDice ? (
          <EnteredDice {...entry} />
        ) : (
          <Tray
            roll={record}
            turn={turn}
            kept={kept}
            toggle={isBot || asking ? undefined : toggle}
          />
        )}
        {pending && <MoveQuestion {...props} {...pending} takeBack={() => propose(null)} />}
        <UndoQuestion {...undo} />
        <Controls {...props} {...state} />
        <ColumnLegend rules={match.rules} />
      </div>
      <Boxes
        rules={match.rules}
        card={card}
        choices={entry.whole ? turn : NO_CHOICES}
        marked={keyInMove(pending?.move ?? bot.move ?? hint.best) ?? turn.called ?? undefined}
        strike={state.strike}
        choose={ready ? propose : undefined}
        tell={(sentence) => instead(() => state.tell(sentence))}
      />
    </div>
  );
}

/** Hidden during a question, not removed, so that the focus can come back from it. */
function Controls(props: TurnProps) {
  const { match, turn, isBot, entry, bot, hint, strike, told, kept, ready, propose } = props;
  const news = entry.whole && strike?.isOn ? text().chooseStrike : props.said;
  return (
    <div class="controls" hidden={props.asking}>
      <p class={told && "told"} data-testid="news">
        {told || (bot.error ?? hint.said ?? (news || promptFor(props)))}
      </p>
      {match.realDice ? (
        <FaceKeys {...entry} />
      ) : isBot ? (
        <BotStatus turn={turn} />
      ) : (
        <RollButton turn={turn} kept={kept} roll={(keep) => ready && propose({ keep })} />
      )}
    </div>
  );
}

function promptFor({ turn, isBot, entry }: TurnProps): string {
  if (isBot) return "";
  if (!entry.whole) return text().enterDice;
  if (turn.calls.length > 0) return text().keepScoreOrCall;
  return turn.rerolls > 0 ? text().keepOrScore : text().chooseBox;
}
