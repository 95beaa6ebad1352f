// Browser storage may be blocked or full, and then even naming it throws.

export interface Slot {
  read(): string | null;
  /** Null empties the slot. Returns whether it worked. */
  write(text: string | null): boolean;
}

/** One key of the storage that lasts (`localStorage`) or that ends with the tab. */
export const slot = (area: "localStorage" | "sessionStorage", key: string): Slot => ({
  read() {
    try {
      return window[area].getItem(key);
    } catch {
      return null;
    }
  },
  write(text) {
    try {
      if (text === null) window[area].removeItem(key);
      else window[area].setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
});

/** What follows `prefix` in each lasting key that has it. Null where the storage is blocked. */
export function namesUnder(prefix: string): string[] | null {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return null;
  }
}

export const isBlocked = () => namesUnder("") === null;

let hasAsked = false;

/**
 * Asks the browser not to delete this site's storage of its own accord. Firefox puts the question
 * to the user, so call this once there is a game to keep. Plain HTTP has no way to ask.
 */
export function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
