// An earlier turn, mended: its score, its dice, or its place on the sheet. The core offers only
// what leaves every other turn standing.
import type { Player } from "@wasm/game";
import type { PlayedTurn, PlayMove } from "@wasm/play";
import { useMemo, useState } from "preact/hooks";
import { call } from "../../core/client";
import { IconButton } from "../../ui/IconButton";
import { type CellMove, keyInMove } from "../cells";
import { Heading } from "../Heading";
import { useTold } from "../play-area";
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
  turnAt,
} from "./squares";
import { Table } from "./Table";

const WAYS = ["score", "dice", "place"] as const;

interface Props extends TableProps {
  /** Into the match's played turns. */
  index: number;
  played: PlayedTurn;
  player: Player;
}

function useCorrection({ match, record, index, played, player, play, open }: Props) {
  const [way, setWay] = useState<(typeof WAYS)[number]>(played.dice.length ? "dice" : "score");
  // Where the score goes: elsewhere once the turn is moved to a box that cannot hold the old one.
  const [target, setTarget] = useState<Place>({ player, key: played.cell });
  const entry = useEntry(index, played.dice);
  const dice = way === "dice" && entry.whole ? entry.faces : [];
  const choicesFor = ({ id }: Player) =>
    call("correctionChoices", { record, turn: index, dice, player: id });
  const choices = useMemo(() => choicesFor(target.player), [match, dice.join(), target]);
  const strike = useStrikeSwitch(match, played.struck && played.dice.length > 0);
  const { told, tell } = useTold([way, entry.faces, target.key, strike?.isOn].join());
  const apply = (move: PlayMove) => {
    const refusal = play(move);
    if (refusal) tell(refusal);
    else open(null);
  };
  const at = ({ player, key }: Place) => ({ turn: index, player: player.id, box: key });
  const moveTo = (place: Place) => {
    const { struck, score } = played;
    const other = turnAt(match, place);
    if (other >= 0) return apply({ swap: [index, other] });
    if (played.dice.length > 0) return apply({ ...at(place), dice: played.dice, struck });
    if (struck) return apply({ ...at(place), struck });
    if (choicesFor(place.player).scores[place.key]?.includes(score) !== false)
      return apply({ ...at(place), score });
    setTarget(place);
    setWay("score");
  };
  const chooseWay = (chosen: typeof way) => {
    setTarget({ player, key: played.cell });
    setWay(chosen);
  };
  return { way, chooseWay, target, entry, choices, strike, told, tell, apply, at, moveTo };
}

type CorrectionProps = Props & ReturnType<typeof useCorrection>;

/** While the turn is being moved, every other square is a place for it. */
function destination(props: CorrectionProps, place: Place): Square {
  const { match, index, moveTo, open } = props;
  const square = restingSquare(props, place, () => {});
  if (turnAt(match, place) === index) return { ...square, tap: () => open(null) };
  const names = [place.player.name, labelOf(match, place.key)] as const;
  const tap = () => moveTo(place);
  return square.points === undefined
    ? { ...square, state: "open", refused: false, label: text().moveTo(...names), tap }
    : { ...square, label: text().swapWith(square.points, ...names), tap };
}

/** While its dice are being changed, the player's card shows what they would score. */
function offer(props: CorrectionProps, place: Place): Square {
  const { match, index, entry, choices, strike, apply, tell } = props;
  const dice = entry.faces;
  const choose = (move: CellMove) =>
    apply({ turn: index, dice, box: keyInMove(move) ?? "", struck: "strike" in move });
  const offered =
    entry.whole && offeredSquare(match, place.key, choices, Boolean(strike?.isOn), choose);
  if (offered) return offered;
  const tap = () => tell((entry.whole && choices.refusals[place.key]) || text().howToEnter);
  return { ...restingSquare(props, place, tap), testId: `box-${place.key}`, refused: true, tap };
}

function squareAt(props: CorrectionProps, place: Place): Square {
  const { way, player, open } = props;
  if (way === "place") return destination(props, place);
  if (way === "dice" && place.player.id === player.id) return offer(props, place);
  return restingSquare(props, place, () => open(null));
}

export function Correction(given: Props) {
  const props = { ...given, ...useCorrection(given) };
  const { index, played, way, chooseWay, target, told, apply, open } = props;
  const heading = (
    <Heading player={target.player} detail={text().correcting(played.round)}>
      <CancelButton cancel={() => open(null)} />
    </Heading>
  );
  return (
    <Table
      {...props}
      testId="correction"
      heading={heading}
      moment={way}
      active={target.player.id}
      marked={target.key}
      squareAt={(place) => squareAt(props, place)}
    >
      <div class="dock-lines">
        {way === "score" && <NewScore {...props} />}
        {way === "dice" && <NewDice {...props} />}
        {way === "place" && <News told={told}>{text().howToMove}</News>}
        <div class="dock-line">
          <div class="segments" role="group" aria-label={text().whatToCorrect}>
            {WAYS.map((id) => (
              <button
                key={id}
                type="button"
                aria-pressed={id === way}
                data-start={(id === "place" && way === id) || undefined}
                data-testid={`mend-${id}`}
                onClick={() => chooseWay(id)}
              >
                {text().ways[id]}
              </button>
            ))}
          </div>
          <IconButton
            icon="bin"
            label={text().eraseTurn}
            testId="erase"
            onClick={() => apply({ erase: index })}
          />
        </div>
      </div>
    </Table>
  );
}

function NewScore({ match, played, target, choices, told, apply, at }: CorrectionProps) {
  const label = labelOf(match, target.key);
  return (
    <>
      <News told={told}>{text().howToRewrite(label)}</News>
      <ScoreKeys
        cell={target.key}
        label={label}
        choices={choices}
        current={played.struck ? undefined : played.score}
        write={(score) => apply({ ...at(target), score })}
        strike={() => apply({ ...at(target), struck: true })}
      />
    </>
  );
}

function NewDice({ match, player, entry, choices, strike, told }: CorrectionProps) {
  const card = match.cards[player.id - 1];
  return (
    <>
      <DiceNews
        {...{ rules: match.rules, card, told }}
        refusals={entry.whole ? choices.refusals : {}}
      >
        {entry.whole ? text().howToChange : text().howToEnter}
      </DiceNews>
      <div class="dock-line">
        <EnteredDice {...entry} />
        {strike && <StrikeButton {...strike} />}
      </div>
      <FaceKeys {...entry} />
    </>
  );
}
