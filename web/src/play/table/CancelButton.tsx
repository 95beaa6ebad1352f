import { useWindowEvent } from "../../shell/hooks";
import { IconButton } from "../../ui/IconButton";
import { text } from "../messages";

/** Escape presses it too, even from a field. */
export function CancelButton({ cancel }: { cancel(): void }) {
  useWindowEvent("keydown", ({ key, repeat }) => key === "Escape" && !repeat && cancel());
  return <IconButton icon="cross" label={text().cancel} testId="cancel" onClick={cancel} />;
}
