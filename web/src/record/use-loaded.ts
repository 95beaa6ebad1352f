import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import { useLayoutEffect, useState } from "preact/hooks";
import { callReader, nextTask } from "../core/client";
import { longDate } from "../shell/format";
import { language } from "../shell/language";
import type { RecordFile } from "./file";

export interface Loaded {
  report: Report;
  game: Game | null;
  /** The game's date, in words. */
  date: string;
}

/**
 * Each step has a task of its own, and the drawing too, since each is slow the first time: the
 * browser compiles WASM functions and loads its date formats on first use.
 */
async function load(file: RecordFile): Promise<Loaded> {
  await nextTask();
  const { report, game } = await callReader("load", file, [file]);
  await nextTask();
  const date = longDate(game?.date ?? "");
  await nextTask();
  return { report, game, date };
}

/** The core's reading of a record, once there is one. The last stays until the next is there. */
export function useLoaded(file: RecordFile): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  useLayoutEffect(() => {
    let wanted = true;
    load(file).then((result) => wanted && setLoaded(result));
    return () => {
      wanted = false;
    };
  }, [file, language.get()]);
  return loaded;
}
