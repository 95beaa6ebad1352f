// House rules and columns, in both consoles.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { play, reportOn, TWO, turnsOf } from "./support/games.mjs";
import { openTerminal } from "./support/terminal.mjs";
import { fixture, newFolder, readJson, shared, withShared, yams } from "./support/yams.mjs";

const PRESETS = "yams yahtzee yatzy famille famille-3 famille-4 famille-5 yacht triple".split(" ");
const SIX_KINDS = fixture("rules/format-1.json");
const REAL = ["--players", "Léa", "--dice", "manual"];
const FIVE = ["--rules", "famille-5"];

/** Every cell as a command names it, in an order that the columns allow. */
function cellsOf(rules) {
  const { boxes, columns = [{}] } = JSON.parse(yams(["rules", rules, "--json"]).stdout);
  const lines = Array.from({ length: 6 + boxes.length }, (_, index) => index + 1);
  return columns.flatMap(({ kind }, column) =>
    (kind === "up" ? [...lines].reverse() : lines).map((line) => `${line}@${column + 1}`),
  );
}

function playsToItsEnd(rules) {
  const cells = cellsOf(rules);
  const games = [
    [["--players", "Léa", "--seed", "1"], cells.map((cell) => `score ${cell}`)],
    [REAL, cells.flatMap((cell, i) => ["dice 33355", `${i === 7 ? "strike" : "score"} ${cell}`])],
  ];
  for (const [args, commands] of games) {
    const { status, stdout, stderr, path, record } = play([...args, "--rules", rules], commands);
    assert.deepEqual([status, stderr], [0, ""], rules);
    assert.equal(turnsOf(record).length, cells.length, rules);
    assert.match(stdout, /Léa scores -?\d+ points/, rules);
    assert.equal(yams(["verify", path]).status, 0, JSON.stringify(reportOn(path)));
  }
}

for (const rules of PRESETS) {
  test(`${rules} plays to its end by lines, with both kinds of dice`, () => playsToItsEnd(rules));
}

test("so does a file with all six kinds of column", () => playsToItsEnd(SIX_KINDS));

test("so does each shared file", withShared, () => {
  const files = readdirSync(join(shared, "rules")).filter((name) => name.endsWith(".json"));
  assert.ok(files.length > 0);
  for (const name of files) playsToItsEnd(join(shared, "rules", name));
});

test("by lines, each column says what it takes and what it would score", () => {
  const { stdout, stderr } = play([...TWO, ...FIVE], ["score 2@2", "score full", "hint"]);
  assert.match(stdout, /≈ -\d/);
  assert.match(stdout, /@2 Down: Only the next box from the top\.\n +Zero in: Ones\.\n/);
  assert.match(stdout, /@4 Dry: .*\n +Points: Twos = 4,/);
  assert.match(stderr, /from the top down.*\nSay in which column/);
});

test("by lines, a call binds the turn, and a first-roll box is struck", () => {
  const { stderr, record } = play(
    [...TWO, "--rules", SIX_KINDS],
    ["call plus", "keep 45", "score plus@1", "score plus", "keep", "strike yams@4"],
  );
  assert.match(stderr, /^A box was called/);
  assert.deepEqual(
    turnsOf(record).map(({ challenge, column, struck }) => [challenge, column, !!struck]),
    [
      ["plus", 6, false],
      ["yams", 4, true],
    ],
  );
});

test("by lines, the help explains the boxes and lists only the commands that serve", () => {
  const { stdout } = play([...TWO, ...FIVE], ["help"]);
  assert.match(stdout, /Full house +Three alike and a pair[\s\S]*call full[\s\S]*strike yams/);
  assert.match(stdout, /show the best moves/);
  assert.doesNotMatch(play(TWO, ["help"]).stdout, /call full|strike yams|full@2/);
});

test("by lines, the rules are chosen before the number of players", () => {
  const { stdout, record } = play([], ["famille-3", SIX_KINDS, "1", "Léa"]);
  assert.match(stdout, /Rules: Famille, 3 columns\./);
  assert.match(stdout, /bot:expert/);
  assert.equal(record.parameters.rules.name, "Le dimanche à Sète");
  assert.equal(record.players[0].pseudo, "Léa");
});

async function open(t, args) {
  const terminal = openTerminal(t, [...args, "--out", "game.json"]);
  await terminal.shows(/\? help|Esc quit/);
  return terminal;
}

/** Clicks where a box's line meets a column's heading. */
function clickCell(terminal, label, heading) {
  const lines = terminal.screen().split("\n");
  const headings = lines.find((line) => /Free +Down/.test(line));
  terminal.clickAt(
    headings.indexOf(heading) + 1,
    lines.findIndex((line) => line.slice(26).includes(label)),
  );
}

const turnsIn = (terminal) =>
  turnsOf(readJson(join(terminal.cwd, "game.json"))).map(
    ({ challenge, column, struck }) => `${challenge}@${column}${struck ? " struck" : ""}`,
  );

test("five columns are played at 80×24, with keys and mouse", async (t) => {
  const terminal = await open(t, [...TWO, ...FIVE]);
  const screen = await terminal.shows("h hint");
  assert.match(screen, /Free +Down +Up +Dry +Called/);
  assert.match(screen, /Twos +\+4 +× +× +\+4 +\+4/);
  assert.match(screen, /Spread[\s\S]*Column total[\s\S]*Total/);

  terminal.press("Right");
  await terminal.shows(/▸ Ones[\s\S]*Down: Only the next box from the top\./);
  terminal.press("Down");
  await terminal.shows("This column is filled from the top down");
  terminal.press("Right", "Right", "Enter");
  await terminal.shows("Léa scores 4 in Twos, column 4.");

  clickCell(terminal, "Plus", "Called");
  await terminal.shows("Basile calls Plus, column 5.");
  terminal.press("Space");
  await terminal.shows("1 roll left");
  clickCell(terminal, "Ones", "Free");
  await terminal.shows("A box was called");
  clickCell(terminal, "Plus", "Called");
  await terminal.shows(/Basile scores \d+ in Plus, column 5\./);
  assert.deepEqual(turnsIn(terminal), ["nombre2@4", "plus@5"]);

  terminal.press("?", "Down");
  await terminal.shows(/Full house +Three alike and a pair/);
});

test("with real dice, a cell is struck and then corrected", async (t) => {
  const terminal = await open(t, [...REAL, ...FIVE]);
  terminal.type("12346x");
  await terminal.shows("Choose the box to strike.");
  clickCell(terminal, "Minus", "Dry");
  await terminal.shows("Léa strikes Minus, column 4, which holds 30.");
  assert.deepEqual(turnsIn(terminal), ["moins@4 struck"]);
  terminal.press("e", "x", "Right", "Enter");
  await terminal.shows("Round 1 corrected: Léa scores 16 in Minus, column 5.");
  assert.deepEqual(turnsIn(terminal), ["moins@5"]);
});

test("the form keeps a file's rules among the presets", async (t) => {
  const file = join(newFolder(), "ours.json");
  writeFileSync(file, JSON.stringify({ ...readJson(SIX_KINDS), name: "Chez nous" }));
  const terminal = await open(t, ["--rules", file]);
  await terminal.shows("Chez nous");
  terminal.press("Up", "Up", "Right");
  await terminal.shows(/Rules +‹ +Yam’s/);
  terminal.press("Left", "Down", "Down", "Down", "Down", "Enter");
  await terminal.shows(/Chez nous +Round 1 of 72[\s\S]*Player 1 to play/);
});
