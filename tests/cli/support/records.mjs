// Records to edit and save.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, newFolder, readJson } from "./yams.mjs";

/** A finished game: Léa 162, Basile 245. */
export const game = fixture("records/format-1-yams.json");

export function save(content, name = "game.json", folder = newFolder()) {
  const path = join(folder, name);
  const raw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(path, raw ? content : JSON.stringify(content, null, 2));
  return path;
}

/** The game once `edit` has changed it. */
export function edited(edit) {
  const record = readJson(game);
  edit(record);
  return record;
}

/** The game with 99 points claimed for Léa's seventh turn. */
export const miscounted = () =>
  edited((record) => {
    record.rounds[6].results[0].score = 99;
  });

export const renamed = (...names) =>
  edited((record) => {
    for (const [seat, name] of names.entries()) record.players[seat].pseudo = name;
  });
