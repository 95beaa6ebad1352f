// Files of several games, other files of ours, and files that a command would write over.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { edited, game, miscounted, save } from "./support/records.mjs";
import { serverFor, start } from "./support/server.mjs";
import { fixture, newFolder, program, readJson, yams } from "./support/yams.mjs";

const yatzy = fixture("records/format-1-yatzy.json");
const exportOf = (...games) => JSON.stringify({ format: 1, games });
const both = exportOf(readJson(game), readJson(yatzy));
const verdicts = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ file, verdict }) => `${file} ${verdict}`);

function folderWith(files) {
  const cwd = newFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd };
}

test("verify judges each game of an export or of lines, also in a folder", () => {
  const lines = [readJson(game), miscounted()].map((one) => JSON.stringify(one)).join("\n");
  const result = yams(["verify", "--json", "."], folderWith({ "a.json": both, "b.jsonl": lines }));
  assert.deepEqual(verdicts(result), [
    "./a.json#1 valid",
    "./a.json#2 valid",
    "./b.jsonl#1 valid",
    "./b.jsonl#2 invalid",
  ]);
  assert.equal(result.status, 1);
  assert.equal(yams(["verify", fixture("browser/export-1.json")]).status, 0);
});

test("an export may be over 1 MiB, and one that is cut off gives its whole games", () => {
  const padded = `${both.slice(0, -2)}${" ".repeat(1 << 20)}]}`;
  assert.deepEqual(verdicts(yams(["verify", "--json", "-"], { input: padded })), [
    "-#1 valid",
    "-#2 valid",
  ]);
  const cut = yams(["verify", "--json", "-"], { input: both.slice(0, -500) });
  assert.deepEqual(verdicts(cut), ["-#1 valid", "- invalid"]);
  assert.match(cut.stdout, /Only its whole games/);
});

