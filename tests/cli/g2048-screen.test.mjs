import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { newPlayer, ONE_MERGE_LEFT, WIN_AND_BLOCK } from "./support/g2048.mjs";
import { openTerminal, until } from "./support/terminal.mjs";

async function open(t, args, { player = newPlayer(), ready = /Score/, ...options } = {}) {
  const terminal = openTerminal(t, ["2048", ...args], { cwd: player.home, ...options });
  await terminal.shows(ready);
  return { terminal, player };
}

const movesOn = (screen) => Number(screen.match(/(\d+) moves?/)[1]);
const backgroundsOn = (terminal) => new Set(terminal.screen({ colours: true }).match(/48;5;\d+/g));

test("the arrows, WASD, ZQSD and hjkl all slide, and every move is saved", async (t) => {
  const { terminal, player } = await open(t, ["--size", "8", "--seed", "1"]);
  terminal.press("Up", "Left", "Down", "Right", ..."wasdzqsdkhjlWASD");
  await terminal.shows("20 moves");
  assert.equal(player.saved().moves, "ULDR".repeat(5));
});

test("the same keys slide on a Russian, a Ukrainian and a Greek keyboard", async (t) => {
  const { terminal, player } = await open(t, ["--size", "8", "--seed", "1"]);
  terminal.type("цфывЦФІВςασδ");
  await terminal.shows("12 moves");
  assert.equal(player.saved().moves, "ULDR".repeat(3));
});

test("a win is shown until the next move", async (t) => {
  const { terminal } = await open(t, ["--load", WIN_AND_BLOCK]);
  terminal.press("Right");
  const moves = movesOn(await terminal.shows("you win! You may go on"));
  terminal.press("Up");
  await terminal.shows(new RegExp(`^(?!.*win).* ${moves + 1} moves.*quit`, "s"));
});

for (const key of ["x", "Escape", "C-d"]) {
  test(`${key} quits and restores the terminal`, async (t) => {
    const { terminal } = await open(t, []);
    terminal.press(key);
    assert.equal(await terminal.exitStatus(), 0);
    await terminal.restored();
    await terminal.shows("The game is saved");
  });
}

test("each tile has its colour, and NO_COLOR leaves the numbers", async (t) => {
  const { terminal } = await open(t, ["--load", WIN_AND_BLOCK], { ready: "quit" });
  // Six kinds of tile, the tray and the title bar.
  assert.equal(backgroundsOn(terminal).size, 8);
  const plain = await open(t, ["--load", WIN_AND_BLOCK], { env: { NO_COLOR: "1" } });
  await plain.terminal.shows(/16 +1024 +1024 +8/);
  assert.equal(backgroundsOn(plain.terminal).size, 0);
});

test("under LC_ALL=C the screen is ASCII", async (t) => {
  const env = { LC_ALL: "C" };
  const { terminal } = await open(t, ["--size", "5", "--lang", "fr"], { env });
  assert.match(await terminal.shows("quitter"), /^[\n -~]*$/);
});

test("a win is announced even when the new tile blocks the board, and undo takes it back", async (t) => {
  const { terminal } = await open(t, ["--load", WIN_AND_BLOCK]);
  terminal.press("Left");
  await terminal.shows(/Score 20360 \+2048.*you win! Game over/s);
  terminal.press("u");
  assert.doesNotMatch(await terminal.shows(/Score 18312 .* Best 20360.*1024 +1024/s), /win/);
});

test("the hint names a move and plays none; a click on its key asks for it", async (t) => {
  const { terminal, player } = await open(t, ["--load", ONE_MERGE_LEFT]);
  await terminal.click("hint");
  await terminal.shows(/Hint: (up|down)/);
  assert.equal(player.saved().score, 1744);
});

test("any key stops autoplay, and does nothing else", async (t) => {
  const { terminal, player } = await open(t, []);
  for (const key of ["x", "n", "Tab"]) {
    const before = player.saved().moves.length;
    terminal.press("p");
    await until(() => player.saved().moves.length >= before + 3);
    await terminal.shows("Any key stops it");
    terminal.press(key);
    await until(() => !terminal.screen().includes("Any key"));
    const stoppedAt = player.saved().moves.length;
    assert.ok(stoppedAt >= before + 3);
    terminal.press("i");
    assert.equal(movesOn(await terminal.shows("Hint:")), stoppedAt);
  }
});

test("a held key that stops autoplay does nothing else", async (t) => {
  const { terminal, player } = await open(t, ["--size", "8", "--seed", "1"]);
  for (const key of "nxu") {
    const before = player.saved().moves.length;
    terminal.press("p");
    await until(() => player.saved().moves.length >= before + 2);
    terminal.type(`${key.repeat(30)}i`);
    assert.ok(movesOn(await terminal.shows("Hint:")) >= before + 2);
    assert.equal(player.saved().seed, "1");
  }
});

test("a held command acts once, and a held undo repeats", async (t) => {
  const { terminal, player } = await open(t, ["--load", ONE_MERGE_LEFT]);
  terminal.type("uuuunnnnbbbb????");
  await terminal.shows("How to play");
  assert.equal(player.saved().moves.length, 173);
});

test("n and b swap games; + and - change the size", async (t) => {
  const { terminal } = await open(t, ["--load", ONE_MERGE_LEFT]);
  terminal.press("n");
  await terminal.shows(/Score 0 .*kept as the previous game/s);
  terminal.press("b");
  await terminal.shows("Score 1744");
  terminal.press("+");
  await terminal.shows(/5×5.*Score 0 .*Best 0/s);
  terminal.press("-");
  await terminal.shows("Score 1744");
});

test("every size fits 80×24", async (t) => {
  const { terminal } = await open(t, ["--size", "2"]);
  for (let size = 2; size <= 16; size++) {
    await terminal.shows(`${size}×${size}`);
    await until(() => terminal.screen().match(/·/g)?.length === size * size - 2);
    terminal.press("+");
  }
  await terminal.shows("Grids go from 2×2 to 16×16");
});

test("a grid too large for the terminal is said so, and no move is made blind", async (t) => {
  const options = { width: 60, height: 20, ready: "too small" };
  const { terminal, player } = await open(t, ["--size", "16"], options);
  await terminal.shows(/60×20.*79×22/s);
  terminal.press("Left", "Up", "p", "-");
  await terminal.shows("74×21");
  assert.ok(!existsSync(player.file("waiting-16")));
  terminal.resize(74, 21);
  await terminal.shows(/15×15 +0 moves/);
});

test("a damaged save is told in a dialog", async (t) => {
  const player = newPlayer();
  player.play(["--load", ONE_MERGE_LEFT]);
  writeFileSync(player.file("game"), "{");
  const { terminal } = await open(t, [], { player, ready: "Damaged save" });
  terminal.press("Enter");
  await terminal.shows(/Score 0 .*Best 1744/);
});

test("the help lists the keys, in French too", async (t) => {
  const { terminal } = await open(t, ["--lang", "fr"]);
  terminal.press("?");
  await terminal.shows(/Comment jouer.*ZQSD.*Échap.*fermer/s);
});

test("in plain mode at a terminal, Enter stops autoplay", async (t) => {
  const { terminal, player } = await open(t, ["--plain", "--size", "8"]);
  terminal.type("autoplay\r");
  await until(() => player.saved().moves.length > 0);
  terminal.press("Enter");
  await terminal.shows(/Enter stops it.*Moves: [1-9]/s);
});
