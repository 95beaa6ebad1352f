// Records that were opened together. They are attached to the place, as one record is.
import { justOpened } from "../record/opened";
import type { Batch } from "../record/read-files";
import { attachment, navigate } from "../shell/router";

export const openedBatch = () => attachment() as Batch | undefined;

export function openBatch(batch: Batch) {
  navigate(["stats"], { attach: batch });
  scrollTo(0, 0);
  justOpened.set(batch.files);
}
