// A moment of a game without its history, to set up by hand and to play on from.

import type { Move } from "./bot";
import type { Card, Player, Rules } from "./game";
import type { RecordSource } from "./record";
import type { Judged, Position } from "./review";
import type { RulesFile } from "./rules";

export interface SituationCode {
  rules: string | RulesFile;
  /** One word, fit for an address. See core/analysis/situation_code.hpp. */
  situation: string;
}

/** A record stands for its turn under way, or with `decision` for one of its review. */
export type Moment =
  SituationCode | (RecordSource & { decision?: { player: number; round: number; choice: number } });

export type Change =
  | { player: number; cell: string; holds: number | "struck" | null }
  | { dice: number[] }
  | { rerolls: number }
  | { dry: boolean }
  | { called: string | null }
  /** One rival, whose card is a copy, or none. */
  | { rival: boolean };

export interface Situation {
  at: SituationCode;
  rules: Rules;
  /** "You", and the rivals. */
  players: Player[];
  cards: Card[];
  /** The one who is "You". */
  player: number;
  /** Null once every card is full. */
  position: Position | null;
  /** Then, "You win, 255 to 240." */
  result: string;
  /** What each box can hold, by its id, lowest first. */
  scores: Record<string, number[]>;
}

export interface SituationCalls {
  /** Rules alone give a game's first roll. `player` is the one at turn unless it is given. */
  situation: {
    request: (Moment | { rules: string | RulesFile }) & { change?: Change; player?: number };
    reply: Situation;
  };
  /**
   * Plays a move, then the rivals' turns as the champion would. `entropy` is a 64-bit number in
   * decimal, for the dice. Call it in a worker.
   */
  playOn: {
    request: Moment & { move: Move; entropy: string };
    reply: { situation: string; judged: Judged; said: string[] };
  };
}
