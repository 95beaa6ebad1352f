// Every view of a record. It stands apart from the screens, which standalone.html does without.
import { text } from "../record/messages";
import type { Views } from "../record/view";
import { GameView } from "../record/views/GameView";
import { lazy } from "../ui/lazy";

const TurnsView = lazy(async () => (await import("../record/views/TurnsView")).TurnsView);
const ReviewView = lazy(async () => (await import("../review/ReviewView")).ReviewView);

export const VIEWS: Views = [
  { id: "game", label: () => text().wholeGame, Component: GameView },
  { id: "turns", label: () => text().turnByTurn, Component: TurnsView },
  { id: "review", label: () => text().review, Component: ReviewView },
];
