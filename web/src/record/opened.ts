// The record that the viewer shows. The tab keeps it, so that a reload finds the same place.
import { navigate } from "../shell/router";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";
import type { RecordFile } from "./file";

const FORMAT = 1;

const kept = slot("sessionStorage", "yams.opened");

function restore(): RecordFile | null {
  try {
    const { format, name, base64 } = JSON.parse(kept.read() ?? "{}");
    const isWhole = typeof name === "string" && btoa(atob(base64)) === base64;
    return format === FORMAT && isWhole ? { name, base64 } : null;
  } catch {
    return null;
  }
}

export const opened = createStore(restore());

opened.subscribe((file) => {
  // Emptied first, so that a record too large to keep does not leave the one before in its place.
  kept.write(null);
  if (file) kept.write(JSON.stringify({ format: FORMAT, name: file.name, base64: file.base64 }));
});

/** Files that are on their way to replace it. One from a cloud drive may take seconds to read. */
export const incoming = createStore<File[] | null>(null);

export function openRecord(file: RecordFile, view = "game") {
  opened.set(file);
  navigate(["record", view]);
}
