// Keeping score for a table with real dice, in both consoles: scores without dice, people who come
// and go, mending, and the rematch.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { inOrder, play, reportOn, startPlain, TWO, turnsOf } from "./support/games.mjs";
import { openTerminal } from "./support/terminal.mjs";
import { readJson, yams } from "./support/yams.mjs";

const table = (players, ...more) => ["--players", players, "--dice", "manual", ...more];
const PAIR = table("Léa,Basile");
const SIX = "Camille,Caroline,Mathieu,Mathilde,Jo,Maximilienne";
const ONE_ROUND = ["write 22 chance", "write 25 full"];

const namesIn = (record) => record.players.map(({ pseudo }) => pseudo);
const logOf = (record) =>
  turnsOf(record).map(({ id_player, challenge, score }) => `${id_player} ${challenge} ${score}`);

test("by lines, an evening has a typo, a late player, a leaver and an early end", () => {
  const { stdout, stderr, record, path } = play(table("Lea,Basile"), [
    ...["write 23 full", ...ONE_ROUND, "rename Lea Léa", "join Zoé", "strike yams"],
    ...["skip", "write 12 fours", "back Léa", "correct Léa chance", "write 24", "leave Basile"],
    ...["turns", "finish"],
  ]);
  assert.match(stderr, /^No dice give that score[^\n]*0, 25\.\n$/);
  assert.match(stdout, /as in: write \d+ chance/);
  assert.match(stdout, /Léa \(away\) +Basile +Zoé\n/);
  assert.match(stdout, /Round 1, without dice: Zoé strikes Yam’s\./);
  assert.match(stdout, / 1\. Léa +24\n 2\. Zoé +0\n 3\. Basile \(left\) +37\n/);
  assert.deepEqual(logOf(record), ["1 chance 24", "2 full 25", "3 yams 0", "2 nombre4 12"]);
  assert.deepEqual([reportOn(path).verdict, reportOn(path).finished], ["valid", true]);

  assert.match(yams(["show", path]).stdout, /Basile \(left\)[\s\S]*4 turns were written without/);
  assert.match(yams(["show", path, "--round", "1"]).stdout, /without its dice\n {2}Chance: 24/);
});

test("by lines, a finished game is mended, at once or from its file", () => {
  const { cwd, record } = play(PAIR, [
    ...ONE_ROUND,
    "finish",
    "",
    "correct Léa chance",
    "write 30",
  ]);
  assert.deepEqual(logOf(record), ["1 chance 30", "2 full 25"]);

  const commands = ["correct Basile full", "dice 66612", "score sixes", "rename Basile Bob"];
  const mended = play(["--resume", "game.json"], commands, { cwd });
  assert.match(mended.stdout, /Sixes = 18[\s\S]* 2\. Bob +18\n/);
  assert.deepEqual(logOf(mended.record), ["1 chance 30", "2 nombre6 18"]);
  assert.equal(reportOn(mended.path).finished, true);
});

test("by lines, the end neither plays a script's spare moves nor waits for it for good", async (t) => {
  const spare = play(TWO, [...inOrder(13), "score 1", "undo"]);
  assert.deepEqual([spare.stderr, turnsOf(spare.record).length], ["", 26]);

  const game = await startPlain(t, PAIR);
  game.child.stdin.write("finish\n");
  assert.deepEqual(await game.ended, [0, null]);
});

test("by lines, a rematch moves the first player on, in a file of its own", () => {
  const { stdout, stderr, cwd, record } = play(table("Léa,Basile,Zoé", "--rules", "famille-3"), [
    ...["rematch", "write 22 plus@1", "finish", "rematch", "write 3 ones@2"],
  ]);
  assert.equal(stderr, "A rematch comes after the end of this game.\n");
  assert.match(stdout, /saved in game-2\.json\n[\s\S]*An earlier game is saved in game\.json/);
  const next = readJson(join(cwd, "game-2.json"));
  assert.deepEqual([namesIn(next), logOf(next)], [["Basile", "Zoé", "Léa"], ["1 nombre1 3"]]);
  assert.deepEqual(next.parameters.rules, record.parameters.rules);
  assert.notEqual(next.parameters.id, record.parameters.id);
});

async function resume(t, args, commands, more = []) {
  const { cwd } = play(args, commands);
  const terminal = openTerminal(t, ["--resume", "game.json", ...more], { cwd });
  await terminal.shows("[m] menu");
  return {
    ...terminal,
    record: (name = "game.json") => readJson(join(cwd, name)),
  };
}

