// The turn under way: a box and then its score, or five dice and then a box.
import type { TurnUnderWay } from "@wasm/play";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../shell/announce";
import { useStateFor } from "../../shell/hooks";
import { language } from "../../shell/language";
import { IconButton } from "../../ui/IconButton";
import { keyInMove } from "../cells";
import { Heading } from "../Heading";
import { HintList } from "../HintList";
import { text as playText } from "../messages";
import { useTold } from "../play-area";
import { MoveQuestion, UndoQuestion } from "../Questions";
import { HintButton, HistoryButtons } from "../Tools";
import { useHint } from "../use-hint";
import { useMoves } from "../use-moves";
import { useUndo } from "../use-undo";
import { CancelButton } from "./CancelButton";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { text } from "./messages";
import { DiceNews, News } from "./News";
import { ScoreKeys } from "./ScoreKeys";
import { StrikeButton, useStrikeSwitch } from "./StrikeButton";
import {
  labelOf,
  offeredSquare,
  type Place,
  restingSquare,
  type Square,
  type TableProps,
} from "./squares";
import { Table } from "./Table";

type Props = TableProps & { underWay: TurnUnderWay };

/** Everything about the turn that is the page's own, and not yet in the record. */
function useTurn(props: Props) {
  const { match, record, underWay, said, play } = props;
  const entry = useEntry(record, underWay.dice, (dice) => play({ dice }));
  const undo = useUndo(props, entry.begun && !entry.whole);
  const hint = useHint(props);
  const moves = useMoves(props);
  const strike = useStrikeSwitch(match);
  const [picked, pick] = useStateFor<string | null>(record, null);
  const telling = useTold([record, said, entry.faces, strike?.isOn, picked, language.get()].join());
  return { entry, undo, hint, strike, picked, pick, ...moves, ...telling };
}

type TurnProps = Props & ReturnType<typeof useTurn>;

function squareAt(props: TurnProps, name: string, place: Place): Square {
  const { match, underWay, entry, strike, undo, propose, pick, tell } = props;
  const { key, player } = place;
  if (player.id !== underWay.player)
    return restingSquare(props, place, () => tell(text().notYourTurn(name)));
  const choices = { ...underWay, offers: entry.whole ? underWay.offers : {} };
  const choose: typeof propose = (move) => undo.question || propose(move);
  const offered = offeredSquare(match, key, choices, Boolean(strike?.isOn), choose);
  if (offered) return offered;

  const isEntering = entry.begun && !entry.whole;
  const reason = isEntering ? text().diceMissing : (underWay.refusals[key] ?? "");
  const resting = restingSquare(props, place, () => tell(reason));
  if (resting.state !== "empty") return resting;
  const testId = `box-${key}`;
  if (entry.begun || !(underWay.scores[key]?.length || underWay.strikes[key]))
    return { ...resting, testId };
  const label = playText().cells.empty(labelOf(match, key));
  return { state: "open", label, testId, tap: () => pick(key) };
}

export function Turn(given: Props) {
  const props = { ...given, ...useTurn(given) };
  const { match, underWay, entry, undo, hint, pending, propose, picked, open } = props;
  const player = match.players[underWay.player - 1];
  if (!player) return null;

  const heading = (
    <Heading player={player} detail={underWay.roundLabel}>
      {hint.ask && <HintButton ask={hint.ask} ready={entry.whole && !pending && !undo.question} />}
      <IconButton
        icon="people"
        label={text().playersMenu}
        testId="players"
        onClick={() => open({ menu: true })}
      />
      <HistoryButtons
        {...props}
        undo={() => {
          propose(null);
          undo.start();
        }}
      />
    </Heading>
  );
  return (
    <Table
      {...props}
      heading={heading}
      moment={[match.played.length, player.id, picked].join()}
      active={player.id}
      marked={picked ?? keyInMove(pending?.move ?? hint.best)}
      squareAt={(place) => squareAt(props, player.name, place)}
    >
      {pending && <MoveQuestion {...props} {...pending} takeBack={() => propose(null)} />}
      <UndoQuestion {...undo} />
      {/* Hidden during a question, not removed, so that the focus can come back from it. */}
      <div class="dock-lines" hidden={Boolean(pending ?? undo.question)}>
        {picked ? <WriteScore {...props} cell={picked} /> : <EnterDice {...props} />}
        <HintList advice={hint.advice} />
      </div>
    </Table>
  );
}

function WriteScore({ match, underWay, cell, told, pick, play }: TurnProps & { cell: string }) {
  const label = labelOf(match, cell);
  useLayoutEffect(() => announce(text().scoresOf(label)), [cell]);
  return (
    <>
      <div class="dock-line">
        {told ? <News told={told} /> : <h2>{label}</h2>}
        <CancelButton cancel={() => pick(null)} />
      </div>
      <ScoreKeys
        key={cell}
        cell={cell}
        label={label}
        choices={underWay}
        write={(score) => play({ write: score, box: cell })}
        strike={() => play({ strike: cell })}
      />
    </>
  );
}

function EnterDice({ match, underWay, said, entry, hint, strike, told }: TurnProps) {
  const isCurrent = entry.whole || !entry.begun;
  const news = strike?.isOn ? text().chooseStrike : (hint.said ?? (isCurrent ? said : ""));
  const card = match.cards[underWay.player - 1];
  return (
    <>
      {entry.begun && (
        <DiceNews
          {...{ rules: match.rules, card, told }}
          refusals={entry.whole ? underWay.refusals : {}}
        >
          {news}
        </DiceNews>
      )}
      <div class="dock-line">
        {entry.begun ? (
          <EnteredDice {...entry} />
        ) : (
          <News told={told}>{news || text().howToScore}</News>
        )}
        {strike && <StrikeButton {...strike} />}
      </div>
      <FaceKeys {...entry} />
    </>
  );
}
