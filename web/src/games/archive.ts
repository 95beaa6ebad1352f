// Games in and out of the browser: as single records, or all in one file that lists them.
import type { Step } from "@wasm/play";
import type { RecordSource } from "@wasm/record";
import { attempt } from "../core/attempt";
import { fileFromBlob, stemOf } from "../record/file";
import { download } from "../shell/download";
import { text } from "./messages";
import { gameIds, idsByRecord, isSaved, newId, readGame, writeGame } from "./save-store";

const FORMAT = 1;

/** Several times what a browser's storage holds. */
const MAX_BYTES = 64 << 20;

export interface Imported {
  added: number;
  known: number;
  /** Added, but refused by the storage. */
  unsaved: number;
  failures: string[];
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function downloadGame(record: string) {
  const game = attempt("summary", { record }).reply;
  download(game ? stemOf(game) : "yams", "json", record);
}

/** A game that is no longer JSON goes in as a string, so that nothing is left behind. */
export function exportAll() {
  const games = gameIds()
    .reverse()
    .map((id) => readGame(id) ?? "")
    .map((record) => (parsed(record) ? record.trim() : JSON.stringify(record)));
  download(
    `yams ${text().title.toLowerCase()}`,
    "json",
    `{"format": ${FORMAT}, "games": [\n${games.join(",\n")}\n]}\n`,
  );
}

/** The id of this game, which is put with the others unless it is there already. */
export function storeGame({ record, match }: Step, known = idsByRecord()): string {
  const id = known.get(record) ?? newId(match.date);
  if (!known.has(record)) writeGame(id, record);
  known.set(record, id);
  return id;
}

/** An editor on Windows may have saved the export again as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** The records in a file, each with a name for messages. */
async function recordsIn(file: File): Promise<[string, RecordSource][]> {
  const content = file.size <= MAX_BYTES ? parsed(await textOf(file)) : undefined;
  const { format, games } = Object(content);
  if (!Array.isArray(games)) return [[file.name, await fileFromBlob(file.name, file)]];
  if (Number(format) > FORMAT) throw new Error(text().newerFormat);
  return games.map((game, index) => [
    `${file.name} (${index + 1})`,
    { record: typeof game === "string" ? game : JSON.stringify(game) },
  ]);
}

export async function importFiles(files: File[]): Promise<Imported> {
  const outcome: Imported = { added: 0, known: 0, unsaved: 0, failures: [] };
  const known = idsByRecord();
  const fail = (name: string, reason = "") => outcome.failures.push(text().failure(name, reason));
  const take = (step: Step) => {
    outcome[known.has(step.record) ? "known" : "added"] += 1;
    if (!isSaved(storeGame(step, known))) outcome.unsaved += 1;
  };
  for (const file of files) {
    try {
      for (const [name, source] of await recordsIn(file)) {
        const { reply, error } = attempt("resume", source);
        if (reply) take(reply);
        else fail(name, error);
      }
    } catch (error) {
      fail(file.name, (error as Error).message);
    }
  }
  return outcome;
}
