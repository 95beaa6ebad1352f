// The keyboard, anywhere on the page. The letters are the console's. A key that is meant for the
// game never presses a button.
import type { Direction } from "@wasm/g2048";
import * as actions from "./actions";
import { stopAutoplay } from "./assistant";
import { focusBoard } from "./focus";

interface Binding {
  action: () => void;
  /** In lower case. */
  keys: string[];
  /** The place of a key that does the same, if what is written on it does nothing. */
  code?: string;
  /** Whether holding the key does it again. */
  repeats?: boolean;
}

const slide = (direction: Direction, keys: string[], code: string): Binding => ({
  action: () => actions.move(direction),
  keys,
  code,
  repeats: true,
});

const UNDO: Binding = { action: actions.undo, keys: ["u", "backspace"], repeats: true };

const BINDINGS: Binding[] = [
  slide("left", ["arrowleft", "a", "q", "h"], "KeyA"),
  slide("right", ["arrowright", "d", "l"], "KeyD"),
  slide("up", ["arrowup", "w", "z", "k"], "KeyW"),
  slide("down", ["arrowdown", "s", "j"], "KeyS"),
  UNDO,
  { action: actions.hint, keys: ["i", "c"] },
  { action: actions.toggleAutoplay, keys: ["p"] },
  { action: actions.startNew, keys: ["n"] },
  { action: actions.resumePrevious, keys: ["b"] },
  { action: actions.showHistory, keys: ["g"] },
  { action: actions.readBoard, keys: ["r"] },
  { action: () => actions.resize("larger"), keys: ["+", "="] },
  { action: () => actions.resize("smaller"), keys: ["-"] },
];

/** A letter of another alphabet, or one that an input method holds back, is QWERTY's in its place. */
function latinKeyOf({ key, code }: KeyboardEvent): string {
  const isOther = key === "Process" || /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return (isOther && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

function bindingOf(event: KeyboardEvent): Binding | undefined {
  const key = latinKeyOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? UNDO : undefined;
  return (
    BINDINGS.find(({ keys }) => keys.includes(key)) ??
    BINDINGS.find(({ code }) => code === event.code)
  );
}

const pressesButtons = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

/** The key that stopped autoplay. It does nothing else until it is pressed anew. */
let stoppingKey: string | undefined;

export function onKeyDown(event: KeyboardEvent) {
  if (!event.repeat) stoppingKey = stopAutoplay() ? event.code : undefined;
  const binding = bindingOf(event);
  const stops = event.code === stoppingKey;
  if (!binding && !(stops && pressesButtons(event))) return;
  event.preventDefault();
  focusBoard();
  if (!stops && (!event.repeat || binding?.repeats)) binding?.action();
}
