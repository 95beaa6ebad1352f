// The full-screen console, in a real terminal.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inOrder, play, reportOn, TWO, turnsOf } from "./support/games.mjs";
import { openTerminal, until } from "./support/terminal.mjs";
import { newFolder, readJson } from "./support/yams.mjs";

const ESCAPE = "\x1b";
const recordOf = (terminal) => readJson(join(terminal.cwd, "game.json"));

async function open(t, args, options) {
  const terminal = openTerminal(t, [...args, "--out", "game.json"], options);
  await terminal.shows(/\? (help|aide)|(Esc|Échap) quit/);
  return terminal;
}

async function resume(t, args, commands, options) {
  return open(t, ["--resume", "game.json"], { cwd: play(args, commands).cwd, ...options });
}

test("it shows sorted dice, the rolls left, the cards and what each box would score", async (t) => {
  const screen = await (await open(t, TWO)).shows("Total");
  const rows = screen
    .split("\n")
    .filter((line) => line.includes("●"))
    .slice(1);
  const pips = [0, 1, 2, 3, 4].map(
    (die) =>
      rows
        .map((row) => row.slice(2 + 8 * die, 9 + 8 * die))
        .join("")
        .split("●").length - 1,
  );
  assert.deepEqual(pips, [2, 2, 3, 4, 5]);
  for (const wanted of [
    /Round 1 of 13/,
    /Léa to play +Léa +Basile/,
    /2 rolls left/,
    /Twos +\+4 +·/,
    /▸ Small straight +\+30/,
    /Full house +\+0/,
    /Subtotal +0\/63 +0\/63/,
    /Bonus \(35\) +needs 63 +needs 63/,
  ]) {
    assert.match(screen, wanted);
  }
});

for (const [keyboard, keys] of Object.entries({ QWERTY: "1255", AZERTY: "&é((" })) {
  test(`${keyboard} keys make the record that the plain console makes`, async (t) => {
    const terminal = await open(t, TWO);
    terminal.type(keys);
    await terminal.shows(/kept +kept +\[3\] +\[4\] +\[5\][\s\S]*roll 3 dice/);
    terminal.press("Space", "r");
    await terminal.shows("no rolls left");
    terminal.press("Space");
    await terminal.shows("No rolls left: choose a box.");
    terminal.press("Enter");
    await terminal.shows("Basile to play");
    const { challenge } = turnsOf(recordOf(terminal))[0];
    const plain = play(TWO, ["keep 22", "keep 22", `score ${challenge}`]);
    assert.deepEqual(recordOf(terminal).rounds, plain.record.rounds);
  });
}

// These two report the mouse in different ways.
for (const TERM of ["screen", "xterm-256color"]) {
  test(`on ${TERM}, the mouse keeps dice, rolls, picks a box and presses keys`, async (t) => {
    const terminal = await open(t, TWO, { env: { TERM } });
    await terminal.click("[5]");
    await terminal.click("roll 4 dice");
    await terminal.shows("1 roll left");
    await terminal.click("Chance");
    await terminal.shows(/Léa scores \d+ in Chance/);
    assert.deepEqual(turnsOf(recordOf(terminal))[0].rolls[0].keep, [5]);
    await terminal.click("undo");
    await terminal.shows(/Léa to play[\s\S]*1 roll left[\s\S]*Undone/);
  });
}

for (const TERM of ["screen", "xterm-256color"]) {
  test(`on ${TERM}, clicks that arrive together count in their order`, async (t) => {
    const terminal = await open(t, ["--players", "Léa", "--dice", "manual"], { env: { TERM } });
    const lines = terminal.screen().split("\n");
    const y = lines.findIndex((line) => line.includes("[1]"));
    const faces = [6, 1, 4, 2, 3];
    terminal.type(
      faces.map((face) => terminal.clickReport(lines[y].indexOf(`[${face}]`), y)).join(""),
    );
    await terminal.shows("▸ Small straight");
    assert.deepEqual(recordOf(terminal).pending.dice, faces);
  });
}

test("a held Enter fills one box", async (t) => {
  const terminal = await open(t, TWO);
  terminal.type(`${"\r".repeat(60)}q`);
  assert.equal(await terminal.exitStatus(), 0);
  assert.equal(turnsOf(recordOf(terminal)).length, 1);
});

test("a zero asks first", async (t) => {
  const terminal = await open(t, TWO);
  terminal.press("Down", "Enter");
  await terminal.shows("2 2 3 4 5 scores nothing in Large straight.");
  terminal.press("n", "Down");
  await terminal.shows("▸ Yam’s");
  assert.deepEqual(turnsOf(recordOf(terminal)), []);
  terminal.press("Enter", "y");
  await terminal.shows("Léa scores 0 in Yam’s.");
});

test("a filled box gets its reason", async (t) => {
  const terminal = await resume(t, TWO, inOrder(1));
  const lines = terminal.screen().split("\n");
  terminal.clickAt(
    50,
    lines.findIndex((line) => line.slice(42).includes("Ones")),
  );
  await terminal.shows("That box is already filled.");
});

