// The saved games with their summaries, which the core reads a few at a time.
import type { Summary } from "@wasm/play";
import { useEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../core/attempt";
import { language } from "../shell/language";
import { useStore } from "../shell/store";
import { useLatestCopies } from "./copies";
import { gameIds, readGame, revision } from "./save-store";

export interface Entry {
  id: string;
  record: string;
  /** Absent where the record is damaged; `error` then says how. */
  summary?: Summary;
  error?: string;
}

/** About ten games for two: what one task can read without the page seeming to freeze. */
const CHARACTERS_AT_ONCE = 60_000;

function readSome(ids: string[], known: Map<string, Entry>): Entry[] {
  const entries: Entry[] = [];
  let read = 0;
  for (const id of ids) {
    const record = readGame(id) ?? "";
    let entry = known.get(id);
    if (entry?.record !== record) {
      if (read > CHARACTERS_AT_ONCE) break;
      read += record.length;
      const { reply, error } = attempt("summary", { record });
      entry = { id, record, summary: reply, error };
      known.set(id, entry);
    }
    entries.push(entry);
  }
  return entries;
}

/** Newest first, and each game once. `entries` grows until it holds all `count` games. */
export function useEntries(): { entries: Entry[]; count: number } {
  const known = useMemo(() => new Map<string, Entry>(), [language.get()]);
  const stale = useLatestCopies();
  const ids = useMemo(() => gameIds().filter((id) => !stale?.has(id)), [useStore(revision), stale]);
  const [pass, setPass] = useState(0);
  const entries = useMemo(() => readSome(ids, known), [ids, known, pass]);
  useEffect(() => {
    if (entries.length < ids.length) setPass(pass + 1);
  }, [entries]);
  return { entries, count: ids.length };
}
