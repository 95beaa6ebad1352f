// The core's items in localStorage. They are the console's files, text for text, so each carries
// its format's version.
import type { Change, Item } from "@wasm/g2048";
import { slot } from "../shell/storage";

const PREFIX = "yams.2048.";

export const isOurs = (key: string | null) => key?.startsWith(PREFIX) === true;

/** Damage can leave half a surrogate pair, which the core would not take in a request. */
const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");

/** None where storage is blocked. */
export function storedItems(): Item[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => isOurs(key))
      .map(([key, text]) => ({ name: key.slice(PREFIX.length), text: wellFormed(text) }));
  } catch {
    return [];
  }
}

/** Stops at the first failure. Returns whether all are stored. */
export const storeChanges = (changes: Change[]) =>
  changes.every(({ name, text }) => slot("localStorage", PREFIX + name).write(text));
