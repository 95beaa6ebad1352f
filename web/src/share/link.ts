// A game in an address: "v1.OUTLINE.NUMBERz", the two halves of its shorthand, each packed. The last
// letter is there since chats take a final "-" or "_" for punctuation.
import { fromBase64 } from "../core/base64";
import { pack, unpack } from "../core/packing";
import { expand, MOST_NUMBER_BYTES, shorten } from "./shorthand";

const VERSION = 1;

/** In characters. Some chats and mail programs cut a longer link. */
export const SAFE_LENGTH = 2000;

export async function packRecord(base64: string): Promise<string> {
  const { outline, number } = shorten(atob(base64));
  const halves = await Promise.all([outline, number].map((half) => pack(fromBase64(btoa(half)))));
  return `v${VERSION}.${halves.join(".")}z`;
}

export type Unpacked = { base64: string } | { failure: "damaged" | "newer" };

/** It gives one byte past `most` of a record that is too large, and unpacks no more. */
export async function unpackRecord(packed: string, most: number): Promise<Unpacked> {
  if (Number.parseInt(packed.slice(1), 10) > VERSION) return { failure: "newer" };
  // A message may have put its punctuation after the link.
  const [, first = "", second = ""] = packed.match(/^v1\.([\w-]+)\.([\w-]+)z/) ?? [];
  try {
    const outline = atob(await unpack(first, most));
    const number = atob(await unpack(second, MOST_NUMBER_BYTES));
    if (number.length > MOST_NUMBER_BYTES) return { failure: "damaged" };
    return { base64: btoa(expand({ outline, number }, most)) };
  } catch {
    return { failure: "damaged" };
  }
}
