/** Takes the focus off the buttons, so that a later Enter or Space presses none of them. */
export function focusBoard() {
  if (!document.activeElement?.matches("button, a, input")) return;
  document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
}
