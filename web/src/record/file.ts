import type { Game } from "@wasm/game";
import type { FileKind } from "@wasm/record";
import { blobToBase64, toBase64 } from "../core/base64";
import { call } from "../core/client";

/** A record as it came, byte for byte. It is a `RecordSource` for the core. */
export interface RecordFile {
  name: string;
  base64: string;
  /** What the core took it for, if it was handed over as a file. */
  kind?: FileKind;
  /** Where it is, if it came from a record server. */
  shared?: { id: string; server: string };
}

export const fileFromText = (name: string, text: string): RecordFile => ({
  name,
  base64: toBase64(new TextEncoder().encode(text)),
});

/** Reads no more of a huge file than the core needs to refuse it. */
export async function fileFromBlob(name: string, blob: Blob): Promise<RecordFile> {
  return { name, base64: await blobToBase64(blob.slice(0, call("about", {}).maxBytes + 1)) };
}

/** What a game's downloads are named after. */
export const stemOf = ({ date, players }: Pick<Game, "date" | "players">) =>
  ["yams", date, ...players.map(({ name }) => name)].join(" ");

/** Tells a pasted record from stray words, and from a link: every record has a brace. */
export const mayBeRecord = (text: string) => text.includes("{");
