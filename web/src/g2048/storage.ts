// The core's items in localStorage. They are the console's files, text for text, so each carries
// its format's version.
import type { Change, Item } from "@wasm/g2048";
import { namesUnder, slot } from "../shell/storage";

const PREFIX = "yams.2048.";

const slotOf = (name: string) => slot("localStorage", PREFIX + name);

export const isOurs = (key: string | null) => key?.startsWith(PREFIX) === true;

/** Damage can leave half a surrogate pair, which the core would not take in a request. */
const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");

/** None where storage is blocked. */
export const storedItems = (): Item[] =>
  (namesUnder(PREFIX) ?? []).map((name) => ({ name, text: wellFormed(slotOf(name).read() ?? "") }));

/** Stops at the first failure. Returns whether all are stored. */
export const storeChanges = (changes: Change[]) =>
  changes.every(({ name, text }) => slotOf(name).write(text));
