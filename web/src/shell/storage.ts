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

/** Null where the storage is blocked. */
export function keysOf(area: "localStorage" | "sessionStorage"): string[] | null {
  try {
    return Object.keys(window[area]);
  } catch {
    return null;
  }
}