test("the letters of an unknown key's sequence are no commands", async (t) => {
  const terminal = await resume(t, TWO, inOrder(1));
  const before = recordOf(terminal);
  terminal.type(`${ESCAPE}[1;9A${ESCAPE}[1;2R${ESCAPE}[113;9uh`);
  assert.doesNotMatch(await terminal.shows("Best moves"), /kept/);
  before.players[0].helped = true;
  assert.deepEqual(recordOf(terminal), before);
});

test("a hint shows the best moves and their cost", async (t) => {
  const terminal = await open(t, TWO);
  terminal.press("h");
  await terminal.shows(
    /Best moves[\s\S]*Keep 2 3 4 5 +best[\s\S]*Keep 3 4 5 +-3\.99[\s\S]*Keeping 2 3 4 5 scores in/,
  );
});

test("the form asks for the rules, the number of players and their names", async (t) => {
  const terminal = await open(t, []);
  await terminal.shows(/Players +‹ +2/);
  terminal.press("Up", "Up", "Right", "Right", "Enter", "Enter");
  terminal.type("4\rQuentiné\x7f\r山田\r\r");
  terminal.press("Right");
  await terminal.shows("Bot: Novice");
  terminal.press("Enter");
  await terminal.shows(/Yatzy +Round 1 of 15/);
  const { players } = recordOf(terminal);
  assert.deepEqual(
    players.map((player) => player.pseudo),
    ["Quentin", "山田", "Player 3", "Novice"],
  );
  assert.equal(players[3].bot, "novice");
});

test("leaving the form leaves no file", async (t) => {
  const terminal = await open(t, []);
  terminal.press("Escape");
  await terminal.restored();
  assert.deepEqual([await terminal.exitStatus(), readdirSync(terminal.cwd)], [0, []]);
});

test("yams alone offers the unfinished game", async (t) => {
  const terminal = openTerminal(t, [], { cwd: play(TWO, [...inOrder(2), "keep"]).cwd });
  await terminal.shows("Léa and Basile, round 3 of 13");
  terminal.press("Enter");
  await terminal.shows(/Round 3 of 13[\s\S]*1 roll left/);
});

test("four cards of fifteen boxes, the dice and a hint fit 80×24, in French", async (t) => {
  const players = ["--players", "Léa,Basile,Zoé,Mamie"];
  const terminal = await open(t, [...players, "--rules", "yatzy", "--lang", "fr"]);
  terminal.press("c");
  const screen = await terminal.shows(/Meilleurs coups[\s\S]*meilleur/);
  assert.equal(screen.match(/ \+\d+ +· +· +·$/gm).length, 15);
  assert.match(screen, /Léa +Basile +Zoé +Mamie[\s\S]*Total( +0){4}[\s\S]*q quitter/);
});

test("many cards scroll, and follow the turn", async (t) => {
  const names = Array.from({ length: 16 }, (_, i) => `P${i + 1}`).join();
  const terminal = await resume(t, ["--players", names], Array(9).fill("score chance"));
  await terminal.shows(/8–11\/16 › +P8 +P9 +P10 +P11\n/);
  terminal.press(...Array(9).fill("Right"));
  await terminal.shows(/P13 +P14 +P15 +P16\n/);
  terminal.press("Left");
  await terminal.shows(/12–15\/16/);
  terminal.press("1");
  await terminal.shows(/8–11\/16/);
});

test("it follows a resize, and takes no move while the terminal is too small", async (t) => {
  const terminal = await open(t, ["--players", "Ada,Bob,Cyd,Dan,Eve,Fay,Gus"]);
  terminal.resize(40, 12);
  await terminal.shows(/too small[\s\S]*40×12[\s\S]*60×20/);
  terminal.press("Space");
  terminal.press("q");
  await terminal.restored();
  assert.equal(recordOf(terminal).pending.rolls.length, 1);

  const grown = await open(t, ["--resume", "game.json"], { cwd: terminal.cwd });
  assert.doesNotMatch(grown.screen(), /Fay +Gus/);
  grown.resize(130, 40);
  await grown.shows(/Ada +Bob +Cyd +Dan +Eve +Fay +Gus\n([^\n]*\n){25,}[^\n]*q quit/);
});

test("names in any script line up, and their control characters are not obeyed", async (t) => {
  const terminal = await open(t, ["--players", `山田,Zoe\u0301,a${ESCAPE}[2Jb`]);
  const screen = await terminal.shows(/Total( +0){3}/);
  assert.ok(
    screen.includes(`${" ".repeat(8)}山田${" ".repeat(9)}Zoe\u0301${" ".repeat(6)}a�[2Jb\n`),
    screen,
  );
});

