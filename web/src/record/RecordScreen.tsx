import { call } from "../core/client";
import { useStore } from "../shell/store";
import { ScoreCard } from "../ui/ScoreCard";
import { opened } from "./opened";

export function RecordScreen(_: { path: string[] }) {
  const file = useStore(opened);
  const game = file && call("load", file).game;
  return <div class="page">{game && <ScoreCard label={game.standing} {...game} />}</div>;
}
