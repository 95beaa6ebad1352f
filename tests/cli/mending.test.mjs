// Mending a mistake in either console: undo, redo and corrections; and what stays the same game.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inOrder, play, reportOn, TWO, turnsOf } from "./support/games.mjs";
import { openTerminal } from "./support/terminal.mjs";
import { newFolder, readJson, yams } from "./support/yams.mjs";

const REAL = ["--players", "Léa,Basile", "--dice", "manual"];
const JOKERS = ["--players", "Ana", "--dice", "manual", "--rules", "yahtzee"];
const turn = (dice, box) => [`dice ${dice}`, `score ${box}`];
const ROLLED_AGAIN = ["score chance", "keep 5"];
const LATER_FIVE_ALIKE = [...turn("12346", "chance"), ...turn("44444", "carre")];
const WOULD_BE_A_JOKER = /In round 2, 4 4 4 4 4 would then be a joker, which must go in Fours/;

async function resume(t, args, commands, more = []) {
  const { cwd } = play(args, commands);
  const terminal = openTerminal(t, ["--resume", "game.json", ...more], { cwd });
  await terminal.shows(/to play|Game over/);
  return { ...terminal, record: () => readJson(join(cwd, "game.json")) };
}

test("by lines, undo asks before it discards rolls, and redo brings them back", () => {
  const { pending } = play(TWO, ROLLED_AGAIN).record;
  const declined = play(TWO, [...ROLLED_AGAIN, "undo", "n"]);
  assert.match(declined.stdout, /Basile has already rolled again.*\[y\/N\]\nNothing was undone/);
  assert.deepEqual(declined.record.pending, pending);
  assert.deepEqual(turnsOf(play(TWO, [...ROLLED_AGAIN, "undo", "y"]).record), []);
  assert.deepEqual(play(TWO, [...ROLLED_AGAIN, "undo", "oui", "redo"]).record.pending, pending);
  assert.doesNotMatch(play(TWO, ["score chance", "undo"]).stdout, /y\/N/);
});

test("at a terminal, only a yes lets such an undo through", async (t) => {
  const terminal = await resume(t, TWO, ROLLED_AGAIN, ["--plain"]);
  terminal.type("undo\r\r");
  await terminal.shows("Nothing was undone.");
  assert.equal(turnsOf(terminal.record()).length, 1);
});

test("by lines, an earlier turn is listed and corrected", () => {
  const played = [...turn("33355", "full"), ...turn("12345", "grande"), "dice 66612"];
  const { stdout, record, path } = play(REAL, [...played, "turns", "correct 1 léa 33356 brelan"]);
  assert.match(stdout, /Round 1, with 3 3 3 5 5: Léa scores 25 in Full house\./);
  assert.match(stdout, /Round 1 corrected: Léa scores 9 in Three of a kind\./);
  assert.deepEqual(turnsOf(record)[0].dice, [3, 3, 3, 5, 6]);
  assert.deepEqual(record.pending.dice, [6, 6, 6, 1, 2]);
  assert.equal(reportOn(path).verdict, "valid");
});

test("by lines, a box that a joker or a correction forbids has its reason", () => {
  assert.match(
    play(JOKERS, [...LATER_FIVE_ALIKE, "correct 1 66666 yahtzee"]).stderr,
    WOULD_BE_A_JOKER,
  );
  assert.match(
    play(JOKERS, [...turn("66666", "yahtzee"), "dice 44444"]).stdout,
    /Fours = 20\.\n +Joker: these dice must go in the upper box/,
  );
});

test("in full screen, undo asks before it discards rolls, and redo brings them back", async (t) => {
  const terminal = await resume(t, TWO, ROLLED_AGAIN);
  const before = terminal.record();
  terminal.press("u");
  await terminal.shows("Basile has already rolled again");
  terminal.press("n", "h");
  await terminal.shows(/Basile to play[\s\S]*Best moves/);
  terminal.press("u", "y");
  await terminal.shows(/Undone[\s\S]*d redo/);
  terminal.press("d");
  await terminal.shows(/1 roll left[\s\S]*Redone: Léa scores 16 in Chance/);
  for (const player of before.players) player.helped = true;
  assert.deepEqual(terminal.record(), before);
});

test("in full screen, an earlier turn is corrected, or the reason is given", async (t) => {
  const terminal = await resume(t, JOKERS, LATER_FIVE_ALIKE);
  terminal.press("e", "Left");
  await terminal.shows(/Correcting round 1[\s\S]*▸ Chance +\+16/);
  terminal.type("66666");
  terminal.press("Up");
  assert.match(await terminal.shows(/▸ Yahtzee +×/), WOULD_BE_A_JOKER);
  await terminal.click("Sixes");
  await terminal.shows("Round 1 corrected: Ana scores 30 in Sixes.");
  assert.equal(turnsOf(terminal.record())[0].challenge, "nombre6");
  terminal.press("e");
  await terminal.shows("Correcting round 2");
  terminal.press("Escape");
  await terminal.shows("Round 3 of 13");
});

test("in full screen, a joker says why the other boxes are closed", async (t) => {
  const terminal = await resume(t, JOKERS, turn("66666", "yahtzee"));
  terminal.type("44444");
  await terminal.shows(/Ones +\(\/\)[\s\S]*▸ Fours +\+20[\s\S]*Joker: these dice must go/);
});

test("a game keeps its id through saving, resuming, undo and correction", () => {
  const first = play(REAL, turn("33355", "full"));
  const { id } = first.record.parameters;
  const commands = ["undo", "redo", "correct 1 Léa chance"];
  const resumed = play(["--resume", "game.json"], commands, { cwd: first.cwd });
  assert.equal(turnsOf(resumed.record)[0].challenge, "chance");
  assert.match(id, /^\w+$/);
  assert.equal(resumed.record.parameters.id, id);
});

test("a game out of a file of several goes on in a file of its own, with its id", () => {
  const games = [play(TWO, inOrder(13)).record, play(TWO, inOrder(1)).record];
  const cwd = newFolder();
  writeFileSync(join(cwd, "all.json"), JSON.stringify(games));
  const resumeIn = (name) => yams(["--resume", name], { cwd, input: "score chance\n" });
  assert.match(resumeIn("all.json").stderr, /holds 2 games/);
  assert.match(resumeIn("all.json#1").stderr, /already over/);
  assert.deepEqual(readdirSync(cwd), ["all.json"]);

  resumeIn("all.json#2");
  const saved = readJson(
    join(
      cwd,
      readdirSync(cwd).find((name) => name !== "all.json"),
    ),
  );
  assert.deepEqual([saved.parameters.id, turnsOf(saved).length], [games[1].parameters.id, 3]);
  assert.equal(readFileSync(join(cwd, "all.json"), "utf8"), JSON.stringify(games));
});

test("two games of one seed have different ids", () => {
  const id = () => play(TWO, inOrder(1)).record.parameters.id;
  assert.notEqual(id(), id());
});

test("two players may share a name, and their game goes on by the line that began it", () => {
  const cwd = newFolder();
  const players = ["--players", "Marie,Marie,Expert,bot:expert"];
  assert.equal(
    yams([...players, "--out", "game.json"], { cwd, input: "score chance\n" }).status,
    0,
  );
  assert.equal(yams([...players, "--resume", "game.json"], { cwd, input: "" }).status, 0);
});
