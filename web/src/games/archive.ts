// Games out of the browser: as single records, or all in one file with one's own rules.
import { attempt } from "../core/attempt";
import { stemOf } from "../record/file";
import { ownRulesIds, readOwnRules } from "../rules/own-rules";
import { download } from "../shell/download";
import { parsedJson } from "../shell/kept";
import { COMPANIONS } from "./companions";
import { text } from "./messages";
import { storedGames } from "./save-store";

const FORMAT = 1;

export function downloadGame(record: string) {
  const game = attempt("summary", { record }).reply;
  download(game ? stemOf(game) : "yams", "json", record);
}

/** A file that is no longer JSON goes in as a string, so that nothing is left behind. */
const listOf = (files: string[]) =>
  `[\n${files.map((file) => (parsedJson(file) ? file.trim() : JSON.stringify(file))).join(",\n")}\n]`;

export function exportAll() {
  const games = listOf(storedGames().map(({ record }) => record));
  const own = ownRulesIds().map((id) => readOwnRules(id) ?? "");
  const rules = own.length > 0 ? `, "rules": ${listOf(own)}` : "";
  const others = COMPANIONS.map(({ name, text }) =>
    parsedJson(text()) ? `, "${name}": ${text()}` : "",
  );
  download(
    `yams ${text().title.toLowerCase()}`,
    "json",
    `{"format": ${FORMAT}, "games": ${games}${rules}${others.join("")}}\n`,
  );
}
