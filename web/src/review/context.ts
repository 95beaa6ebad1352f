// What a decision on show needs of its surroundings.
import type { RecordSource } from "@wasm/record";
import type { Moment } from "@wasm/situation";
import { createContext } from "preact";

export const ReviewedRecord = createContext<RecordSource>({ record: "" });

/** Opens a moment in the analysis screen. standalone.html has none. */
export const Explore = createContext<((moment: Moment) => Promise<void>) | null>(null);
