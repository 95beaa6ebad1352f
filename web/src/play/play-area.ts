// What the parts of the play screen share.
import type { PlayMove, Step } from "@wasm/play";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../shell/announce";
import { isForField, useStateFor, useWindowEvent } from "../shell/hooks";

export interface PlayProps extends Step {
  /** Returns the reason, if the move is refused. */
  play(move: PlayMove): string | undefined;
  /** At a table, while the turn is somebody else's: what to say in place of the roll button. */
  waiting?: string;
}

/** Digits are read from the key's place, since a French keyboard needs Shift for them. */
const nameOfKey = ({ code, key }: KeyboardEvent) =>
  /^Digit\d$/.test(code) ? code.slice(-1) : key.toLowerCase();

const isInPlayArea = ({ target }: Event) =>
  target instanceof Element && target.closest(".play-area");

/**
 * `keys` are digits, and names in lower case such as "r" or "arrowup". They work while the focus is
 * in the play area, so elsewhere the arrows scroll, and dictated words play no move.
 */
export function useShortcuts(keys: Record<string, () => void>) {
  useWindowEvent("keydown", (event) => {
    const act = keys[nameOfKey(event)];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!act || !isPlain || !isInPlayArea(event) || isForField(event)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/**
 * Puts the focus on the play area's `[data-start]`, at first and each time that `moment` changes. A
 * player who is looking at something else while bots play is left there.
 */
export function useStartFocus(moment?: unknown) {
  const area = useRef<HTMLDivElement>(null);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const start = area.current?.querySelector<HTMLElement>("[data-start]");
    const focused = document.activeElement;
    const isAway = focused !== document.body && !area.current?.contains(focused);
    if (isFirst.current || (!isAway && focused !== start)) start?.focus();
    isFirst.current = false;
  }, [moment]);
  return area;
}

/** What the boxes last had to say, until `moment` changes. */
export function useTold(moment: unknown) {
  const [told, setTold] = useStateFor(moment, "");
  const tell = (sentence: string) => {
    setTold(sentence);
    announce(sentence);
  };
  return { told, tell };
}
