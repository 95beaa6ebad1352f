import { navigate } from "../shell/router";
import { createStore } from "../shell/store";
import type { RecordFile } from "./file";
import type { ViewId } from "./views";

/** The record that the viewer shows. */
export const opened = createStore<RecordFile | null>(null);

export function openRecord(file: RecordFile, view: ViewId = "game") {
  opened.set(file);
  navigate(["record", view]);
}
