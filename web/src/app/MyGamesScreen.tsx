import { loadWholeCore } from "../core/client";
import { GamesScreen } from "../games/GamesScreen";
import { namesUnder } from "../shell/storage";
import { lazy } from "../ui/lazy";

const MyTables = lazy(
  async () => (await Promise.all([import("../together"), loadWholeCore()]))[0].MyTables,
  { quiet: true },
);

export const MyGamesScreen = () => (
  <GamesScreen>{Boolean(namesUnder("yams.table.")?.length) && <MyTables />}</GamesScreen>
);
