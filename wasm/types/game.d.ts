// A game as the core lays it out for drawing. Players and rounds count from 1.

export type BotLevel = "novice" | "casual" | "expert" | "champion";

export interface Line {
  /** The box's id in records, such as "nombre1" or "full". */
  id: string;
  label: string;
  upper: boolean;
}

export interface Rules {
  id: string;
  name: string;
  /** The name as sentences write it. */
  label: string;
  /** The card's boxes, in order. A game has as many rounds. */
  lines: Line[];
  bonus: { threshold: number; points: number };
  /** Whether the card has a line for the joker's extras. */
  hasExtra: boolean;
  labels: { subtotal: string; bonus: string; extra: string; total: string };
}

export interface Player {
  id: number;
  /** Never blank, and different for each player. */
  name: string;
  bot: BotLevel | null;
}

export interface Card {
  /** By box id. An open box is absent. */
  scores: Partial<Record<string, number>>;
  upper: number;
  bonus: number;
  missingForBonus: number;
  canReachBonus: boolean;
  extra: number;
  total: number;
  /** From 1. Equal totals share a rank. */
  rank: number;
}

export interface Roll {
  dice: number[];
  /** For each die, whether it was kept for the next roll. All false on the last roll. */
  kept: boolean[];
}

export interface Turn {
  player: number;
  /** Empty where they cannot be read. */
  dice: number[];
  /** Empty where the record has only the last dice. */
  rolls: Roll[];
  /** Null where the turn filled no box. */
  box: string | null;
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
  players: Player[];
  rounds: Round[];
  cards: Card[];
  finished: boolean;
  /** One sentence: who won, or where an unfinished game stands. */
  standing: string;
}
