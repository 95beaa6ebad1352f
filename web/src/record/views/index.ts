// Every view of a record, by the segment that follows "record" in its address.
import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import type { Review } from "@wasm/review";
import type { FunctionComponent } from "preact";
import type { Thought } from "../../core/use-thought";
import { ReviewView } from "../../review/ReviewView";
import { text } from "../messages";
import { GameView } from "./GameView";
import { TurnsView } from "./TurnsView";

export interface ViewProps {
  game: Game;
  report: Report;
  /** The rest of the address. */
  path: string[];
  /** Null until a view has asked for it. */
  review: Thought<Review> | null;
  askForReview(): void;
}

interface View {
  id: string;
  label: () => string;
  Component: FunctionComponent<ViewProps>;
}

/** The first one is shown at an address that names none. */
export const VIEWS = [
  { id: "game", label: () => text().wholeGame, Component: GameView },
  { id: "turns", label: () => text().turnByTurn, Component: TurnsView },
  { id: "review", label: () => text().review, Component: ReviewView },
] as const satisfies View[];

export type ViewId = (typeof VIEWS)[number]["id"];
