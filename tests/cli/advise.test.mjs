import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, newFolder, root, yams } from "./support/yams.mjs";

const run = (line) => yams(["advise", ...line.split(" ")]);
const options = (line) => JSON.parse(run(`${line} --json`).stdout).options;
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 0.001, `${actual}`);

const position = "--open nombre1,nombre2,nombre6,full,yams,chance --upper 26 --dice 62646";

test("advise lists every action, best first, with its cost", () => {
  const all = options(`${position} --rerolls 1`);
  assert.equal(all.length, 6 + 15);
  assert.equal(all[0].action, "keep 666");
  assert.deepEqual(all[0].kept, [true, false, true, false, true]);
  near(all[0].expected, 80.9416);
  for (const [place, option] of all.entries()) {
    near(option.cost, all[0].expected - option.expected);
    if (place > 0) assert.ok(option.expected < all[place - 1].expected + 0.001);
  }
  assert.ok(all.some(({ action }) => action === "keep -"));
});

test("with no reroll left, only boxes are offered", () => {
  const all = options("--open chance --dice 12346 --rerolls 0");
  assert.deepEqual(
    all.map(({ action }) => action),
    ["score chance"],
  );
  near(all[0].expected, 16);
});

test("by default it is the first roll of a game", () => {
  const all = options("--dice 66666");
  assert.equal(all[0].action, "score yams");
  assert.equal(all.length, 13 + 5);
});

test("boxes may go by their French or English names, or by their lines", () => {
  assert.deepEqual(
    options("--open Carré,large-straight,13 --dice 12345"),
    options("--open carre,grande,chance --dice 12345"),
  );
});

test("a joker forces its box, and --extra adds its 100", () => {
  const joker = "--rules yahtzee --open nombre4,grande --dice 44444 --rerolls 0";
  const [plain, ...others] = options(joker);
  assert.equal(plain.action, "score nombre4");
  assert.deepEqual(others, []);
  assert.ok(options(`${joker} --extra`)[0].expected > plain.expected + 100);
});

test("people get the best ten as a table, in their language", () => {
  const english = run(`${position} --rerolls 1`).stdout.trimEnd().split("\n");
  assert.equal(english.length, 1 + 10 + 1);
  assert.match(english[1], /^Keep 6 6 6 +80\.94 +best +<1% +Sixes \(\d+%\)$/);
  assert.match(english[2], / -1\.69 /);
  const french = run(`${position} --rerolls 1 --all --lang fr`).stdout.trimEnd().split("\n");
  assert.equal(french.length, 1 + 21 + 1);
  assert.match(french[1], /^Garder 6 6 6 +80,94 +meilleur /);
});

test("the WASM module gives the same advice, on a position or on a record", async () => {
  const module = await createRequire(import.meta.url)(join(root, "build/wasm/yams.js"))();
  const advise = (request) => module.call("advise", request).options;
  const same = { rules: "yams", open: ["nombre6", "full"], upper: 44, extraArmed: false };
  assert.deepEqual(
    advise({ ...same, dice: [6, 2, 6, 4, 6], rerolls: 1 }),
    options("--open nombre6,full --upper 44 --dice 62646 --rerolls 1"),
  );
  assert.throws(() => advise({ ...same, dice: [6, 2], rerolls: 1 }), /It takes five dice/);

  const cwd = newFolder();
  yams(["play", "--players", "Léa", "--seed", "1", "--out", "game.json"], { cwd });
  const record = readFileSync(join(cwd, "game.json"), "utf8");
  const dice = JSON.parse(record).pending.rolls[0].dice;
  assert.deepEqual(advise({ record }), options(`--dice ${dice.join("")}`));
  const finished = readFileSync(fixture("records/format-1-yams.json"), "utf8");
  assert.throws(() => advise({ record: finished }), /The game is over/);
});

test("a saved game gives its own position, whose dice the options may replace", () => {
  const real = fixture("records/format-1-real-dice.json");
  const ofFile = (...words) =>
    JSON.parse(yams(["advise", real, "--json", ...words]).stdout).options;
  const open = "--open 1,2,3,4,5,6,brelan,carre,petite,grande,yams,chance";
  assert.deepEqual(ofFile(), options(`${open} --dice 61662 --rerolls 0`));
  assert.deepEqual(
    ofFile("--dice", "12346", "--rerolls", "1"),
    options(`${open} --dice 12346 --rerolls 1`),
  );
  const { stdout } = yams(["advise", fixture("records/format-1-unfinished.json")]);
  assert.match(stdout, /^Round 3, Léa: 1 2 3 3 6\nAction .*\nKeep /);
});

test("a saved game that has no turn to advise on says why", () => {
  for (const [words, cause] of [
    [[fixture("records/format-1-yams.json")], /yams\.json: The game is over/],
    [[join(root, "tests/released/inputs/wrong-score.json")], /is worth 15, not 21/],
    [[fixture("g2048/game-v1.json")], /game of 2048/],
    [[fixture("records/format-1-unfinished.json"), "--upper", "3"], /--upper: The file already/],
  ]) {
    const { status, stderr } = yams(["advise", ...words]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

for (const [line, cause] of [
  ["--dice 1234", /--dice: It takes five dice/],
  ["--dice 12347", /--dice: It takes five dice/],
  ["--dice 123456", /--dice: It takes five dice/],
  ["--open full", /--dice/],
  ["--dice 12345 --rerolls 3", /--rerolls: "3" is not a whole number from 0 to 2/],
  ["--dice 12345 --open ,", /--open: No box is open/],
  ["--dice 12345 --open paire", /--open: "paire" is not a box of Yam’s\. Its boxes are nombre1, /],
  ["--dice 12345 --open full,full", /--open: full is listed twice/],
  ["--dice 12345 --upper 5", /--upper: No upper box is filled, so the upper subtotal is 0, not 5/],
  ["--dice 12345 --open 1,2,3,4 --upper 7", /\(Fives and Sixes\) cannot add up to 7/],
  ["--dice 12345 --open full --upper 106", /--upper: "106" is not a whole number from 0 to 105/],
  ["--dice 12345 --open full --extra", /--extra: The Yam’s rules pay no extra/],
  ["--dice 12345 --rules yahtzee --extra", /--extra: The Yahtzee box is still open/],
  ["--dice 12345 --upper 5 --lang fr", /Aucune case du haut n’est remplie/],
]) {
  test(`advise ${line} is refused with its cause`, () => {
    const { status, stdout, stderr } = run(line);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  });
}