test("in full screen, a turn is two clicks, or a few keys", async (t) => {
  const terminal = await resume(t, PAIR, []);
  await terminal.clickEach("Chance", "22");
  await terminal.shows(/no dice +Chance +22[\s\S]*Léa scores 22 in Chance/);
  terminal.press("Down", "Down", "Enter");
  assert.match(await terminal.shows("score of Basile"), /│ +0 +3 +6 +9 +12 +15 +│/);
  terminal.type("10\r");
  await terminal.shows(/No dice give that score[\s\S]* 10_/);
  terminal.type("\x7f2\r");
  await terminal.shows("Basile scores 12 in Threes");
  await terminal.clickEach("Large straight", "x strike");
  await terminal.shows("Léa strikes Large straight");
  assert.deepEqual(logOf(terminal.record()), ["1 chance 22", "2 nombre3 12", "1 grande 0"]);
});

test("in full screen, the menu adds, renames, skips and loses players, and ends", async (t) => {
  const terminal = await resume(t, PAIR, ONE_ROUND);
  await terminal.clickEach("[m] menu", "Add a late player");
  await terminal.shows("caught up");
  terminal.type("Léa\r");
  await terminal.shows("Somebody is already called Léa.");
  terminal.type("\x7f\x7f\x7fquin\r");
  await terminal.shows("quin to play");
  await terminal.clickEach("[m] menu", "Rename a player", "  quin  ");
  await terminal.shows("quin_");
  terminal.type("n\r");
  await terminal.shows("quinn to play");
  terminal.press("m", "Enter");
  await terminal.shows(/Léa to play[\s\S]*quinn \(away\)/);
  await terminal.clickEach("[m] menu", "A player leaves", "  Basile  ");
  await terminal.shows("Basile leaves the game.");
  await terminal.clickEach("[m] menu", "End the game now");
  await terminal.shows(/Game ended early[\s\S]*1\. Léa +22[\s\S]*3\. Basile \(left\) +25/);
  assert.equal(reportOn(join(terminal.cwd, "game.json")).verdict, "valid");

  await terminal.click("n rematch");
  await terminal.shows(/Round 1 of 13[\s\S]*quinn to play/);
});

test("in full screen, a finished game's scores, players and boxes are mended", async (t) => {
  const played = ["write 22 chance", "write 25 full", "dice 33356", "score brelan", "finish"];
  const terminal = await resume(t, PAIR, played);
  await terminal.clickEach("22");
  await terminal.shows("Correcting round 1");
  terminal.type("\r12\r");
  await terminal.shows("Round 1 corrected: Léa scores 12 in Chance.");

  await terminal.clickEach("[m] menu", "Correct a turn", "Basile   ", "▸ Full house");
  await terminal.shows("Round 1: Basile");
  await terminal.clickEach("[m] menu", "another player’s", "▸ Léa");
  await terminal.shows("Léa scores 25 in Full house");

  await terminal.clickEach(
    "[m] menu",
    "Correct a turn",
    "Chance                                     12",
  );
  await terminal.shows("Correcting round");
  await terminal.clickEach("Three of a kind", "Swap Chance and Three of a kind");
  await terminal.shows("Swapped");
  assert.deepEqual(logOf(terminal.record()).sort(), ["1 brelan 12", "1 chance 20", "1 full 25"]);
});

test("six cards fit 80×24, with names that can be told apart", async (t) => {
  const terminal = await resume(t, table(SIX), ["write 22 chance"], ["--lang", "fr"]);
  const screen = await terminal.shows(/Caroline joue[\s\S]*Total +22( +0){5}\n/);
  const names = screen.match(/( +\S+){6}(?=\n.*(─|Nombre de 1))/)[0].trim();
  assert.equal(new Set(names.split(/ +/)).size, 6, names);
});

test("at a terminal, the game by lines waits after its end", async (t) => {
  const { cwd } = play(PAIR, [...ONE_ROUND, "finish"]);
  const terminal = openTerminal(t, ["--resume", "game.json", "--plain"], { cwd });
  await terminal.shows(/Basile wins[\s\S]*Type rematch, correct a turn/);
  terminal.type("correct Léa chance 30\r");
  await terminal.shows("Léa wins");
  terminal.press("Enter");
  await terminal.shows("The game is saved in game.json");
});
