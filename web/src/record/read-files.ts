// The games in the files that the page is handed. A file may hold one, several or none.
import { blobToBase64 } from "../core/base64";
import { call, callReader } from "../core/client";
import type { RulesCopy } from "../rules/own-rules";
import { parsedJson } from "../shell/kept";
import { fileFromBlob, fileFromText, type RecordFile } from "./file";

/** What could not be read of some files. */
export interface Unread {
  /** The names of those that the browser could not read. */
  unopened: string[];
  /** The names of the files of several games that stop short. Their whole games were read. */
  cutOff: string[];
  /** The exports that give no game at all. */
  refused: { name: string; reason: string }[];
}

export interface Batch extends Unread {
  /** A file of another kind stands for itself, and the core says what it is. */
  files: RecordFile[];
  /** Files of rules, and those in an export. */
  rules?: RulesCopy[];
  /** What each export holds beside its games and rules. */
  exports?: Record<string, unknown>[];
}

async function restOfExport(file: File) {
  const whole = parsedJson(await file.text());
  return { ...(whole as object), games: undefined, rules: undefined };
}

async function readFile(file: File): Promise<Partial<Batch>> {
  const { name, size } = file;
  const { maxBytes, maxFileBytes } = call("about", {});
  if (size > maxFileBytes) return { files: [await fileFromBlob(name, file)] };
  const source = { base64: await blobToBase64(file) };
  const contents = await callReader("contents", source, [source]);
  const { kind, games, cutOff, message = "" } = contents;
  if (kind === "rules")
    return { rules: [{ name, base64: (await fileFromBlob(name, file)).base64 }] };
  const rules = contents.rules?.map((text) => ({ name, text }));
  const exports = kind === "export" ? [await restOfExport(file)] : [];
  const holdsMore = exports.some((rest) => Object.values(rest).some((v) => typeof v === "object"));
  if ((rules || holdsMore) && games.length === 0) return { rules, exports };
  if (kind === "export" && games.length === 0) return { refused: [{ name, reason: message }] };
  if (kind === "record" || games.length === 0) {
    return {
      files: [{ ...(size > maxBytes ? await fileFromBlob(name, file) : source), name, kind }],
    };
  }
  const files = games.map((game, index) => {
    const label = games.length > 1 ? `${name}#${index + 1}` : name;
    return "record" in game ? fileFromText(label, game.record) : { name: label, ...game };
  });
  return { files, rules, exports, cutOff: cutOff ? [name] : [] };
}

export async function readFiles(picked: File[]): Promise<Batch> {
  const read: Partial<Batch>[] = await Promise.all(
    picked.map((file) => readFile(file).catch(() => ({ unopened: [file.name] }))),
  );
  return {
    files: read.flatMap(({ files = [] }) => files),
    rules: read.flatMap(({ rules = [] }) => rules),
    exports: read.flatMap(({ exports = [] }) => exports),
    unopened: read.flatMap(({ unopened = [] }) => unopened),
    cutOff: read.flatMap(({ cutOff = [] }) => cutOff),
    refused: read.flatMap(({ refused = [] }) => refused),
  };
}
