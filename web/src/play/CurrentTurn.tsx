// The turn under way: who plays, the dice on the baize, and that player's boxes.
import type { Move } from "@wasm/bot";
import type { TurnUnderWay } from "@wasm/play";
import { playerColour } from "../ui/PlayerName";
import { Question } from "../ui/Question";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { Heading, Tallies } from "./Heading";
import { text } from "./messages";
import { Pad } from "./Pad";
import { type PlayProps, useStartFocus } from "./play-area";
import { BotStatus, RollButton, useKept } from "./Roll";
import { HintButton, SkipButton, UndoButton } from "./Tools";
import { Tray } from "./Tray";
import { useBot } from "./use-bot";
import { useHint } from "./use-hint";
import { type PendingConfirmation, useMoves } from "./use-moves";

type Props = PlayProps & { turn: TurnUnderWay };

const boxOf = (move?: Move) => (move && "box" in move ? move.box : undefined);

export function CurrentTurn(props: Props) {
  const { match, record, turn, play } = props;
  const player = match.players[turn.player - 1];
  const card = match.cards[turn.player - 1];
  const isBot = Boolean(player?.bot);
  const area = useStartFocus(match.played.length);
  const bot = useBot(props, isBot);
  const hint = useHint(props);
  const { pending, propose } = useMoves(props);
  const entry = useEntry(record, turn.dice, (dice) => play({ dice }));
  const { kept, toggle } = useKept(record, turn, bot.move ?? hint.best);
  if (!player || !card) return null;

  const ready = entry.whole && !isBot;
  const prompt = promptFor(props, entry.whole);
  return (
    <div class="play-area" ref={area} tabIndex={-1} style={playerColour(player.id)}>
      <div class="felt">
        <Heading player={player} detail={turn.roundLabel}>
          {isBot && <SkipButton {...bot} />}
          {!isBot && hint.ask && <HintButton ask={hint.ask} ready={ready && !pending} />}
          <UndoButton {...props} />
        </Heading>
        <Tallies match={match} active={player.id} />
        {match.realDice ? (
          <EnteredDice {...entry} />
        ) : (
          <Tray
            roll={record}
            turn={turn}
            kept={kept}
            toggle={isBot || pending ? undefined : toggle}
          />
        )}
        {pending && <Confirmation {...props} {...pending} takeBack={() => propose(null)} />}
        {/* Hidden, not removed, so that the focus can come back from the question. */}
        <div class="controls" hidden={Boolean(pending)}>
          <p data-testid="news">{bot.error ?? hint.said ?? (props.said || prompt)}</p>
          {match.realDice ? (
            <FaceKeys {...entry} />
          ) : isBot ? (
            <BotStatus turn={turn} />
          ) : (
            <RollButton turn={turn} kept={kept} roll={(keep) => propose({ keep })} />
          )}
        </div>
      </div>
      <Pad
        rules={match.rules}
        card={card}
        offers={entry.whole ? turn.offers : {}}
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

function Confirmation(props: Props & PendingConfirmation & { takeBack(): void }) {
  const { match, move, warning, play, takeBack } = props;
  const label = match.rules.lines.find(({ id }) => id === boxOf(move))?.label ?? "";
  return (
    <Question
      key={move}
      yes={warning ? text().playAnyway : text().takeZero}
      no={warning ? text().takeBack : text().cancel}
      cautious={Boolean(warning)}
      answer={(yes) => (yes ? play(move) : takeBack())}
    >
      {warning ? warning.comment : text().zeroIn(label)}
    </Question>
  );
}
