// Which records are copies of one game. The core decides; this applies it to the stored games.
import type { RecordSource, Relative } from "@wasm/record";
import { useLayoutEffect, useState } from "preact/hooks";
import { attemptEach } from "../core/attempt";
import { callReader } from "../core/client";
import { useStore } from "../shell/store";
import { noteStaleCopies, revision, type StoredGame, storedGames } from "./save-store";

/**
 * What each game is to its closest copy among those before it. A damaged game is nobody's copy: it
 * must not stand in for a sound one.
 */
async function relateAll(games: RecordSource[]): Promise<(Relative | null)[]> {
  if (games.length < 2) return [];
  const { relatives } = await callReader("relate", { games }, games);
  const related = new Set(relatives.flatMap((one, index) => (one ? [index, one.index] : [])));
  const copies = games.filter((_, index) => related.has(index));
  const summaries = await attemptEach("summary", copies);
  const damaged = new Set(copies.filter((_, index) => !summaries[index]?.reply));
  if (damaged.size === 0) return relatives;
  return relateAll(games.map((game) => (damaged.has(game) ? { record: "" } : game)));
}

/** The id of each stored game that another holds whole, with the id of the latest such copy. */
function staleAmong(stored: StoredGame[], relatives: (Relative | null)[]) {
  const latest = new Map<string, string>();
  for (const [index, game] of stored.entries()) {
    const relative = relatives[index];
    const other = relative && stored[relative.index];
    if (!other || relative.relation === "diverged") continue;
    const [stale, later] = relative.relation === "later" ? [other, game] : [game, other];
    for (const [id, by] of latest) if (by === stale.id) latest.set(id, later.id);
    latest.set(stale.id, later.id);
  }
  return latest;
}

/** `relatives` is for the stored games, oldest first, and then for the `incoming` ones. */
export async function compareWithStored(incoming: RecordSource[]) {
  const stored = storedGames();
  const relatives = await relateAll([...stored.map(({ record }) => ({ record })), ...incoming]);
  const latest = staleAmong(stored, relatives);
  noteStaleCopies(stored, latest);
  return { stored, relatives, latest };
}

/** By the id of each stale copy, that of the latest one. Undefined until it is first known. */
export function useLatestCopies(): Map<string, string> | undefined {
  const [latest, setLatest] = useState<Map<string, string>>();
  const current = useStore(revision);
  useLayoutEffect(() => {
    compareWithStored([]).then(({ latest }) => revision.get() === current && setLatest(latest));
  }, [current]);
  return latest;
}
