import { useState } from "preact/hooks";
import { isForField, useWindowEvent } from "./hooks";

export interface Receiver {
  takeFiles(files: File[]): void;
  /** Returns whether it took the text. */
  takeText?(text: string): boolean;
}

/** Hands over what a drop or a paste carries. What is not taken is left to the browser. */
export function handOver(event: Event, data: DataTransfer | null, receiver: Receiver) {
  const text = isForField(event) ? "" : data?.getData("text/plain");
  if (data?.files.length) receiver.takeFiles([...data.files]);
  else if (!text || !receiver.takeText?.(text)) return;
  event.preventDefault();
}

/** Takes what is dropped anywhere on the page. Returns whether a drag is over it. */
export function useDrop(receiver: Receiver): boolean {
  const [hovering, setHovering] = useState(false);
  useWindowEvent("dragover", (event) => {
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent("dragleave", () => setHovering(false));
  useWindowEvent("drop", (event) => {
    setHovering(false);
    handOver(event, event.dataTransfer, receiver);
  });
  return hovering;
}

/** The same, and what is pasted anywhere but in a field. */
export function useDropAndPaste(receiver: Receiver): boolean {
  useWindowEvent("paste", (event) => handOver(event, event.clipboardData, receiver));
  return useDrop(receiver);
}
