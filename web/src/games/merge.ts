// Games that come to this browser. A later copy replaces the earlier one and never the other way
// round, and where two have diverged nothing is written until the user has chosen.
import type { Step } from "@wasm/play";
import type { Relative } from "@wasm/record";
import { attemptEach } from "../core/attempt";
import type { RecordFile } from "../record/file";
import { compareWithStored } from "./copies";
import { isSaved, newId, readGame, writeGame } from "./save-store";

/** `incoming` went another way than the game that is stored under `id`. */
export interface Conflict {
  id: string;
  incoming: Step;
}

export type Choice = "both" | "stored" | "incoming";

export interface Merged {
  /** The ids of the stored games, by what the incoming copy was to each. */
  added: string[];
  same: string[];
  earlier: string[];
  later: string[];
  conflicts: Conflict[];
  failures: { name: string; reason: string }[];
}

/** Where a game went: under `id`, which then held `record`, or into a question. */
interface Destination {
  id: string;
  record: string;
  isNew?: boolean;
  conflict?: Conflict;
}

function addGame({ match, record }: Step): string {
  const id = newId(match.date);
  writeGame(id, record);
  return id;
}

function place(
  merged: Merged,
  step: Step,
  relation?: Relative["relation"],
  copy?: Destination,
): Destination {
  const { record } = step;
  // A backup may hold two diverged copies, which were both kept on purpose.
  if (!relation || !copy || (relation === "diverged" && copy.isNew)) {
    const id = addGame(step);
    merged.added.push(id);
    return { id, record, isNew: true };
  }
  const { id } = copy;
  if (relation === "same" || relation === "earlier") {
    merged[copy.isNew ? "same" : relation].push(id);
  } else if (relation === "later" && copy.conflict) {
    copy.conflict.incoming = step;
  } else if (relation === "later" && readGame(id) === copy.record) {
    writeGame(id, record);
    copy.record = record;
    merged[copy.isNew ? "same" : "later"].push(id);
  } else {
    // Diverged, or played on in another tab while the copies were compared.
    const conflict = { id, incoming: step };
    merged.conflicts.push(conflict);
    return { id, record, conflict };
  }
  return copy;
}

/** With `onlyKnown`, games that have no copy here are passed over. */
export async function mergeGames(files: RecordFile[], { onlyKnown = false } = {}): Promise<Merged> {
  const merged: Merged = {
    added: [],
    same: [],
    earlier: [],
    later: [],
    conflicts: [],
    failures: [],
  };
  const { stored, relatives } = await compareWithStored(files.map(({ base64 }) => ({ base64 })));
  const destinations: (Destination | undefined)[] = [...stored];
  const wanted = files
    .map((file, number) => ({ file, index: stored.length + number }))
    .filter(({ index }) => !onlyKnown || relatives[index]);
  const steps = await attemptEach(
    "resume",
    wanted.map(({ file }) => file),
  );
  // All in one task, so that the screen is drawn once.
  for (const [number, { file, index }] of wanted.entries()) {
    const relative = relatives[index];
    const copy = relative ? destinations[relative.index] : undefined;
    const { reply, error = "" } = steps[number] ?? {};
    if (onlyKnown && !copy) continue;
    if (reply) destinations[index] = place(merged, reply, relative?.relation, copy);
    else merged.failures.push({ name: file.name, reason: error });
  }
  return merged;
}

/** How many of the games that were written the storage has refused. */
export const countUnsaved = ({ added, later }: Merged) =>
  [...added, ...later].filter((id) => !isSaved(id)).length;

/** Returns the id of the copy that was chosen, which with "both" is the incoming one. */
export function settle({ id, incoming }: Conflict, choice: Choice): string {
  if (choice === "both") return addGame(incoming);
  if (choice === "incoming") writeGame(id, incoming.record);
  return id;
}
