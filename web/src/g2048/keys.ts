// The keyboard, anywhere on the page. The letters are the console's.
import type { Direction } from "@wasm/g2048";
import * as actions from "./actions";
import { stopAutoplay } from "./assistant";

/** The arrows, WASD, ZQSD and hjkl. */
const MOVES: [Direction, string[]][] = [
  ["left", ["arrowleft", "a", "q", "h"]],
  ["right", ["arrowright", "d", "l"]],
  ["up", ["arrowup", "w", "z", "k"]],
  ["down", ["arrowdown", "s", "j"]],
];

const COMMANDS: [() => void, string[]][] = [
  [actions.undo, ["u", "backspace"]],
  [actions.hint, ["i", "c"]],
  [actions.toggleAutoplay, ["p"]],
  [actions.startNew, ["n"]],
  [actions.resumePrevious, ["b"]],
  [actions.readBoard, ["r"]],
  [() => actions.resize("larger"), ["+", "="]],
  [() => actions.resize("smaller"), ["-"]],
];

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return key === "z" && !event.shiftKey ? actions.undo : undefined;
  }
  const direction = MOVES.find(([, keys]) => keys.includes(key))?.[0];
  if (direction) return () => actions.move(direction);
  return COMMANDS.find(([, keys]) => keys.includes(key))?.[0];
}

/** That button's click stops autoplay. If the key did too, the click would start it again. */
const pressesAutoplayButton = ({ key, target }: KeyboardEvent) =>
  (key === "Enter" || key === " ") && target instanceof Element && target.matches(".autoplay");

export function onKey(event: KeyboardEvent) {
  if (pressesAutoplayButton(event)) return;
  const action = actionOf(event);
  if (action) event.preventDefault();
  if (event.repeat && action === actions.toggleAutoplay) return;
  // A key that stops autoplay does nothing else.
  if (stopAutoplay()) {
    if (event.key === " ") event.preventDefault();
    return;
  }
  action?.();
}
