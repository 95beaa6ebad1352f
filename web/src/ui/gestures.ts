// One gesture is one action. The second half of a double tap, and the repeats of a held key, stop
// here before any control sees them: they would act again, or on what has just come in its place.
//
// Where quick taps are meant, as on the faces of a die, the button or its group says so with
// `data-quick-taps`. A click that a key or a script makes always counts.

/** A finger that comes down again this soon and this near makes a double tap. */
const DOUBLE_TAP = { withinMs: 400, withinPx: 32 };

/** The last click of a pointer, with the elements that it went through, which may since be gone. */
let previous: { click: MouseEvent; path: EventTarget[] } | undefined;

/** The press that the coming click ends. On iOS, the click itself passes for a mouse's. */
let press: { byMouse: boolean; isSecondTap: boolean } | undefined;

const closest = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

const wasClicked = (element: EventTarget | null) =>
  element !== null && Boolean(previous?.path.includes(element));

function notePress({ pointerType, timeStamp, clientX, clientY }: PointerEvent) {
  const click = previous?.click;
  const isSecondTap =
    click !== undefined &&
    timeStamp - click.timeStamp < DOUBLE_TAP.withinMs &&
    Math.hypot(clientX - click.clientX, clientY - click.clientY) < DOUBLE_TAP.withinPx;
  press = { byMouse: pointerType === "mouse", isSecondTap };
}

/** The system counts a mouse's clicks. It cannot be asked about taps: iOS counts each as a first. */
const isSecond = ({ detail }: MouseEvent) =>
  press && !press.byMouse ? press.isSecondTap : detail > 1;

/** Both taps are in one group of quick taps, and the second does not switch the first back. */
const isMeant = (event: MouseEvent) =>
  wasClicked(closest(event, "[data-quick-taps]")) && !wasClicked(closest(event, "[aria-pressed]"));

const isStray = (event: MouseEvent) => event.detail > 0 && isSecond(event) && !isMeant(event);

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A stray press moves no focus and opens no list. In a text or a field, it still selects a word. */
function guardPress(event: MouseEvent) {
  const selects = wasClicked(event.target) && !closest(event, "button, a");
  if (isStray(event) && !selects) event.preventDefault();
}

function guardClick(event: MouseEvent) {
  if (isStray(event)) drop(event);
  if (event.detail > 0) previous = { click: event, path: event.composedPath() };
}

/** A held Enter or Space presses once. Both still repeat in a text, and Space still scrolls. */
function guardKey(event: KeyboardEvent) {
  const presses =
    (event.key === "Enter" && !closest(event, "textarea")) ||
    (event.key === " " && closest(event, "button, summary, [type=file]"));
  if (event.repeat && presses) drop(event);
}

export function guardGestures() {
  const first = { capture: true };
  addEventListener("pointerdown", notePress, first);
  addEventListener("mousedown", guardPress, first);
  addEventListener("click", guardClick, first);
  addEventListener("keydown", guardKey, first);
}
