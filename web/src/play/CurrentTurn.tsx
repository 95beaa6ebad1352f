// The turn under way, with screen dice: who plays, the dice on the baize, and that player's boxes.
import type { TurnUnderWay } from "@wasm/play";
import { language } from "../shell/language";
import { LearningBar } from "../ui/LearningBar";
import { playerColour } from "../ui/PlayerName";
import { Boxes, ColumnLegend, playAreaClass } from "./Boxes";
import { keyInMove } from "./cells";
import { Heading, Tallies } from "./Heading";
import { HintList } from "./HintList";
import { text } from "./messages";
import { type PlayProps, useStartFocus, useTold } from "./play-area";
import { MoveQuestion, UndoQuestion } from "./Questions";
import { OthersTurn, RollButton, useKept } from "./Roll";
import { HintButton, HistoryButtons, SkipButton } from "./Tools";
import { Tray } from "./Tray";
import { useBot } from "./use-bot";
import { useHint } from "./use-hint";
import { useMoves } from "./use-moves";
import { useUndo } from "./use-undo";

type Props = PlayProps & { turn: TurnUnderWay };

/** Everything about the turn that is the page's own, and not yet in the record. */
function useTurn(props: Props) {
  const { match, record, turn, said } = props;
  const isBot = Boolean(match.players[turn.player - 1]?.bot);
  const undo = useUndo(props);
  const bot = useBot(props, isBot && !undo.question);
  const hint = useHint(props);
  const moves = useMoves(props);
  const keeping = useKept(record, turn, bot.move ?? hint.best);
  const telling = useTold([record, said].join() + language.get());
  const ready = !isBot && !undo.question && !props.waiting;
  const asking = Boolean(moves.pending ?? undo.question);
  return { isBot, undo, bot, hint, ready, asking, ...moves, ...keeping, ...telling };
}

type TurnProps = Props & ReturnType<typeof useTurn>;

export function CurrentTurn(props: Props) {
  const { match, record, turn } = props;
  const area = useStartFocus(match.played.length);
  const state = useTurn(props);
  const { isBot, undo, bot, hint, pending, propose, kept, toggle, ready, asking } = state;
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
        <Tray
          roll={record}
          turn={turn}
          kept={kept}
          toggle={!ready || asking ? undefined : toggle}
        />
        {pending && <MoveQuestion {...props} {...pending} takeBack={() => propose(null)} />}
        <UndoQuestion {...undo} />
        <Controls {...props} {...state} />
        <ColumnLegend rules={match.rules} />
      </div>
      <Boxes
        rules={match.rules}
        card={card}
        choices={turn}
        marked={keyInMove(pending?.move ?? bot.move ?? hint.best) ?? turn.called ?? undefined}
        choose={ready ? propose : undefined}
        tell={(sentence) => instead(() => state.tell(sentence))}
      />
      <HintList advice={hint.advice} />
    </div>
  );
}

/** Hidden during a question, not removed, so that the focus can come back from it. */
function Controls(props: TurnProps) {
  const { turn, isBot, bot, hint, said, told, kept, ready, propose } = props;
  return (
    <div class="controls" hidden={props.asking}>
      <p class={told && "told"} data-testid="news">
        {told || (bot.error ?? hint.said ?? (said || promptFor(props)))}
      </p>
      {(isBot || hint.awaited) && <LearningBar />}
      {isBot || props.waiting ? (
        <OthersTurn turn={turn} label={props.waiting ?? text().botPlays} />
      ) : (
        <RollButton turn={turn} kept={kept} roll={(keep) => ready && propose({ keep })} />
      )}
    </div>
  );
}

function promptFor({ turn, isBot, waiting }: TurnProps): string {
  if (isBot || waiting) return "";
  if (turn.calls.length > 0) return text().keepScoreOrCall;
  return turn.rerolls > 0 ? text().keepOrScore : text().chooseBox;
}
