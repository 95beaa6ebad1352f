// Every language of the program, on a terminal of 80 columns.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openTerminal } from "./support/terminal.mjs";
import { newFolder, readJson, root, yams } from "./support/yams.mjs";

const LANGUAGES = readdirSync(join(root, "core/text/po")).flatMap(
  (name) => name.match(/^(\w+)\.po$/)?.[1] ?? [],
);
const COMMANDS = [
  ...new Set(
    Array.from(yams(["--help"]).stdout.matchAll(/^ {2}([a-z\d]+) /gm), ([, name]) => name),
  ),
].filter((name) => name !== "yams");

for (const lang of LANGUAGES) {
  test(`${lang}: every help is translated, and fits`, () => {
    assert.ok(COMMANDS.includes("verify"));
    for (const command of COMMANDS) {
      const { stdout } = yams([command, "--help", "--lang", lang]);
      assert.doesNotMatch(stdout, /\b(the|and|with|default)\b/);
      for (const line of stdout.split("\n"))
        assert.ok(line.length <= 80 || /^ +yams /.test(line), line);
    }
  });

  test(`${lang}: the game cuts no word at 80 × 24`, async (t) => {
    for (const more of [[], ["--dice", "manual"], ["--rules", "yatzy"]]) {
      const terminal = openTerminal(t, ["--players", "Léa,Tom", "--lang", lang, ...more]);
      assert.doesNotMatch(await terminal.shows(/Léa.*\? /s), /…/);
      terminal.close();
    }
  });
}

test("German players type their own words and boxes", () => {
  const cwd = newFolder();
  const input =
    "behalten 44\neintragen Kleine Straße\neintragen dreierpasch\numbenennen Léa Einser\nende\n";
  const { stdout, stderr } = yams(["play", "--players", "Léa", "--seed", "5", "--out", "g.json"], {
    cwd,
    input,
    env: { LANG: "de_DE.UTF-8" },
  });
  assert.equal(stderr, "");
  assert.match(stdout, /Große Straße/);
  const { rounds, players } = readJson(join(cwd, "g.json"));
  assert.deepEqual(
    rounds.map(({ results }) => results[0].challenge),
    ["petite", "brelan"],
  );
  assert.equal(players[0].pseudo, "Einser");
});
