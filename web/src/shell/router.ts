// The page's place. The address's hash gives the path: #/record/turns/7 is ["record", "turns", "7"].
// What an address cannot hold, such as the files on show, is attached to the history's entry, so
// that Back, Forward and a reload all find it again.
import { createStore } from "./store";

export type Path = readonly (string | number)[];

/** The parameters that say where an attachment comes from. They leave the address with it. */
const SOURCE_PARAMETERS = ["game", "server"] as const;

export type Source = Partial<Record<(typeof SOURCE_PARAMETERS)[number], string>>;

const FORMAT = 1;

/** In characters of JSON, and well within what browsers take. A longer one is not kept. */
const LONGEST_ATTACHMENT = 12_000_000;

/** The path in a hash, or in a whole address. */
export const pathIn = (address: string) =>
  (address.split("#")[1] ?? "").split("/").slice(1).filter(Boolean);

/** For a link. Segments are plain words and numbers. */
export const href = (path: Path) => `#/${path.join("/")}`;

/** It is set at each change of place, be it of the attachment alone. */
export const route = createStore<string[]>(pathIn(location.hash));

let attached: { json: string; value: unknown } | null = null;

/** It is the same object for as long as the same thing is on show. */
export const attachment = (): unknown => attached?.value;

function readAttachment() {
  const json = history.state?.format === FORMAT ? history.state.attachment : null;
  if (json !== attached?.json) attached = json ? { json, value: JSON.parse(json) } : null;
}

export function sourceInAddress(): Source {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(SOURCE_PARAMETERS.map((name) => [name, query.get(name) ?? undefined]));
}

function addressOf(path: Path, source: Source): URL {
  const url = new URL(href(path), location.href);
  for (const name of SOURCE_PARAMETERS) {
    const value = source[name];
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}

interface Options {
  /** The Back button skips the place that is left. */
  replace?: boolean;
  /** What the new place shows: any value that JSON can hold. */
  attach?: object;
  source?: Source;
}

/** Within a screen, the attachment and its source stay unless others are given. */
export function navigate(path: Path, { replace = false, attach, source }: Options = {}) {
  const staysOnShow = !attach && path[0] === route.get()[0];
  const url = addressOf(path, source ?? (staysOnShow ? sourceInAddress() : {}));
  if (!staysOnShow) attached = attach ? { json: JSON.stringify(attach), value: attach } : null;
  const fits = attached && attached.json.length <= LONGEST_ATTACHMENT;
  const state = { format: FORMAT, attachment: fits ? attached?.json : null };
  try {
    if (replace || (staysOnShow && url.href === location.href))
      history.replaceState(state, "", url);
    else history.pushState(state, "", url);
  } catch {
    // Safari refuses more than ten changes a second, which a slider can make.
  }
  route.set(path.map(String));
}

addEventListener("popstate", () => {
  // An entry with no state is new: a link was followed, or the hash was edited.
  if (!history.state) return navigate(pathIn(location.hash), { replace: true });
  readAttachment();
  route.set(pathIn(location.hash));
});

readAttachment();
// So that coming back to the first entry is not taken for a new one.
if (!history.state) history.replaceState({ format: FORMAT, attachment: null }, "");
