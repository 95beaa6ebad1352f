import { createStore, useStore } from "./store";

const latest = createStore({ text: "", count: 0 });

/** Tells screen readers what has just changed. */
export const announce = (text: string) => latest.set({ text, count: latest.get().count + 1 });

export function LiveRegion() {
  const { text, count } = useStore(latest);
  // A new element each time, so that the same words twice are read twice.
  return (
    <div class="visually-hidden" role="status" data-testid="announcement">
      <p key={count}>{text}</p>
    </div>
  );
}
