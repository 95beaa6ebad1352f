import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "../shell/hooks";

interface Props {
  children: ComponentChildren;
  yes: string;
  no: string;
  /** Puts the focus on no. */
  cautious?: boolean;
  answer(yes: boolean): void;
}

/** Asks in place. It takes the focus, then gives it back to the control that had it. */
export function Question({ children, yes, no, cautious, answer }: Props) {
  const id = useId();
  const suggested = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const origin = document.activeElement as HTMLElement | null;
    suggested.current?.focus();
    // Once the page is drawn again, since the answer may send the focus elsewhere.
    return () => queueMicrotask(() => document.activeElement === document.body && origin?.focus());
  }, []);
  useWindowEvent("keydown", ({ key, repeat }) => key === "Escape" && !repeat && answer(false));
  const button = (isYes: boolean) => {
    const isSuggested = isYes !== Boolean(cautious);
    return (
      <button
        ref={isSuggested ? suggested : undefined}
        type="button"
        class={isSuggested ? "button primary" : "button"}
        data-testid={isYes ? "confirm" : "cancel"}
        onClick={() => answer(isYes)}
      >
        {isYes ? yes : no}
      </button>
    );
  };
  return (
    <div class="question" role="alertdialog" aria-labelledby={id} data-testid="question">
      <p id={id}>{children}</p>
      <div class="answers">
        {button(false)}
        {button(true)}
      </div>
    </div>
  );
}
