import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { lastPosition, newPlayer, ONE_MERGE_LEFT, WIN_AND_BLOCK } from "./support/g2048.mjs";
import { openTerminal, until } from "./support/terminal.mjs";
import { environment, fixture, program, readJson } from "./support/yams.mjs";

const SHORT_GAME = ["new", "autoplay 2"];

function emptyFolder() {
  const player = newPlayer();
  mkdirSync(dirname(player.file("game")), { recursive: true });
  return player;
}

function withFrozenHistory() {
  const player = emptyFolder();
  copyFileSync(fixture("g2048/history-v1.json"), player.file("history"));
  return player;
}

test("a long game outlasts short ones, at its size and at another", () => {
  const player = newPlayer();
  const lines = [...SHORT_GAME, "size 5", ...Array(12).fill(SHORT_GAME).flat()];
  assert.match(player.play(["--load", ONE_MERGE_LEFT], lines).stderr, /history is full/);
  assert.match(player.play([], ["history"]).stdout, /^ +11 +4×4 +1744 +128 +177 {2}best score$/m);
  assert.equal(lastPosition(player.play([], ["resume 11"])).score, 1744);
});

test("previous keeps a finished game", () => {
  const player = newPlayer();
  player.play(["--load", ONE_MERGE_LEFT]);
  const result = player.play(["--load", WIN_AND_BLOCK], ["left", "previous", "history"]);
  assert.match(result.stdout, /1 +4×4 +20360 +2048 +\d+ {2}best score {2}finished/);
  assert.equal(lastPosition(player.play([], ["previous"])).score, 20360);
});

test("an empty history and a wrong number are explained, and change nothing", () => {
  const result = newPlayer().play([], ["autoplay 3", "history", "resume 1", "resume", "board"]);
  assert.match(result.stdout, /history is empty/);
  assert.match(result.stderr, /no such game.*give its number/s);
  assert.equal(lastPosition(result).moves, 3);
});

test("every game of version 1 of the history resumes", () => {
  const { games } = readJson(fixture("g2048/history-v1.json"));
  for (const [index, game] of games.entries()) {
    const { board, score, moves } = lastPosition(
      withFrozenHistory().play([], [`resume ${index + 1}`]),
    );
    assert.deepEqual([board.length, score, moves], [game.size, game.score, game.moves.length]);
  }
});

test("a folder from before the history opens whole", () => {
  const player = emptyFolder();
  for (const [key, text] of Object.entries(readJson(fixture("g2048/browser-storage-v1.json")))) {
    writeFileSync(player.file(key.replace("yams.2048.", "")), text);
  }
  const { stdout } = player.play([], ["new", "size 3", "history"]);
  assert.match(stdout, /Best: 20312.*Score: 100 .*1 +4×4 +1744 .*2 +4×4 +18312 /s);
});

test("a terminal that plays erases no game while another changes size", async (t) => {
  const player = newPlayer();
  player.play(["--size", "7"], ["autoplay 3"]);
  player.play(["--size", "8"], ["autoplay 3"]);
  const seeds = [player.saved("waiting-7").seed, player.saved().seed];
  const child = spawn(program, ["2048"], { env: environment(player.home) });
  t.after(() => child.kill("SIGKILL"));
  child.stdout.resume();
  child.stderr.resume();
  child.stdin.write("left\nup\nright\ndown\n".repeat(200));
  await until(() => player.saved().moves.length > 3);
  player.play([], Array(20).fill(["size 7", "size 8"]).flat());
  child.kill("SIGTERM");
  await once(child, "exit");
  assert.deepEqual([player.saved("waiting-7").seed, player.saved().seed], seeds);
});

test("the full screen lists the history, and a key or a click resumes a game", async (t) => {
  const player = withFrozenHistory();
  const terminal = openTerminal(t, ["2048"], { cwd: player.home });
  await terminal.click("history");
  await terminal.shows(/History +1\/3/);
  terminal.press("Up", "Down", "Down", "Down");
  await terminal.shows("3/3");
  terminal.press("Enter");
  await terminal.shows("Score 1744");
  terminal.press("g");
  await terminal.click("finished");
  await terminal.shows(/2×2.*Game over/s);
});
