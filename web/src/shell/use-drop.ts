import { useState } from "preact/hooks";
import { useWindowEvent } from "./hooks";

/** Takes the files that are dropped anywhere on the page. Returns whether a drag is over it. */
export function useDrop(take: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useWindowEvent("dragover", (event) => {
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent("dragleave", () => setHovering(false));
  useWindowEvent("drop", (event) => {
    setHovering(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return hovering;
}
