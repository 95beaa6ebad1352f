// What the viewer asks of the views and the actions that it is given.
import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import type { Review } from "@wasm/review";
import type { FunctionComponent } from "preact";
import type { Outcome } from "../core/attempt";
import type { RecordFile } from "./file";

export interface ViewProps {
  game: Game;
  report: Report;
  /** The rest of the address. */
  path: string[];
  /** Null until a view has asked for it. */
  review: Outcome<Review> | null;
  askForReview(): void;
}

export interface View {
  /** The segment that follows "record" in its address. */
  id: string;
  label: () => string;
  Component: FunctionComponent<ViewProps>;
  /** Whether it exists only for rules that are solvable. */
  needsSolver?: boolean;
}

/** The first one is shown at an address that names none. */
export type Views = readonly [View, ...View[]];

/** Those to offer for a game. */
export const viewsOf = ({ solvable }: Pick<Game, "solvable">, views: Views) =>
  views.filter(({ needsSolver }) => solvable || !needsSolver);

/** A button beside the verdict, or nothing where it does not apply. */
export type RecordAction = FunctionComponent<{ file: RecordFile; game: Game; report: Report }>;
