// Games out of the browser: as single records, or all in one file that lists them.
import { attempt } from "../core/attempt";
import { stemOf } from "../record/file";
import { download } from "../shell/download";
import { text } from "./messages";
import { storedGames } from "./save-store";

const FORMAT = 1;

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
  const games = storedGames().map(({ record }) =>
    parsed(record) ? record.trim() : JSON.stringify(record),
  );
  download(
    `yams ${text().title.toLowerCase()}`,
    "json",
    `{"format": ${FORMAT}, "games": [\n${games.join(",\n")}\n]}\n`,
  );
}
