// Every screen of the page, by the first segment of its address.
import type { FunctionComponent } from "preact";
import { loadWholeCore } from "../core/client";
import { text as gamesText } from "../games/messages";
import { HomeScreen } from "../home/HomeScreen";
import { PlayScreen } from "../play/PlayScreen";
import { SetupScreen } from "../play/SetupScreen";
import type { IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { RecordScreen } from "./RecordScreen";
import { VIEWS } from "./views";

export interface Screen {
  id: string;
  /** `path` is the rest of the address. */
  Component: FunctionComponent<{ path: string[] }>;
  /** Whether it warns of a blocked storage before any game is at stake, or has its own warning. */
  saveWarning?: "always" | "own";
  /** Its link in the header, if it has one. */
  link?: { label: () => string; icon: IconName };
}

/** The first one is shown at an address that names none. */
export const SCREENS: [Screen, ...Screen[]] = [
  { id: "", Component: () => <HomeScreen />, saveWarning: "always" },
  { id: "record", Component: RecordScreen },
  { id: "stats", Component: lazy(async () => (await import("./StatsScreen")).StatsScreen) },
  { id: "new", Component: SetupScreen, saveWarning: "always" },
  {
    id: "play",
    Component: ({ path }) => <PlayScreen path={path} views={VIEWS} />,
    saveWarning: "own",
  },
  {
    id: "table",
    Component: lazy(async () => {
      const [{ TableScreen }] = await Promise.all([import("../together"), loadWholeCore()]);
      return ({ path }: { path: string[] }) => <TableScreen path={path} views={VIEWS} />;
    }),
    saveWarning: "own",
  },
  {
    id: "rules",
    Component: lazy(async () => {
      const [editor] = await Promise.all([import("../rules/editor"), loadWholeCore()]);
      return editor.RulesScreen;
    }),
    saveWarning: "always",
  },
  {
    id: "analysis",
    Component: lazy(async () => {
      const [part] = await Promise.all([import("../analysis/AnalysisScreen"), loadWholeCore()]);
      return part.AnalysisScreen;
    }),
  },
  {
    id: "train",
    Component: lazy(async () => {
      const [part] = await Promise.all([import("../train/TrainScreen"), loadWholeCore()]);
      return part.TrainScreen;
    }),
    saveWarning: "always",
  },
  {
    id: "games",
    Component: lazy(async () => (await import("./MyGamesScreen")).MyGamesScreen),
    saveWarning: "always",
    link: { label: () => gamesText().title, icon: "list" },
  },
];
