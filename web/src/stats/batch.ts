import type { RecordFile } from "../record/file";
import { navigate } from "../shell/router";
import { createStore } from "../shell/store";

/** Records that were opened together. */
export interface Batch {
  files: RecordFile[];
  /** The names of those that the browser could not read. */
  unopened: string[];
}

export const batch = createStore<Batch | null>(null);

export function openBatch(opened: Batch) {
  batch.set(opened);
  navigate(["stats"]);
  scrollTo(0, 0);
}
