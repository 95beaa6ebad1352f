// Rules with no exact table have their worth learned. Any call of the solver learns in one go if it
// must. These let a page show progress instead, and keep the result for next time.

import type { RecordSource } from "./record";
import type { Position } from "./review";
import type { RulesFile } from "./rules";

type OfRules = { rules: string | RulesFile };

export interface ToLearn {
  rules: string | RulesFile;
  /** Hexadecimal digits, the same for all rules that play alike: what to keep the weights under. */
  key: string;
  /** The file of weights that ships for these rules, such as "famille-5.weights". */
  shipped: string | null;
}

export interface LearningCalls {
  /** What the same request to a call that solves would have to learn. */
  toLearn: {
    request: OfRules | { position: Position } | RecordSource | { records: RecordSource[] };
    reply: { needed: ToLearn[] };
  };
  /** One step, of some hundredths of a second. `progress` is from 0 to 1. */
  learn: { request: OfRules; reply: { progress: number; done: boolean } };
  /** What was learned. It is empty for rules that have an exact table. */
  getWeights: { request: OfRules; reply: { base64: string } };
  /** Weights that are damaged, outdated or for other rules are not accepted. */
  setWeights: { request: OfRules & { base64: string }; reply: { accepted: boolean } };
  /**
   * What good play averages, for rules that are being edited. Ask again until `expected` is there.
   * What it learns on the way is dropped once it is asked about other rules.
   */
  average: {
    request: OfRules;
    reply: { expected: number | null; exact: boolean; progress: number };
  };
}
