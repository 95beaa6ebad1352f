import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { edited, game, miscounted, renamed, save } from "./support/records.mjs";
import { fixture, newFolder, readJson, root, shared, withShared, yams } from "./support/yams.mjs";

const fitsSchema = new Ajv().compile(readJson(join(root, "docs/record.schema.json")));
const assertClean = (text) =>
  assert.ok(fitsSchema(JSON.parse(text)), JSON.stringify(fitsSchema.errors));

test("show prints the cards, or one round with the cards as they stood", () => {
  assert.match(yams(["show", game]).stdout, /Total +162 +245\n\nBasile wins with 245 points/);
  const [first, second] = readJson(game).rounds[0].results;
  const { stdout } = yams(["show", game, "--round", "1"]);
  assert.ok(stdout.includes(`Léa\n  roll 1: ${first.rolls[0].dice.join(" ")}`));
  assert.match(stdout, new RegExp(`Total +${first.score} +${second.score}\n`));
  const beyond = yams(["show", game, "--round", "14"]);
  assert.equal(beyond.status, 2);
  assert.match(beyond.stderr, /from 1 to 13/);
});

test("what we write fits the schema, which refuses loose forms", () => {
  for (const name of readdirSync(fixture("records"))) {
    assertClean(yams(["export", fixture(`records/${name}`)]).stdout);
  }
  for (const rules of ["yams", "yahtzee", "yatzy"]) {
    const out = join(newFolder(), "game.json");
    yams(["--players", "Léa,bot:novice", "--rules", rules, "--out", out], {
      input: "score chance\nkeep\n",
    });
    assertClean(readFileSync(out, "utf8"));
  }
  assert.ok(!fitsSchema(edited((record) => Object.assign(record.players[0], { id: "1" }))));
});

test("export json corrects the record and says what it changed", () => {
  const { stdout, stderr, status } = yams([
    "export",
    save({ ...miscounted(), notes: "" }),
    "--to",
    "json",
  ]);
  assert.equal(status, 0);
  assert.deepEqual(JSON.parse(stdout), readJson(game));
  assert.match(stderr, /^Changed: Round 7, Léa: .*not 99\.\nChanged: .*left out: notes\.\n$/);
});

test("export json says what it cannot mend", () => {
  const path = save(
    edited((record) => Object.assign(record.rounds[2].results[1], { challenge: "?" })),
  );
  assert.match(yams(["export", path]).stderr, /Still invalid: Round 3, Basile: "\?" is no box/);
});

test("other programs' records come out clean and valid", withShared, () => {
  const names = [
    "ids-as-text",
    "other-rules-rounds-from-0",
    "cut-off-in-round-1",
    "no-turn-scores-bonus-left-out",
  ];
  for (const name of names) {
    const { stdout } = yams(["export", join(shared, `records/${name}.json`)]);
    assertClean(stdout);
    assert.deepEqual(
      JSON.parse(yams(["verify", "--json", "-"], { input: stdout }).stdout).findings,
      [],
    );
  }
});

test("export writes over its input only when forced, under any name", () => {
  const path = save(miscounted());
  const link = join(dirname(path), "link.json");
  symlinkSync(path, link);
  const refused = yams(["export", path, "--out", link]);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /--force/);
  assert.deepEqual(readJson(path), miscounted());
  assert.equal(yams(["export", path, "--out", link, "--force"]).status, 0);
  assert.deepEqual(readJson(path), readJson(game));
});

test("export names the cause of a failed write", () => {
  const result = yams(["export", game, "--out", "/dev/full"]);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /the disk is full/);
});

test("export csv has a row a turn, the language's separator, and names as text", () => {
  const path = save(renamed("=1+1", 'Zoé; "Z"'));
  const rows = yams(["export", path, "--to", "csv", "--lang", "fr"]).stdout.split("\r\n");
  assert.equal(rows.length, 28);
  assert.match(rows[0], /^\ufeffTour;Joueur;Dé 1;/);
  assert.match(rows[1], /^1;"'=1\+1";\d;/);
  assert.match(rows[26], /^13;"Zoé; ""Z""";.*;35;245$/);
  const cwd = newFolder();
  yams(["export", path, "--out", "game.csv"], { cwd });
  assert.match(readFileSync(join(cwd, "game.csv"), "utf8"), /^\ufeffRound,Player,/);
});

test("export html holds the record's bytes, and no name as markup", () => {
  const path = save(renamed("</script><b>"));
  const { stdout } = yams(["export", path, "--to", "html"]);
  assert.ok(stdout.includes(readFileSync(path).toString("base64")));
  assert.ok(!stdout.includes("</script><b>"));
});

test("open hands the page to the browser, or prints its path", () => {
  const browser = save('#!/bin/sh\necho "$1" > "$0.opened"\n', "browser");
  chmodSync(browser, 0o755);
  const opened = yams(["open", game], { env: { BROWSER: browser, PATH: "" } });
  assert.equal(readFileSync(`${browser}.opened`, "utf8"), opened.stdout);
  const quoted = yams(["open", game], { env: { BROWSER: `'${browser}' '--app=%s'`, PATH: "" } });
  assert.equal(readFileSync(`${browser}.opened`, "utf8"), `--app=${quoted.stdout}`);

  const alone = yams(["open", game], { env: { PATH: "" } });
  assert.equal(alone.status, 0);
  assert.match(alone.stderr, /No browser/);
  assert.match(readFileSync(alone.stdout.trim(), "utf8"), /^<!doctype html>/);
});

test("an unreadable file is refused with its cause", () => {
  for (const command of ["show", "open", "export"]) {
    const result = yams([command, save("")]);
    assert.deepEqual([result.status, result.stdout], [2, ""]);
    assert.match(result.stderr, /The file is empty/);
  }
});