test("LC_ALL=C gets ASCII alone", async (t) => {
  const terminal = await open(t, [...TWO, "--lang", "fr"], { env: { LC_ALL: "C" } });
  terminal.type("é");
  const screen = await terminal.shows("garde ");
  assert.match(screen, /Lea joue[\s\S]*\+-----\+ #=====#[\s\S]*\|o {3}o\|[\s\S]*Carre/);
  assert.match(screen, /^[ -~\n]+$/);
});

test("a UTF-8 locale that is not installed still gets drawn dice", async (t) => {
  await (await open(t, TWO, { env: { LANG: "xx_XX.UTF-8" } })).shows(/Léa to play[\s\S]*●/);
});

test("NO_COLOR gets no colour", async (t) => {
  const colour = new RegExp(`${ESCAPE}\\[(\\d+;)*[34][0-8]\\b`);
  assert.match((await open(t, TWO)).screen({ colours: true }), colour);
  const plain = await open(t, TWO, { env: { NO_COLOR: "1" } });
  assert.doesNotMatch(plain.screen({ colours: true }), colour);
});

for (const [what, args, env] of [
  ["--plain", ["--plain"], {}],
  ["a dumb terminal", [], { TERM: "dumb" }],
  ["an unknown terminal", [], { TERM: "no-such-terminal" }],
]) {
  test(`${what} gets the game by lines`, async (t) => {
    const terminal = openTerminal(t, [...TWO, ...args], { env });
    await terminal.shows(/Dice: 2 2 3 4 5[\s\S]*\n>/);
    terminal.press("C-d");
    assert.equal(await terminal.exitStatus(), 0);
  });
}

test("real dice are typed or clicked, and can be corrected", async (t) => {
  const terminal = await open(t, ["--players", "Léa", "--dice", "manual"]);
  terminal.type("3336\x7f5\r");
  await terminal.shows("It takes five dice");
  await terminal.click("[5]");
  await terminal.shows(/▸ Full house +\+25/);
  terminal.press("Enter");
  await terminal.shows("Round 2 of 13");
  assert.deepEqual(turnsOf(recordOf(terminal))[0].dice, [3, 3, 3, 5, 5]);
});

test("a bot can be followed as it plays by itself", async (t) => {
  const terminal = await open(t, ["--players", "bot:expert,Léa", "--seed", "1"]);
  await terminal.shows(/Léa to play[\s\S]*Expert scores \d+ in/);
  assert.equal(turnsOf(recordOf(terminal)).length, 1);
});

test("a key skips the wait for bots", async (t) => {
  // At their own pace, these would take several minutes.
  const terminal = await open(t, ["--players", Array(4).fill("bot:casual").join()]);
  terminal.press("x");
  await terminal.shows("Game over");
});

test("a failed save interrupts the game once, and stays in the title", async (t) => {
  const cwd = newFolder();
  mkdirSync(join(cwd, "stick"));
  const terminal = openTerminal(t, [...TWO, "--out", "stick/game.json"], { cwd });
  await terminal.shows("2 rolls left");
  rmSync(join(cwd, "stick"), { recursive: true });
  terminal.press("Space");
  await terminal.shows("The game could not be saved in stick/game.json");
  terminal.press("Enter", "Space");
  await terminal.shows(/SAVE FAILED[\s\S]*no rolls left[\s\S]*Choose a box/);
  terminal.press("q");
  assert.equal(await terminal.exitStatus(), 1);
  await terminal.shows("yams --resume /");
});

test("the end shows the ranking, then the file, and offers the review", async (t) => {
  const terminal = await resume(t, TWO, inOrder(13).slice(0, -1), { height: 60 });
  terminal.press("Enter");
  await terminal.shows(/Game over[\s\S]*wins with[\s\S]*★ +1\. /);
  terminal.press("u");
  await terminal.shows("Round 13 of 13");
  terminal.press("Enter", "x", "Enter");
  await terminal.shows(/wins with[\s\S]*yams open game\.json[\s\S]*Review the game.*\[y\/N\]/);
  terminal.type("y\r");
  await terminal.shows(/\[y\/N\] y[\s\S]*[Ll]uck/);
  await terminal.restored();
  assert.equal(await terminal.exitStatus(), 0);
  assert.equal(reportOn(join(terminal.cwd, "game.json")).finished, true);
});

const signal = (name) => async (terminal) => process.kill(await terminal.pid(), name);
const key = (name) => (terminal) => terminal.press(name);

for (const [way, leave, status] of [
  ["q", key("q"), 0],
  ["Ctrl-D", key("C-d"), 0],
  ["Ctrl-C", key("C-c"), 130],
  ["Ctrl-\\", key("C-\\"), 131],
  ["SIGHUP", signal("SIGHUP"), 129],
  ["SIGTERM", signal("SIGTERM"), 143],
  ["a crash", signal("SIGABRT"), 134],
]) {
  test(`${way} restores the terminal, and the game is saved`, async (t) => {
    const terminal = await open(t, TWO);
    terminal.press("Space");
    await terminal.shows("1 roll left");
    await leave(terminal);
    await terminal.restored();
    assert.equal(await terminal.exitStatus(), status);
    assert.equal(recordOf(terminal).pending.rolls.length, 2);
  });
}

test("closing the terminal ends the program", async (t) => {
  const terminal = await open(t, TWO);
  const stat = `/proc/${await terminal.pid()}/stat`;
  assert.ok(existsSync(stat));
  terminal.close();
  await until(() => {
    try {
      return readFileSync(stat, "utf8").includes(") Z ");
    } catch {
      return true;
    }
  });
  assert.equal(reportOn(join(terminal.cwd, "game.json")).verdict, "valid");
});
