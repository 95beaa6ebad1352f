// The solver. The first call under a rule set solves it, which takes up to a second on a phone, or
// learns it, which takes several, so these calls belong in a worker. Later ones answer at once.

import type { PlayedMove } from "./bot";
import type { Grade, Position } from "./review";
import type { RulesFile } from "./rules";
import type { Moment } from "./situation";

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
  /** By cell: the chance, from 0 to 1, that the turn ends with points in it, playing on at best. */
  makes: Record<string, number>;
  /** The likeliest few of those: "Large straight (56%) · Chance (44%)". */
  makesLabel: string;
  /** The chance of the bonus in the end, where the rules have one and are solved exactly. */
  bonus?: number;
  /** The chance to win, where the rivals are known and that is worked out. */
  win?: number;
};

/** What `yams advise --json` prints. */
export interface Advice {
  /** Every legal action, best first. */
  options: Option[];
  /** False where the figures are estimates. */
  exact: boolean;
  /** Why the first option is best, in one sentence. */
  reason: string;
  /** Where another option wins more often: its index, and a sentence. */
  toWin: { option: number; reason: string } | null;
}

export interface SolverCalls {
  /** Solves a rule set ahead of need, and gives the expected score of a whole game. */
  solve: { request: { rules: string | RulesFile }; reply: { expected: number; exact: boolean } };
  advise: { request: Position | { position: Position } | Moment; reply: Advice };
}
