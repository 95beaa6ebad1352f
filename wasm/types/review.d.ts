// The review of a game. Players and rounds count from 1, and texts are in the call's language.

import type { Move, PlayedMove } from "./bot";
import type { RecordSource } from "./record";
import type { RulesFile } from "./rules";
import type { Moment } from "./situation";

/** By cost: none, under 0.5 point, under 2, under 5, and beyond; all after an estimate's error. */
export type Grade = "best" | "fine" | "inaccuracy" | "mistake" | "blunder";

/** A moment of choice. It is also a request for advice. */
export interface Position {
  /** A preset's id, or else the rules themselves. */
  rules: string | RulesFile;
  /** The open cells: "full", or with several columns "full@2". */
  open: string[];
  /** The upper boxes' subtotal, in the first column. */
  upper: number;
  /** With several columns, that of each. */
  uppers?: number[];
  /** The scores that a spread still waits on, by cell. */
  held?: Record<string, number>;
  /** The cell that was called. */
  called?: string;
  /** A reroll threw all five dice, and the rules have a column that cares. */
  dry?: boolean;
  extraArmed: boolean;
  dice: number[];
  /** How many are left. 0 where only the turn's last dice are known. */
  rerolls: number;
}

export interface Graded {
  grade: Grade;
  /** "Blunder". */
  gradeLabel: string;
  /** A sign that tells grades apart without colour: "!", "=", "?!", "?" or "??". */
  mark: string;
}

export interface Judged extends Graded {
  position: Position;
  played: PlayedMove;
  /** The same as `played` where that was as good as any. */
  best: PlayedMove;
  /** What a coach would have played: for winning where that differs, and else `best`. */
  advised: PlayedMove;
  /** It gave up points for a better chance to win, as `gradeLabel` says. It is no mistake. */
  playToWin: boolean;
  /** The chance to win that it gave up, from 0 to 1, where that is worked out. */
  winCost?: number;
  /** "-23% to win", where that is worth a word. */
  winCostLabel?: string;
  /** A coach would let it pass. */
  sound: boolean;
  /** Why `advised` is good, in one sentence. A review has it where the move gave something up. */
  reason?: string;
  /** The expected points that `played` gave up. */
  cost: number;
  /** False where the cost is an estimate. */
  exact: boolean;
  /** "best", "-3.21", or for an estimate "≈ -3.2". */
  costLabel: string;
  /** "Mistake: this gives up 3.21 points." It does not give the best move away. */
  verdict: string;
  /** The verdict, then the best move. */
  comment: string;
}

export interface Decision extends Judged {
  player: number;
  round: number;
  /** Which roll of the turn it follows, from 1. Null where only the last dice are known. */
  roll: number | null;
  /** Its place among the turn's decisions, from 0. */
  choice: number;
}

/** For each player, total = start + luck - lost. */
export interface PlayerReview {
  id: number;
  name: string;
  /** The final score. In an unfinished game, the final score to expect from there. */
  total: number;
  /** The points on the card. They are `total` once the card is full. */
  scored: number;
  /** Less, for a card that was left unfinished, the points to expect from its open boxes. */
  start: number;
  luck: number;
  lost: number;
  /** The four figures to one decimal, rounded so that they still add up. Luck has its sign. */
  figures: { total: string; start: string; luck: string; lost: string };
  /** How many decisions got each grade. */
  grades: Record<Grade, number>;
  decisions: Decision[];
}

/** Its grade is that of its worst decision. A turn without dice has none. */
export type ReviewedTurn = TurnFigures &
  (({ graded: true } & Graded) | { graded: false; grade: null; gradeLabel: null; mark: null });

export interface TurnFigures {
  player: number;
  round: number;
  luck: number;
  lost: number;
  lastDiceOnly: boolean;
  /** Each player's chance to win once this turn is played, from 0 to 1, in player order. */
  chances: number[];
}

export interface Review {
  rules: string;
  finished: boolean;
  /** False where the figures are estimates. They still add up exactly. */
  exact: boolean;
  /** "Basile won by 80 points; the dice gave 61 of them." */
  headline: string;
  /** What limits this review. */
  notes: {
    code: "last-dice-only" | "no-dice" | "unfinished" | "cut-short" | "invalid" | "estimated";
    message: string;
  }[];
  players: PlayerReview[];
  /** In playing order. A turn's decisions are its player's, with the same round. */
  turns: ReviewedTurn[];
  /** At most three, costliest first: by the chance to win where that is known, else by points. */
  costliest: Decision[];
  /** The chances before the first roll. A lone player's are always 1: draw no chart. */
  startChances: number[];
  /** How the chances are found. */
  method: string;
  /** Every grade, best first, with its range in words. */
  legend: (Graded & { range: string })[];
}

export interface ReviewCalls {
  /**
   * It takes up to a second or so: call it in a worker. Most of that goes to the chances to win.
   * With `chances: false` it goes by points alone: those lists are empty, and there is no reason.
   */
  review: { request: RecordSource & { chances?: boolean }; reply: Review };
  /** Judges a move. A position has no rival, so it goes by points alone. */
  grade: { request: ({ position: Position } | Moment) & { move: Move }; reply: Judged };
}
