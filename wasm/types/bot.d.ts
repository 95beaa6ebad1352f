import type { BotLevel } from "./game";
import type { RecordSource } from "./record";

/** Keep these faces and roll the other dice; or fill, strike or call this cell, such as "full@2". */
export type Move = { keep: number[] } | { box: string } | { strike: string } | { call: string };

export type PlayedMove = Move & {
  /** For each die of the position, whether it stays. All true but for a keep. */
  kept: boolean[];
  /** "Keep 6 6 6", "Score Full house", or in a review "Full house for 25". */
  label: string;
};

export interface BotCalls {
  /**
   * A bot's next move in a record's turn under way. The level is that of the player whose turn it
   * is, unless one is given. It may take some tenths of a second: call it in a worker.
   */
  botMove: { request: RecordSource & { level?: BotLevel }; reply: PlayedMove };
}
