// What the viewer asks of the views and the actions that it is given.
import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import type { Review } from "@wasm/review";
import type { FunctionComponent } from "preact";
import type { Outcome } from "../core/attempt";
import type { RecordFile } from "./file";

export interface ViewProps {
  file: RecordFile;
  game: Game;
  report: Report;
  /** The rest of the address. */
  path: string[];
  /** Null until a view has asked for it. */
  review: Outcome<Review> | null;
  /** The same by points alone, which comes sooner. */
  firstLook?: Review;
  askForReview(): void;
}

export interface View {
  /** The segment that follows "record" in its address. */
  id: string;
  label: () => string;
  Component: FunctionComponent<ViewProps>;
}

/** The first one is shown at an address that names none. */
export type Views = readonly [View, ...View[]];

/** A button beside the verdict, or nothing where it does not apply. */
export type RecordAction = FunctionComponent<{ file: RecordFile; game: Game; report: Report }>;
