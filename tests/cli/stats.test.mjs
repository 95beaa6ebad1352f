import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadModule } from "../released/calls.mjs";
import { play } from "./support/games.mjs";
import { fixture, newFolder, readJson, yams } from "./support/yams.mjs";

const cwd = newFolder();
const games = ["1.json", "2.json", "3.json"];
for (const [seed, file] of games.entries()) {
  yams(["play", "--players", "bot:novice,bot:expert", "--seed", `${seed}`, "--out", file], { cwd });
}
copyFileSync(fixture("records/format-1-unfinished.json"), join(cwd, "paused.json"));
writeFileSync(join(cwd, "broken.json"), "{ oops");

const stats = (...args) => yams(["stats", ...args], { cwd });

test("each name gets the figures of its games", () => {
  const totals = games.map((file) => readJson(join(cwd, file)).final_result);
  const expertWins = totals.filter(([novice, expert]) => expert.score > novice.score).length;
  const scores = totals.map(([, { score }]) => score);

  const [novice, expert] = JSON.parse(stats("--json", ".").stdout).players;
  assert.equal(expert.name, "Expert");
  assert.equal(expert.games, 3);
  assert.equal(expert.wins, expertWins);
  assert.equal(expert.best, Math.max(...scores));
  assert.equal(expert.mean, scores.reduce((sum, score) => sum + score) / 3);
  assert.equal(expert.bonusRate, totals.filter(([, { bonus }]) => bonus > 0).length / 3);
  assert.equal(expert.lost, 0);
  assert.equal(expert.trend.direction, "steady");
  assert.deepEqual(expert.boxes, []);
  assert.equal(novice.boxes.length, 3);
  assert.deepEqual(novice.headToHead, [
    { opponent: "Expert", wins: 3 - expertWins, ties: 0, losses: expertWins },
  ]);
});

test("files that do not count are listed, and do not stop the rest", () => {
  const { status, stdout } = stats(
    "--json",
    "missing.json",
    "broken.json",
    "paused.json",
    ...games,
  );
  assert.equal(status, 0);
  const { games: counted, skipped } = JSON.parse(stdout);
  assert.equal(counted, 3);
  assert.deepEqual(
    skipped.map(({ file, code }) => `${file} ${code}`),
    ["missing.json unreadable", "broken.json unreadable", "paused.json unfinished"],
  );
});

test("the text has every part", () => {
  const { stdout } = stats(".");
  for (const part of [/3 finished games/, /Head to head/, /Costliest boxes/, /broken\.json: /]) {
    assert.match(stdout, part);
  }
  assert.match(
    stats(".", "--lang", "fr").stdout,
    /Expert +3 +\d +\d+ +\d+,\d +\d+ +\d+\u00A0% +0,0 +stable/,
  );
});

test("mixed rules are pointed out", () => {
  const { notes } = JSON.parse(
    stats("--json", ".", fixture("records/format-1-yahtzee.json")).stdout,
  );
  assert.deepEqual(
    notes.map(({ code }) => code),
    ["mixed-rules"],
  );
});

test("it fails only when nothing can be read", () => {
  assert.equal(stats("paused.json").status, 0);
  const { status, stdout } = stats("broken.json");
  assert.equal(status, 2);
  assert.match(stdout, /broken\.json/);
});

const read = (file) => readFileSync(join(cwd, file), "utf8");

/** Writes the files, and returns what the program and the module make of them, which must agree. */
async function statsOf(files) {
  const folder = newFolder();
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  const printed = JSON.parse(
    yams(["stats", "--json", ...Object.keys(files)], { cwd: folder }).stdout,
  );
  const records = Object.entries(files).map(([file, record]) => ({ file, record }));
  assert.deepEqual((await loadModule()).call("stats", { records }), printed);
  return printed;
}

const exportOf = (...files) => `{"format": 1, "games": [\n${files.map(read).join(",\n")}]}\n`;

test("a game counts once, with its corrected copy and an export that holds it", async () => {
  const {
    games: counted,
    players,
    skipped,
  } = await statsOf({
    "1.json": read("1.json"),
    "copy.json": yams(["export", "1.json"], { cwd }).stdout,
    "all.json": exportOf("2.json", "1.json", "paused.json"),
  });
  assert.equal(counted, 2);
  assert.deepEqual(
    players[0].history.map(({ file }) => file),
    ["1.json", "all.json#1"],
  );
  assert.deepEqual(
    skipped.map(({ file, code, countedAs }) => [file, code, countedAs]),
    [
      ["copy.json", "duplicate", "1.json"],
      ["all.json#2", "duplicate", "1.json"],
      ["all.json#3", "unfinished", undefined],
    ],
  );
  assert.match(stats("1.json", "./1.json").stdout, /\.\/1\.json: It is the same game as 1\.json/);
});

test("a cut-off export gives its whole games, and another file of ours says what it is", async () => {
  const { games: counted, skipped } = await statsOf({
    "cut.json": exportOf(...games).slice(0, -200),
    "tiles.json": readFileSync(fixture("g2048/game-v1.json"), "utf8"),
  });
  assert.equal(counted, 2);
  assert.equal(skipped.length, 2);
  assert.match(skipped[0].message, /cut off/);
  assert.match(skipped[1].message, /2048/);
});

test("one person is shown once, under their usual spelling", async () => {
  const spellings = ["LE\u0301A", "Léa", "Léa"];
  const renamed = (file, index) => [file, read(file).replace('"Novice"', `"${spellings[index]}"`)];
  const { players } = await statsOf(Object.fromEntries(games.map(renamed)));
  assert.deepEqual(
    players.map(({ name, games }) => `${name} ${games}`),
    ["Léa 3", "Expert 3"],
  );
  assert.deepEqual(
    players[1].headToHead.map(({ opponent }) => opponent),
    ["Léa"],
  );
});

test("--since counts the games from a day on, and refuses what is no day", () => {
  const { path } = play(
    ["--players", "Léa,Tom", "--dice", "manual"],
    ["write 22 chance", "finish"],
  );
  const since = (day) => yams(["stats", path, "--since", day, "--json"]);
  for (const day of ["week", "01/02/2020"]) {
    const { rows } = JSON.parse(since(day).stdout).standings.tables[0];
    assert.deepEqual(
      rows.map(({ name, wins, points }) => [name, wins, points]),
      [
        ["Léa", 1, 22],
        ["Tom", 0, 0],
      ],
    );
  }
  assert.equal(JSON.parse(since("2999-01-01").stdout).games, 0);
  assert.equal(since("soon").status, 2);
  assert.match(since("soon").stderr, /--since: “soon” is neither a date/);
});
