// The record that the viewer shows. It is attached to the place, so each entry of the tab's history
// has its own.
import { attachment, navigate, pathIn } from "../shell/router";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";
import type { RecordFile } from "./file";

/** Where earlier releases kept a tab's one record. A tab may outlive its release. */
function keptByTab(): RecordFile | null {
  try {
    const kept = slot("sessionStorage", "yams.opened").read();
    const { format, name, base64 } = JSON.parse(kept ?? "{}");
    const isWhole = typeof name === "string" && btoa(atob(base64)) === base64;
    return format === 1 && isWhole ? { name, base64 } : null;
  } catch {
    return null;
  }
}

export const inheritedRecord = keptByTab();

export const openedRecord = () => attachment() as RecordFile | undefined;

/** Files that are on their way to replace it. One from a cloud drive may take seconds to read. */
export const incoming = createStore<File[] | null>(null);

/** Set as records are opened, and not as the history comes back to them. */
export const justOpened = createStore<RecordFile[]>([]);

export function openRecord(file: RecordFile, view = "game") {
  navigate(["record", view], { attach: file });
  justOpened.set([file]);
}

/** Opens the first link that holds a game, whatever its site. Returns whether there was one. */
export function openGameLink(text: string): boolean {
  const [link, packed] = text.match(/#\/record[\w/]{0,40}\/(v\d+\.[\w.-]*)/) ?? [];
  if (link) navigate(pathIn(link), { source: { packed } });
  return Boolean(link);
}
