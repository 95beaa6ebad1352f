import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { createStore, useStore } from "./store";

/** State that starts again from `initial` each time that `moment` changes. */
export function useStateFor<Value>(moment: unknown, initial: Value): [Value, (to: Value) => void] {
  const store = useMemo(() => createStore(initial), [moment]);
  return [useStore(store), store.set];
}

/** Listens on the window for as long as the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, forward);
    return () => removeEventListener(name, forward);
  }, [name]);
}

/** Whether a key or a paste is meant for a field, and so is no shortcut. */
export const isForField = ({ target }: Event) =>
  target instanceof Element && target.matches("input:not([type=file]), textarea, select");

/** The width, in pixels, of the element that gets the ref. It is known before the first paint. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setWidth(element.clientWidth);
    // A frame later, since what is drawn for the new width resizes the element again.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

/** Names the tab and its entry in the history. */
export function useTitle(title: string) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Yam’s` : "Yam’s";
  }, [title]);
}
