// What becomes of the files and the text that the page is handed.
import { fileFromBlob, fileFromText } from "../record/file";
import { incoming, openRecord } from "../record/opened";
import { useWindowEvent } from "../shell/hooks";
import { handOver, type Receiver, useDrop } from "../shell/use-drop";
import { openBatch } from "../stats/batch";

export const openText = (record: string) => openRecord(fileFromText("", record));

/** One file goes to the viewer, and several to the statistics. Returns what is left to report. */
export async function openFiles(picked: File[]): Promise<string[]> {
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
    takeText(record) {
      // Every record has a brace.
      if (wary && !record.includes("{")) return false;
      openText(record);
      return true;
    },
  };
  useWindowEvent("paste", (event) => handOver(event, event.clipboardData, receiver));
  return useDrop(receiver);
}
