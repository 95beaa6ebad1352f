// The WASM module, yams.js: a classic script that defines `createYams`, and a CommonJS module.

import type { BotCalls } from "./bot";
import type { G2048Calls } from "./g2048";
import type { LearningCalls } from "./learning";
import type { PlayCalls } from "./play";
import type { RecordCalls } from "./record";
import type { ReviewCalls } from "./review";
import type { RulesCalls } from "./rules";
import type { SituationCalls } from "./situation";
import type { SolverCalls } from "./solver";
import type { StatsCalls } from "./stats";
import type { TableCalls } from "./table";
import type { TrainingCalls } from "./training";

/** "en", or the name of a catalogue of core/text/po. Any other is taken as English. */
export type Language = "en" | "fr" | (string & {});

/** Every call, by name. */
export interface Calls
  extends RecordCalls,
    PlayCalls,
    BotCalls,
    LearningCalls,
    ReviewCalls,
    RulesCalls,
    SituationCalls,
    SolverCalls,
    StatsCalls,
    TableCalls,
    TrainingCalls,
    G2048Calls {}

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name]["request"];
export type Reply<Name extends CallName> = Calls[Name]["reply"];

export interface Yams {
  /** Throws an Error, whose message names the cause, where the core turns the request down. */
  call<Name extends CallName>(
    name: Name,
    request: Request<Name> & { lang?: Language },
  ): Reply<Name>;
}

export default function createYams(): Promise<Yams>;
