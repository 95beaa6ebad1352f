// What each cell of the card at turn shows, and what a tap on it does. The core has judged it all.
import type { Card, Rules } from "@wasm/game";
import type { BoxChoices } from "@wasm/play";

export type CellMove = { box: string } | { strike: string } | { call: string };

export interface PadProps {
  rules: Rules;
  card: Card;
  choices: BoxChoices & { calls?: string[] };
  /** The key of the cell to draw the eye to. */
  marked?: string;
  /** Absent while the boxes are only for show. */
  choose?(move: CellMove): void;
  /** Puts a sentence by the dice. */
  tell(sentence: string): void;
}

export interface Cell {
  state: "offered" | "callable" | "strikable" | "written" | "struck" | "empty";
  /** What it holds, or would. */
  points?: number;
  extra?: number;
  move?: CellMove;
  /** Why it does not take the dice. */
  reason?: string;
}

/** A box that may be called is called first, and a second tap fills it. */
export function cellOf({ card, choices }: PadProps, key: string): Cell {
  const offer = choices.offers[key];
  const struck = choices.strikes[key];
  const reason = choices.refusals[key];
  if (struck && !offer)
    return { state: "strikable", points: struck.score, move: { strike: key }, reason };
  if (choices.calls?.includes(key))
    return { state: "callable", points: offer?.score, move: { call: key } };
  if (offer)
    return { state: "offered", points: offer.score, extra: offer.extra, move: { box: key } };
  const points = card.scores[key];
  if (points === undefined) return { state: "empty", reason };
  return { state: card.struck.includes(key) ? "struck" : "written", points, reason };
}

export const classOf = ({ state, points }: Cell, isMarked: boolean) =>
  `${state}${points === 0 ? " nil" : ""}${isMarked ? " marked" : ""}`;

/** The key of the cell that a move is about, if any. */
export function keyInMove(move?: CellMove | { keep: number[] }) {
  if (!move || "keep" in move) return undefined;
  return "box" in move ? move.box : "strike" in move ? move.strike : move.call;
}
