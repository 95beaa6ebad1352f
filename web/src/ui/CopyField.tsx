import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useStateFor } from "../shell/hooks";
import { Icon } from "./Icon";
import { text } from "./messages";

interface Props {
  label: string;
  value: string;
  testId: string;
  /** The test id of its button. */
  buttonId: string;
  /** What the user has just asked for: it takes the focus. */
  primary?: boolean;
}

/** A link, or a text of several lines, with the button that copies it. */
export function CopyField({ label, value, testId, buttonId, primary }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const id = useId();
  const [outcome, setOutcome] = useStateFor<"copied" | "copyByHand" | null>(value, null);
  const select = () => {
    field.current?.focus();
    field.current?.setSelectionRange(0, value.length, "backward");
  };
  useLayoutEffect(() => {
    if (primary) select();
  }, []);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome("copied");
    } catch {
      // There is no clipboard over plain HTTP, and the user may deny it.
      select();
      setOutcome(document.execCommand("copy") ? "copied" : "copyByHand");
    }
  };
  const lines = value.split("\n").length;
  const shown = { ref: field, id, value, class: "input field", readOnly: true };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-and-button">
        {lines > 1 ? (
          <textarea {...shown} rows={Math.min(lines + 1, 8)} data-testid={testId} />
        ) : (
          <input {...shown} data-testid={testId} />
        )}
        <button
          type="button"
          class={primary ? "button primary" : "button"}
          data-testid={buttonId}
          onClick={copy}
        >
          <Icon name="copy" />
          {text().copy}
        </button>
      </div>
      <small role="status">{outcome && text()[outcome]}</small>
    </div>
  );
}
