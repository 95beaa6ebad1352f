// The solver. The first call under a rule set solves it, which takes up to a second on a phone, or
// learns it, which takes several, so these calls belong in a worker. Later ones answer at once.

import type { PlayedMove } from "./bot";
import type { RecordSource } from "./record";
import type { Grade, Position } from "./review";
import type { RulesFile } from "./rules";

export type Option = PlayedMove & {
  /** The same in every language: "keep 666", "keep -", "score full@2" or "call full@5". */
  action: string;
  /** The points still to come, with this turn's box and a bonus not yet earned. */
  expected: number;
  /** What it gives up against the best. Exactly 0 for a tie. */
  cost: number;
  /** "best", "-1.69", or for an estimate "≈ -1.7". */
  costLabel: string;
  grade: Grade;
};

/** What `yams advise --json` prints. */
export interface Advice {
  /** Every legal action, best first. */
  options: Option[];
  /** False where the figures are estimates. */
  exact: boolean;
}

export interface SolverCalls {
  /** Solves a rule set ahead of need, and gives the expected score of a whole game. */
  solve: { request: { rules: string | RulesFile }; reply: { expected: number; exact: boolean } };
  /** For a position, or for a record's turn under way. */
  advise: { request: Position | { position: Position } | RecordSource; reply: Advice };
}
