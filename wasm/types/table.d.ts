// A client of a table on a server: see docs/tables.md.

import type { PlayMove, Step } from "./play";
import type { RecordSource } from "./record";

/** What a client remembers, so that it need not trust the server. */
export interface Witness {
  /** As it was first seen. */
  commitment: string;
  /** Empty, and null, for one who only watches. */
  nonce: string;
  player: number | null;
  /** What the last `seeTable` gave. */
  records: string[];
}

export interface SeenTable {
  /** Its `said` tells what has happened since the last one. */
  step: Step;
  records: string[];
  /** Null once all have left. */
  host: number | null;
}

export interface TableCalls {
  /** Takes in a state that is no older than the last. `foul` says how the server has lied. */
  seeTable: {
    request: { witness: Witness; commitment: string; record: string };
    reply: SeenTable | { foul: string };
  };
  /** The line to send for a move of a turn, such as "keep 335". */
  tableLine: { request: RecordSource & { move: PlayMove }; reply: { line: string } };
}
