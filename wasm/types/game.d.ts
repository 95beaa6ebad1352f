// A game as the core lays it out for drawing. Players, rounds and columns count from 1.
//
// A cell is a box of one column. Its key is the box's id where the card has one column, and as
// "full@2" where it has several. Take keys from `Line.cells`.

import type { RulesFile } from "./rules";

export type BotLevel = "novice" | "casual" | "expert" | "champion";

export interface Line {
  /** The box's id in records, such as "nombre1" or "full". */
  id: string;
  label: string;
  upper: boolean;
  /** Its cell's key in each column. */
  cells: string[];
}

export interface Column {
  kind: "free" | "down" | "up" | "first-roll" | "dry" | "called";
  times: number;
  label: string;
  /** A sentence on what it takes. */
  takes: string;
}

export interface Rules {
  /** Empty for rules that are no preset. */
  id: string;
  name: string;
  /** The name as sentences write it. */
  label: string;
  /** What `readRules` explains, and `begin` takes. */
  file: RulesFile;
  /** The card's boxes, in order. A game has a round for each of them in each column. */
  lines: Line[];
  columns: Column[];
  hasBonus: boolean;
  /** Zeros without one. */
  bonus: { threshold: number; points: number; grows: boolean };
  spread: "difference" | "times-aces" | "ordered" | null;
  /** Whether the card has a line for the joker's extras. */
  hasExtra: boolean;
  labels: { subtotal: string; bonus: string; spread: string; extra: string; total: string };
}

export interface Player {
  id: number;
  /** Never blank, and different for each player. */
  name: string;
  /** The name in at most six characters, and in at most four. Each differs from the others'. */
  short: string;
  tiny: string;
  bot: BotLevel | null;
}

/** Those who left come after the others. Equal totals share a rank, which counts from 1. */
export interface Ranked {
  player: number;
  rank: number;
  total: number;
  left: boolean;
}

export interface ColumnSums {
  upper: number;
  bonus: number;
  missingForBonus: number;
  canReachBonus: boolean;
  /** Null until its boxes are filled, and where `moins` is not subtracted. */
  spread: number | null;
  extra: number;
  /** Before the column's multiplier, and after it. */
  subtotal: number;
  total: number;
}

/** `upper`, `bonus`, `extra` and `total` add up the columns, each multiplied. */
export interface Card {
  /** By cell key. An open cell is absent. */
  scores: Partial<Record<string, number>>;
  /** The keys of the struck cells. */
  struck: string[];
  columns: ColumnSums[];
  upper: number;
  bonus: number;
  missingForBonus: number;
  canReachBonus: boolean;
  extra: number;
  total: number;
  /** As in `Ranked`. */
  rank: number;
  /** How many cells are filled. */
  turns: number;
  /** Its player left early, or is skipped for now. */
  left: boolean;
  away: boolean;
  /** The word for either, or "". */
  status: string;
}

export interface Roll {
  dice: number[];
  /** For each die, whether it was kept for the next roll. All false on the last roll. */
  kept: boolean[];
}

export interface Turn {
  player: number;
  /** Empty for a turn without dice, and where they cannot be read, which is `faulty`. */
  dice: number[];
  /** Empty where the record has only the last dice. */
  rolls: Roll[];
  /** Null where the turn filled no box. */
  box: string | null;
  column: number;
  /** The key of that cell. */
  cell: string | null;
  struck: boolean;
  score: number;
  extra: number;
  /** What the file says, where that is not `score`. */
  claimed: number | null;
  /** Whether an error was found in this turn. */
  faulty: boolean;
}

export interface Round {
  round: number;
  turns: Turn[];
  /** The cards once this round is played, in player order. */
  cards: Card[];
}

export interface Game {
  rules: Rules;
  code: string;
  /** YYYY-MM-DD, or the file's own text where that is no date. */
  date: string;
  seeded: boolean;
  /** False where those rest on a learned estimate. */
  exact: boolean;
  players: Player[];
  rounds: Round[];
  cards: Card[];
  /** Best first. */
  ranking: Ranked[];
  finished: boolean;
  /** It was ended early, and so is finished. */
  stopped: boolean;
  /** One sentence: who won, or where an unfinished game stands. */
  standing: string;
}
