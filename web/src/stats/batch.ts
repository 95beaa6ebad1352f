import type { RecordFile } from "../record/file";
import { attachment, navigate } from "../shell/router";

/** Records that were opened together. They are attached to the place, as one record is. */
export interface Batch {
  files: RecordFile[];
  /** The names of those that the browser could not read. */
  unopened: string[];
}

export const openedBatch = () => attachment() as Batch | undefined;

export function openBatch(batch: Batch) {
  navigate(["stats"], { attach: batch });
  scrollTo(0, 0);
}
