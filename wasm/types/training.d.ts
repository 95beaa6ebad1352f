// Drills, the daily game's result, and progress. All but `themes` and `streak` solve: call them in
// a worker. Dates are YYYY-MM-DD.

import type { Move } from "./bot";
import type { RecordSource } from "./record";
import type { Judged } from "./review";
import type { RulesFile } from "./rules";
import type { SituationCode } from "./situation";
import type { StatsOptions } from "./stats";

export interface Theme {
  id: "straights" | "bonus" | "strikes" | "sets" | "endings";
  label: string;
}

export interface Drill extends SituationCode {
  theme: Theme["id"];
}

/** What a device remembers, as it is stored. */
export interface Training {
  format?: number;
  tried: number;
  solved: number;
  /** `run` is how many times in a row it was solved, and `tried` the day of the last try. */
  drills: (Drill & { run: number; tried: string })[];
  /** The days whose daily game was finished. */
  dailies: string[];
}

/** What `yams daily --json` prints. */
export interface DailyResult {
  date: string;
  total: number;
  /** The expert's total with the same dice. */
  expert: number;
  lost: number;
  exact: boolean;
  /** In days, up to `date`. */
  streak: number;
  /** All of that, to share. It gives away no die and no box. */
  lines: string;
}

export interface RulesProgress {
  rules: string | RulesFile;
  label: string;
  exact: boolean;
  /** Oldest first. */
  games: { date: string; total: number; lost: number }[];
  /** In all of them. */
  luck: number;
  /** A game, in the last ten. */
  lost: number;
  /** From 0 to 4. */
  level: number;
  levelLabel: string;
  /** The level and the next one, in a sentence or two. */
  standing: string;
  /** The most that a game loses at the levels from 1 to 4. */
  steps: number[];
  /** Points lost a game, costliest first. */
  themes: (Theme & { lost: number })[];
}

/** What `yams progress --json` prints. */
export interface Progress {
  name: string;
  /** Most games first. */
  byRules: RulesProgress[];
  /** How many games are left out for a hint or an undo, and for lack of rolls. */
  helped: number;
  withoutRolls: number;
  notes: string[];
}

/** Without `player`, the person who has played most. */
export type OwnGames = Pick<StatsOptions, "merges"> & {
  records: (RecordSource & { file: string })[];
  player?: string;
};

type OnADay = { training: Training; today: string };

export interface TrainingCalls {
  themes: { request: { rules: string | RulesFile }; reply: Theme[] };
  progress: { request: OwnGames; reply: Progress & { people: string[] } };
  /** The next of the player's own mistakes, and about how many are due. */
  dueDrill: { request: OwnGames & OnADay; reply: { drill: Drill | null; count: number } };
  /** `entropy` is a 64-bit number in decimal. */
  newDrill: {
    request: { rules: string | RulesFile; theme: string; entropy: string };
    reply: Drill;
  };
  /** `own` says that it came from `dueDrill`. */
  tryDrill: {
    request: Drill & OnADay & { move: Move; own: boolean };
    reply: { judged: Judged; outcome: string; training: Training };
  };
  /** For a daily game that is over. */
  dailyResult: {
    request: RecordSource & { training: Training };
    reply: { result: DailyResult; training: Training };
  };
  streak: { request: OnADay; reply: { days: number } };
}