test("show prints every game, and a command for one game lists them to choose from", () => {
  const here = folderWith({ "all.json": both, "odd.json#2": readFileSync(game) });
  assert.match(yams(["show", "all.json"], here).stdout, /#1'\nYam’s[\s\S]*#2'\nYatzy/);
  const asked = yams(["export", "all.json", "--to", "csv"], here);
  assert.equal(asked.status, 2);
  assert.match(asked.stderr, /holds 2 games.*\n {2}'all.json#1' .*Basile wins.*\n {2}'all.json#2'/);
  assert.deepEqual(JSON.parse(yams(["export", "all.json#2"], here).stdout), readJson(yatzy));
  assert.match(yams(["show", "all.json#3"], here).stderr, /games 1 to 2/);
  assert.equal(yams(["verify", "odd.json#2"], here).status, 0);
});

test("export corrects every game of an export", () => {
  const here = folderWith({ "all.json": exportOf(miscounted(), readJson(yatzy), "{oops") });
  const { stdout, stderr } = yams(["export", "all.json"], here);
  assert.deepEqual(JSON.parse(stdout), { format: 1, games: [...JSON.parse(both).games, "{oops"] });
  assert.match(stderr, /all.json#3: .*not JSON.*\n'all.json#1': Changed: Round 7/);
});

test("upload sends every game of an export", async (t) => {
  const { url } = await serverFor(t);
  const { stdout, status } = await start(program, ["upload", save(both), "--server", url]).ended;
  assert.equal(status, 0);
  const ids = [...stdout.matchAll(/game=(\w+)/g)].map(([, id]) => id);
  const stored = await Promise.all(ids.map((id) => fetch(`${url}/api/games/${id}`)));
  const games = await Promise.all(stored.map((response) => response.json()));
  assert.deepEqual(games, JSON.parse(both).games);
});

test("a game resumed from an export is saved in a file of its own", () => {
  const input = exportOf(readJson(fixture("records/format-1-with-id.json")));
  const here = folderWith({ "all.json": input });
  yams(["--resume", "all.json"], { ...here, input: "score chance\n" });
  const [all, saved] = readdirSync(here.cwd).sort();
  assert.equal(readFileSync(join(here.cwd, all), "utf8"), input);
  const { parameters, rounds } = readJson(join(here.cwd, saved));
  assert.deepEqual([parameters.id, rounds.length], ["5f0c2a9be4d17386", 2]);
});

test("an exported page gives its record back", () => {
  const base64 = readFileSync(game).toString("base64");
  const page = save(`<!doctype html>\n<html lang="en" data-record="${base64}">`, "game.html");
  assert.deepEqual(JSON.parse(yams(["export", page]).stdout), readJson(game));
});

test("another file of ours is named, with where it opens", () => {
  const files = [
    [fixture("g2048/game-v1.json"), /yams 2048 --load/],
    [fixture("g2048/best-v1.json"), /best scores/],
    [fixture("server/schema-1.db"), /yams serve --db/],
    [save(yams(["export", game, "--to", "csv"]).stdout, "game.csv"), /spreadsheet/],
  ];
  for (const [path, words] of files) {
    for (const command of ["show", "export", "review", "open"]) {
      const { status, stderr } = yams([command, path]);
      assert.equal(status, 2);
      assert.match(stderr, words);
    }
  }
});

test("show names the players whose turn is missing from a round", () => {
  const path = save(edited((record) => record.rounds.splice(2, 1)));
  assert.match(
    yams(["show", path, "--round", "3"]).stdout,
    /Léa\n {2}no result is given\n\nBasile\n {2}no result is given/,
  );
});

test("export keeps a copy of what it writes over, and leaves a database alone", () => {
  const here = folderWith({ "a.json": readFileSync(yatzy) });
  const write = () => yams(["export", game, "--out", "a.json"], here);
  assert.match(write().stderr, /kept in a-old.json/);
  assert.equal(write().stderr, "");
  assert.deepEqual(readdirSync(here.cwd).sort(), ["a-old.json", "a.json"]);
  assert.deepEqual(readFileSync(join(here.cwd, "a-old.json")), readFileSync(yatzy));

  yams(["export", "a.json", "--to", "csv", "--out", "a.json", "--force"], here);
  assert.deepEqual(readJson(join(here.cwd, "a-old-2.json")), readJson(game));

  const database = fixture("server/schema-1.db");
  copyFileSync(database, join(here.cwd, "games.db"));
  assert.equal(yams(["export", game, "--out", "games.db"], here).status, 1);
  assert.deepEqual(readFileSync(join(here.cwd, "games.db")), readFileSync(database));
});

test("a game's file keeps its players' letters", () => {
  const cwd = newFolder();
  yams(["--players", `Sœur,Дима,../${"李".repeat(20)}`], { cwd, input: "score chance\n" });
  assert.match(readdirSync(cwd).join(), /^yams-[\d-]{10}-sœur-дима\.json$/);
});

test("a draft that a killed game left is removed, but not one that is being written", async () => {
  const [left, busy, other] = ["0123456789abcdef", "fedcba9876543210", "notes"].map(
    (middle) => `.yams-${middle}.tmp`,
  );
  const here = folderWith({ [left]: "{", [busy]: "{", [other]: "mine" });
  const writer = spawn("flock", [busy, "sh", "-c", "echo locked; cat"], here);
  await once(writer.stdout, "data");
  yams(["export", game, "--out", "a.json"], here);
  writer.stdin.end();
  await once(writer, "exit");
  assert.deepEqual(
    [left, busy, other].map((name) => existsSync(join(here.cwd, name))),
    [false, true, true],
  );
});

test("one game of a file does not replace that file unasked", () => {
  const here = folderWith({ "all.json": both });
  assert.equal(yams(["export", "all.json#1", "--out", "all.json"], here).status, 2);
  assert.equal(readFileSync(join(here.cwd, "all.json"), "utf8"), both);
});

test("the name given to a game of standard input picks that game", () => {
  const name = yams(["review", "-"], { input: both }).stderr.match(/'(.*#2)'/)[1];
  assert.match(yams(["show", name], { input: both }).stdout, /^Yatzy/m);
});
