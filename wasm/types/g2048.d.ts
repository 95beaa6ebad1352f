// 2048. The module holds one session: `g2048Open` comes before every call but `g2048Hint`.

import type { Language } from "./yams";

export type Direction = "left" | "right" | "up" | "down";

/** One message, in every language. */
export type Words = { en: string; fr: string } & Partial<Record<Language, string>>;

/** Counted from 0, from the top left corner. */
export interface Cell {
  row: number;
  column: number;
}

export interface Tile extends Cell {
  value: number;
}

/** Where a tile of the old board went, with the value that it had there. */
export interface Motion extends Tile {
  from: Cell;
}

export interface Turn {
  /** One for each tile of the old board, even if it stayed. */
  motions: Motion[];
  /** The tiles that merging made. Two motions end on each. */
  merges: Tile[];
  spawned: Tile;
  gained: number;
  /** Whether this move made the game's first 2048. */
  wins: boolean;
}

/** What became of a save. It comes once. */
export interface Notice {
  words: Words;
  /** The name of the item that now holds a damaged save. */
  damaged: string | null;
}

/** A text that is kept between visits. "game" is the game being played. */
export interface Item {
  name: string;
  text: string;
}

/** A null text removes the item. */
export interface Change {
  name: string;
  text: string | null;
}

/** A game of the history. */
export interface PastGame {
  size: number;
  score: number;
  /** How many were played. */
  moves: number;
  /** The largest on its board. */
  tile: number;
  over: boolean;
  /** Whether it holds the best score of its size. */
  best: boolean;
}

export interface Session {
  /** Rows from the top. An empty cell is 0. */
  board: number[][];
  /** The board, as `g2048Hint` takes it. */
  notation: string;
  score: number;
  /** For this size. */
  best: number;
  /** How many have been played. */
  moves: number;
  won: boolean;
  over: boolean;
  /** Says that the game is won, over or both. Empty otherwise. */
  outcome: Words;
  /** The sizes next to this one, where the rules allow them. */
  smaller: number | null;
  larger: number | null;
  hasPrevious: boolean;
  /** The games to go back to, the latest first. The first is the previous game. */
  history: PastGame[];
  /** The saves come from a newer release, so there will be no changes to store. */
  readOnly: boolean;
  notices: Notice[];
  /** To store in order, up to the first failure. They come again until `g2048Stored`. */
  changes: Change[];
}

/** 64 bits in decimal, for a game that has to be started. */
interface Seeded {
  seed: string;
}

export interface G2048Calls {
  g2048Open: { request: Seeded & { stored: Item[] }; reply: Session };
  /** There is no turn where no tile can move that way. */
  g2048Play: { request: { direction: Direction }; reply: Session & { turn?: Turn } };
  g2048Undo: { request: object; reply: Session };
  g2048New: { request: Seeded; reply: Session };
  g2048Resize: { request: Seeded & { size: number }; reply: Session };
  g2048Previous: { request: object; reply: Session };
  /** Goes back to `history[index]`, if there is such a game. */
  g2048Resume: { request: { index: number }; reply: Session };
  /** Takes up what another tab has stored. It adds no changes, so a tab that follows never writes. */
  g2048Follow: { request: { stored: Item[] }; reply: Session };
  /** Replays a saved game's file. A refusal leaves the session as it was. */
  g2048Load: { request: { base64: string }; reply: Session & { refusal?: Words } };
  /** Says that every change is stored. */
  g2048Stored: { request: object; reply: null };
  /** An item's text, whether or not it could be stored. */
  g2048Item: { request: { name: string }; reply: string };
  /** For the worker. Null when the game is over. */
  g2048Hint: { request: { notation: string }; reply: Direction | null };
}
