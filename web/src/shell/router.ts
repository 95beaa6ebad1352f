// The page's place. The address's hash gives the path: #/record/turns/7 is ["record", "turns", "7"].
// What an address cannot hold, such as the files on show, is attached to the history's entry, so
// that Back, Forward and a reload all find it again.
import { createStore } from "./store";

export type Path = readonly (string | number)[];

/** The parameters that say where an attachment comes from. They leave the address with it. */
const SOURCE_PARAMETERS = ["game", "server"] as const;

/** `packed` is a whole game, which ends the hash: #/record/turns/7/v1.DATA. */
export type Source = Partial<Record<(typeof SOURCE_PARAMETERS)[number] | "packed", string>>;

const PACKED = /\/(v\d+\..*)/;

const FORMAT = 1;

/** In characters of JSON, and well within what browsers take. A longer one is not kept. */
const LONGEST_ATTACHMENT = 12_000_000;

/** The path in a hash, or in a whole address. */
export const pathIn = (address: string) =>
  (address.split("#")[1] ?? "").replace(PACKED, "").split("/").slice(1).filter(Boolean);

/** For a link. Segments are plain words and numbers. */
export const href = (path: Path) => `#/${path.join("/")}`;

/** For someone else: with none of this address's parameters. */
export const linkToPlace = (path: Path) =>
  new URL(location.pathname + href(path), location.href).href;

const packedInAddress = () => location.hash.match(PACKED)?.[1];

/** It is kept here, since the page's own links within a screen do not repeat it. */
let packed: string | undefined;

/** It is set at each change of place, be it of the attachment alone. */
export const route = createStore<string[]>(pathIn(location.hash));

let attached: { json: string; value: unknown } | null = null;

/** It is the same object for as long as the same thing is on show. */
export const attachment = (): unknown => attached?.value;

function readEntry() {
  packed = packedInAddress();
  const json = history.state?.format === FORMAT ? history.state.attachment : null;
  if (json !== attached?.json) attached = json ? { json, value: JSON.parse(json) } : null;
}

export function sourceInAddress(): Source {
  const query = new URLSearchParams(location.search);
  const parameters = SOURCE_PARAMETERS.map((name) => [name, query.get(name) ?? undefined]);
  return { ...Object.fromEntries(parameters), packed };
}

function addressOf(path: Path, source: Source): URL {
  const url = new URL(href(source.packed ? [...path, source.packed] : path), location.href);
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
  const staysOnShow = !attach && !source?.packed && path[0] === route.get()[0];
  const origin = source ?? (staysOnShow ? sourceInAddress() : {});
  const url = addressOf(path, origin);
  packed = origin.packed;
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
  if (!history.state) {
    const source = packedInAddress() ? { packed: packedInAddress() } : undefined;
    return navigate(pathIn(location.hash), { replace: true, source });
  }
  readEntry();
  route.set(pathIn(location.hash));
});

readEntry();
// So that coming back to the first entry is not taken for a new one.
if (!history.state) history.replaceState({ format: FORMAT, attachment: null }, "");
