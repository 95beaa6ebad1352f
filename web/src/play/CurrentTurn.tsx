// The turn under way: who plays, the dice on the baize, and that player's boxes.
import type { TurnUnderWay } from "@wasm/play";
import { playerColour } from "../ui/PlayerName";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { Heading, Tallies } from "./Heading";
import { text } from "./messages";
import { NO_CHOICES, Pad } from "./Pad";
import { type PlayProps, useStartFocus } from "./play-area";
import { MoveQuestion, UndoQuestion } from "./Questions";
import { BotStatus, RollButton, useKept } from "./Roll";
import { HintButton, HistoryButtons, SkipButton } from "./Tools";
import { Tray } from "./Tray";
import { useBot } from "./use-bot";
import { useHint } from "./use-hint";
import { boxOf, useMoves } from "./use-moves";
import { useUndo } from "./use-undo";

type Props = PlayProps & { turn: TurnUnderWay };

export function CurrentTurn(props: Props) {
  const { match, record, turn, play } = props;
  const player = match.players[turn.player - 1];
  const card = match.cards[turn.player - 1];
  const isBot = Boolean(player?.bot);
  const area = useStartFocus(match.played.length);
  const entry = useEntry(record, turn.dice, (dice) => play({ dice }));
  const undo = useUndo(props, entry.faces.some(Boolean) && !entry.whole);
  const bot = useBot(props, isBot && !undo.question);
  const hint = useHint(props);
  const { pending, propose } = useMoves(props);
  const { kept, toggle } = useKept(record, turn, bot.move ?? hint.best);
  if (!player || !card) return null;

  const ready = entry.whole && !isBot && !undo.question;
  const asking = Boolean(pending ?? undo.question);
  const prompt = promptFor(props, entry.whole);
  return (
    <div class="play-area" ref={area} tabIndex={-1} style={playerColour(player.id)}>
      <div class="felt">
        <Heading player={player} detail={turn.roundLabel}>
          {isBot && <SkipButton {...bot} />}
          {!isBot && hint.ask && <HintButton ask={hint.ask} ready={ready && !pending} />}
          <HistoryButtons
            {...props}
            undo={() => {
              propose(null);
              undo.start();
            }}
          />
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
        {/* Hidden, not removed, so that the focus can come back from the question. */}
        <div class="controls" hidden={asking}>
          <p data-testid="news">{bot.error ?? hint.said ?? (props.said || prompt)}</p>
          {match.realDice ? (
            <FaceKeys {...entry} />
          ) : isBot ? (
            <BotStatus turn={turn} />
          ) : (
            <RollButton turn={turn} kept={kept} roll={(keep) => ready && propose({ keep })} />
          )}
        </div>
      </div>
      <Pad
        rules={match.rules}
        card={card}
        choices={entry.whole ? turn : NO_CHOICES}
        marked={boxOf(pending?.move ?? bot.move ?? hint.best)}
        choose={ready ? (box) => propose({ box }) : undefined}
      />
    </div>
  );
}

function promptFor({ match, turn }: Props, hasDice: boolean): string {
  if (match.players[turn.player - 1]?.bot) return "";
  if (!hasDice) return text().enterDice;
  return turn.rerolls > 0 ? text().keepOrScore : text().chooseBox;
}
