// What a square of the sheet shows, and what a tap on it does. The core has judged it all.
import type { Player } from "@wasm/game";
import type { BoxChoices, Match } from "@wasm/play";
import { cellLabel, withStrike } from "../../ui/card-lines";
import type { CellMove } from "../cells";
import { text as playText } from "../messages";
import type { PlayProps } from "../play-area";
import { text } from "./messages";

/** One cell of one player. */
export interface Place {
  player: Player;
  key: string;
}

export interface Square {
  /** `open` can be written in now, and `empty` cannot. */
  state: "open" | "offered" | "strikable" | "written" | "struck" | "empty";
  /** What it holds, or would. */
  points?: number;
  extra?: number;
  label: string;
  testId: string;
  /** A tap then only says why. */
  refused?: boolean;
  tap(): void;
}

/** What has the table in place of the turn under way. */
export type Task =
  /** An index into the played turns. */
  | { correct: number }
  /** A player's id. */
  | { player: number }
  | { menu: true };

export interface TableProps extends PlayProps {
  /** Null goes back to the game. */
  open(task: Task | null): void;
}

export const labelOf = ({ rules }: Match, key: string) => cellLabel(rules, key) ?? "";

export const turnAt = ({ played }: Match, { player, key }: Place) =>
  played.findIndex((turn) => turn.player === player.id && turn.cell === key);

/** A filled square leads to its correction. An empty one is refused, through `refuse`. */
export function restingSquare({ match, open }: TableProps, place: Place, refuse: () => void) {
  const { player, key } = place;
  const index = turnAt(match, place);
  const turn = match.played[index];
  const box = labelOf(match, key);
  const square: Square = turn
    ? {
        state: turn.struck ? "struck" : "written",
        points: turn.score,
        label: text().correctBox(turn.score, player.name, withStrike(box, turn.struck)),
        testId: `correct-${player.id}-${key}`,
        tap: () => open({ correct: index }),
      }
    : {
        state: "empty",
        label: text().ofPlayer(player.name, playText().cells.empty(box)),
        testId: `empty-${player.id}-${key}`,
        refused: true,
        tap: refuse,
      };
  return square;
}

/** The square of a cell that takes the entered dice, or a strike. */
export function offeredSquare(
  match: Match,
  key: string,
  { offers, strikes }: Pick<BoxChoices, "offers" | "strikes">,
  isStriking: boolean,
  choose: (move: CellMove) => void,
): Square | undefined {
  const [offer, strike] = [offers[key], strikes[key]];
  const box = labelOf(match, key);
  const testId = `box-${key}`;
  if (strike && isStriking) {
    const label = playText().cells.strikable(box);
    const tap = () => choose({ strike: key });
    return { state: "strikable", points: strike.score, label, testId, tap };
  }
  if (!offer) return undefined;
  const { score: points, extra } = offer;
  const label = playText().cells.offered(box, points);
  return { state: "offered", points, extra, label, testId, tap: () => choose({ box: key }) };
}
