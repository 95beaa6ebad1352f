// The address's hash is the page's place: #/record/turns/7 is ["record", "turns", "7"].
import { createStore } from "./store";

export type Path = readonly (string | number)[];

const current = () => location.hash.split("/").slice(1).filter(Boolean);

export const route = createStore<string[]>(current());

function follow() {
  if (href(current()) !== href(route.get())) route.set(current());
}

addEventListener("hashchange", follow);

/** For a link. Segments are plain words and numbers. */
export const href = (path: Path) => `#/${path.join("/")}`;

/** With `replace`, the Back button skips the place that is left. */
export function navigate(path: Path, { replace = false } = {}) {
  if (replace) location.replace(href(path));
  else location.hash = href(path);
  follow();
}
