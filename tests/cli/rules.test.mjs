import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, newFolder, readJson, shared, withShared, yams } from "./support/yams.mjs";

const SUNDAY = fixture("rules/format-1.json");

function fileOf(content) {
  const path = join(newFolder(), "ours.json");
  writeFileSync(path, content);
  return path;
}

test("rules lists the presets, for people and for programs", () => {
  const presets = JSON.parse(yams(["rules", "--json"]).stdout);
  assert.equal(presets.length, 9);
  const { status, stdout } = yams(["rules"]);
  assert.equal(status, 0);
  for (const { id } of presets) assert.match(stdout, new RegExp(`^  ${id} +\\d+ boxes`, "m"));
});

test("rules explains a file within 80 columns", () => {
  const { status, stdout, stderr } = yams(["rules", SUNDAY]);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /^Le dimanche à Sète: 72 rounds/);
  assert.match(stdout, /Extrêmes +A sum of 8 or less, or a sum of 27 or more\.\n +45 points: 1-/);
  assert.match(stdout, /4 First roll ×3 /);
  const french = yams(["rules", SUNDAY, "--lang", "fr"]).stdout;
  assert.match(french, /Sèche ×2/);
  for (const line of (stdout + french).split("\n")) assert.ok([...line].length <= 80, line);
});

test("rules --json prints the clean file, and says what it read leniently", () => {
  const clean = readFileSync(SUNDAY, "utf8");
  const typed = Buffer.from(`\ufeff// Ours\n${clean.replace("35", '"35"')}`, "utf16le");
  const { status, stdout, stderr } = yams(["rules", "-", "--json"], { input: typed });
  assert.deepEqual([status, stdout], [0, clean]);
  assert.match(stderr, /warning: The file is in UTF-16/);
});

test("wrong rules get exit 2 and each error's place, from every command", () => {
  const path = fileOf('{"boxes": [\n  {"id": "full", "needs": ["aaabbb"]}\n], "colour": 1}');
  for (const command of ["rules", "play", "solve", "simulate", "advise"]) {
    const { status, stdout, stderr } = yams(
      command === "rules" ? [command, path] : [command, "--rules", path],
    );
    assert.deepEqual([status, stdout], [2, ""], command);
    assert.match(stderr, /Line 2, column 28 \(\/boxes\/0\/needs\/0\): No roll .*\n.*\n {31}\^\n/);
    assert.match(stderr, /Line 3, column 4 \(\/colour\)/);
  }
});

test("a name that is no preset and no file of rules gets exit 2 and the reason", () => {
  for (const [args, reason] of [
    [["rules", "famile"], /neither a file nor one of the presets: .*famille-5/],
    [["rules", newFolder()], /cannot be opened/],
    [["rules", fileOf(" ".repeat(1 << 20))], /64 KiB/],
    [["play", "--rules", "-"], /--rules: it takes the name of a file/],
  ]) {
    const { status, stderr } = yams(args);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});

test("a file that is a first preset is played as that preset, in record format 1", () => {
  const cwd = newFolder();
  const rules = fileOf(yams(["rules", "yatzy", "--json"]).stdout);
  yams(["play", "--rules", rules, "--players", "Léa", "--out", "game.json"], {
    cwd,
    input: "score chance\nquit\n",
  });
  const { parameters } = readJson(join(cwd, "game.json"));
  assert.deepEqual([parameters.format, parameters.rules], [1, "yatzy"]);
});

test("solve, advise and simulate take a file", () => {
  const rules = ["--rules", fileOf('{"boxes": [{"id": "top", "needs": "sum>=30", "points": 99}]}')];
  const json = (line) => JSON.parse(yams([...line.split(" "), ...rules, "--json"]).stdout);
  assert.equal(json("solve").exact, true);
  assert.match(JSON.stringify(json("advise --dice 66666 --rerolls 0")), /score top/);
  assert.equal(json("simulate --games 4 --players bot:expert").games, 4);
});

test("every reference file is read with no warning", withShared, () => {
  const folder = join(shared, "rules");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const { status, stderr } = yams(["rules", join(folder, name)]);
    assert.deepEqual([status, stderr], [0, ""], name);
  }
});
