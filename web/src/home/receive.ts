// What becomes of the files and the text that the page is handed.
import { fileFromBlob, fileFromText } from "../record/file";
import { incoming, openRecord } from "../record/opened";
import { lookup, openById } from "../server/by-id";
import { findLink } from "../server/links";
import { useWindowEvent } from "../shell/hooks";
import { route } from "../shell/router";
import { handOver, type Receiver, useDrop } from "../shell/use-drop";
import { openBatch } from "../stats/batch";

// Files that are still being read are dropped once the user has moved on.
route.subscribe(() => incoming.set(null));

/** Every record has a brace, and may have a link among its names. */
const mayBeRecord = (text: string) => text.includes("{");

const isLink = (text: string) => !mayBeRecord(text) && findLink(text) !== undefined;

const isId = (text: string) => /^\s*[a-z\d]{10}\s*$/i.test(text);

/** A record, or the link or id of one. */
export function openText(text: string) {
  if (isLink(text) || isId(text)) openById(text);
  else openRecord(fileFromText("", text));
}

/** One file goes to the viewer, and several to the statistics. Returns what is left to report. */
export async function openFiles(picked: File[]): Promise<string[]> {
  lookup.set(null);
  incoming.set(picked);
  const read = await Promise.all(
    picked.map((file) => fileFromBlob(file.name, file).catch(() => file.name)),
  );
  // Files that were picked since come first, even if these took longer to read.
  if (incoming.get() !== picked) return [];
  incoming.set(null);
  const files = read.filter((one) => typeof one !== "string");
  const unopened = read.filter((one) => typeof one === "string");
  if (!files[0]) return unopened;
  if (picked.length === 1) openRecord(files[0]);
  else openBatch({ files, unopened });
  return [];
}

/** Takes what is dropped or pasted anywhere on the page. Returns whether files hover over it. */
export function useDropAndPaste(take: (files: File[]) => void, wary: boolean): boolean {
  const receiver: Receiver = {
    takeFiles: take,
    takeText(text) {
      if (wary && !mayBeRecord(text) && !isLink(text)) return false;
      openText(text);
      return true;
    },
  };
  useWindowEvent("paste", (event) => handOver(event, event.clipboardData, receiver));
  return useDrop(receiver);
}
