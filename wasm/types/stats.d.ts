// Statistics over many records. A game counts once, and a player is a name, however it is spelt.

import type { RecordSource } from "./record";

export interface Trend {
  /** The change in points lost, from one game to the next. Below 0 is progress. */
  slope: number;
  /** "steady" unless the slope stands out from chance. */
  direction: "improving" | "steady" | "worsening";
  label: string;
}

export interface HeadToHead {
  opponent: string;
  /** Games in which this player ended above, level with, and below the opponent. */
  wins: number;
  ties: number;
  losses: number;
}

export interface PlayerStats {
  /** The spelling that most of their games have. */
  name: string;
  games: number;
  /** Games won outright, and games tied for first place. A game played alone is neither. */
  wins: number;
  ties: number;
  mean: number;
  best: number;
  /** From 0 to 1. */
  bonusRate: number;
  /** Expected points given up by decisions, a game. Null where none could be reviewed. */
  lost: number | null;
  /** Null under three games. */
  trend: Trend | null;
  /** Oldest first. */
  history: { file: string; date: string; rules: string; total: number; lost: number | null }[];
  /** Most games first. */
  headToHead: HeadToHead[];
  /** Points lost a game in the turns that ended in each box. At most three, costliest first. */
  boxes: { id: string; label: string; lost: number }[];
}

export interface RulesStats {
  /** A preset's id, or "". */
  rules: string;
  label: string;
  games: number;
  /** Most games first. */
  players: PlayerStats[];
}

/** Which games count, and who is who. */
export interface StatsOptions {
  /** The first day: YYYY-MM-DD, "today", or "week", which begins on Monday. */
  since?: string;
  /** YYYY-MM-DD. Those two words need it. */
  today?: string;
  /** The games of `from` count for `to`, but for those that both played. */
  merges?: { from: string; to: string }[];
}

export interface StandingsRow {
  name: string;
  /** From 1: by wins, then ties, then mean. Equal rows share it. */
  rank: number;
  games: number;
  /** Games won outright, and games tied for first place. A game played alone is neither. */
  wins: number;
  ties: number;
  points: number;
  mean: number;
  best: number;
}

export interface Standings {
  /** The first day that counts, or null for all time. */
  since: string | null;
  games: number;
  /** One table for each rule set, most games first. Its rows are best first. */
  tables: { rules: string; label: string; games: number; rows: StandingsRow[] }[];
  /** Every spelling of every name, with a number that its player keeps as games are added. */
  people: { name: string; id: number }[];
}

export interface Stats {
  standings: Standings;
  /** How many games count. */
  games: number;
  /** Over the games of all rules together. Most games first. */
  players: PlayerStats[];
  /** The same for each rule set, most games first. */
  byRules: RulesStats[];
  /** The files that do not count, and why. */
  skipped: {
    file: string;
    code: "unreadable" | "invalid" | "unfinished" | "duplicate";
    message: string;
    /** For a duplicate, the file that counts in its place. */
    countedAs?: string;
  }[];
  /** What to bear in mind, such as games that hold only last dice. */
  notes: {
    code: "last-dice-only" | "mixed-rules" | "no-dice" | "estimated" | "recomputed";
    message: string;
  }[];
}

export interface StatsCalls {
  /**
   * A file may hold several games, which are then named "FILE#1", "FILE#2" and so on. It solves
   * each rule set that it meets: call it in a worker.
   */
  stats: { request: { records: (RecordSource & { file: string })[] } & StatsOptions; reply: Stats };
  /** The finished games' table alone. It solves nothing, but is in the whole module only. */
  standings: {
    request: { records: (RecordSource & { file: string })[] } & StatsOptions;
    reply: Standings;
  };
}
