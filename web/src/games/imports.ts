// The three ways in which games come to My games, and the report that the screen shows of the last.
import type { RecordFile } from "../record/file";
import { justOpened } from "../record/opened";
import { type Batch, readFiles, type Unread } from "../record/read-files";
import { keepRules } from "../rules/own-rules";
import { attachment, navigate, route } from "../shell/router";
import { createStore } from "../shell/store";
import { COMPANIONS } from "./companions";
import { type Merged, mergeGames } from "./merge";
import { gameIds } from "./save-store";

export interface ImportReport extends Merged {
  unread?: Partial<Unread>;
  /** How many rule sets came along, and are now in Our rules. */
  ruleSets?: number;
  /** The user asked to go on playing, and waits only on a conflict. */
  thenPlay?: boolean;
}

export const lastImport = createStore<ImportReport | null>(null);

/** What is on show, whatever the view of it. */
const subject = () => attachment() ?? route.get()[0];

let reportedOn: unknown;

route.subscribe(() => subject() !== reportedOn && lastImport.set(null));

/** Reports on `work`, unless the user has moved on by its end. */
async function report(work: () => Promise<ImportReport | null>) {
  const startedOn = subject();
  const outcome = await work();
  if (subject() !== startedOn || !outcome) return;
  reportedOn = startedOn;
  lastImport.set(outcome);
}

type Importable = Pick<Batch, "files" | "rules" | "exports">;

async function mergeAll({ files, rules = [], exports = [] }: Importable): Promise<ImportReport> {
  for (const whole of exports) for (const { name, absorb } of COMPANIONS) absorb(whole[name]);
  const { ids, failures } = await keepRules(rules);
  const merged = await mergeGames(files);
  return { ...merged, failures: [...merged.failures, ...failures], ruleSets: ids.length };
}

export const importGames = (batch: Importable) => report(() => mergeAll(batch));

export const importFiles = (picked: File[]) =>
  report(async () => {
    const { files, rules, exports, refused, ...unread } = await readFiles(picked);
    const merged = await mergeAll({ files, rules, exports });
    return { ...merged, failures: [...merged.failures, ...refused], unread };
  });

/** Goes to the latest copy of the game, once it is stored. */
export const goOnWith = (file: RecordFile) =>
  report(async () => {
    const startedOn = subject();
    const merged = await mergeGames([file]);
    const [id] = [...merged.added, ...merged.same, ...merged.earlier, ...merged.later];
    if (id && subject() === startedOn) navigate(["play", id]);
    return { ...merged, thenPlay: true };
  });

/** From now on, a record that is opened brings its stored copy up to date. It adds no game. */
export function followOpenedRecords() {
  justOpened.subscribe((files) => {
    if (gameIds().length === 0) return;
    report(async () => {
      const merged = await mergeGames(files, { onlyKnown: true });
      const { earlier, later, conflicts } = merged;
      return earlier.length + later.length + conflicts.length > 0 ? { ...merged, same: [] } : null;
    });
  });
}
