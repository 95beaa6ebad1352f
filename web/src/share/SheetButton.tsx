import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { text } from "./messages";

interface Props {
  /** It must be ready before the tap: the sheet opens only at once, on a gesture. */
  data: ShareData;
  label: string;
  testId: string;
}

/** Opens the device's share sheet. It is nothing where there is none that takes `data`. */
export function SheetButton({ data, label, testId }: Props) {
  const [refused, setRefused] = useState(false);
  if (!navigator.canShare?.(data)) return null;
  const send = () => {
    setRefused(false);
    // Closing the sheet is no failure, and neither is a tap while it is still open.
    navigator
      .share(data)
      .catch(({ name }) => setRefused(name !== "AbortError" && name !== "InvalidStateError"));
  };
  return (
    <>
      <button type="button" class="button primary" data-testid={testId} onClick={send}>
        <Icon name="share" />
        {label}
      </button>
      {refused && (
        <p class="notice warn" role="alert">
          {text().sheetRefused}
        </p>
      )}
    </>
  );
}
