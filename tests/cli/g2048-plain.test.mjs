import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  lastPosition,
  newPlayer,
  ONE_MERGE_LEFT,
  positionsIn,
  WIN_AND_BLOCK,
} from "./support/g2048.mjs";
import { until } from "./support/terminal.mjs";
import { environment, fixture, newFolder, program, readJson } from "./support/yams.mjs";

const RECORD = fixture("records/format-1-real-dice.json");
const ROUND = ["left", "down", "right", "up"];
const OPENING = [...ROUND, ...ROUND, ...ROUND];

/** A player with a game in progress, and where it stands. */
function midGame() {
  const player = newPlayer();
  const position = lastPosition(player.play(["--plain", "--seed", "1"], OPENING));
  assert.ok(position.score > 0);
  return { player, position };
}

test("a game of any size starts with two tiles", () => {
  for (const size of [2, 4, 16]) {
    const { board } = lastPosition(newPlayer().play(["--size", `${size}`]));
    assert.deepEqual([board.length, board[0].length], [size, size]);
    assert.match(board.flat().filter(Boolean).join(" "), /^[24] [24]$/);
  }
});

test("the end of input saves, and the game resumes, even from the line that began it", () => {
  const { player, position } = midGame();
  for (const args of [[], ["--seed", "1"], ["--size", "4"]]) {
    const result = player.play(args);
    assert.deepEqual([result.status, result.stderr], [0, ""]);
    assert.deepEqual(lastPosition(result), position);
  }
});

test("saves go under XDG_DATA_HOME", () => {
  const data = newFolder();
  newPlayer().play([], ROUND, { env: { XDG_DATA_HOME: data } });
  assert.notEqual(readJson(join(data, "yams/2048/game.json")).moves, "");
});

test("nothing after quit is played", () => {
  assert.equal(lastPosition(newPlayer().play([], ["quit", ...ROUND])).moves, 0);
});

test("undo reaches the start across runs, and the same moves bring the same tiles", () => {
  const { player, position } = midGame();
  const undone = player.play([], Array(position.moves + 1).fill("undo"));
  assert.match(undone.stderr, /no move to undo/);
  assert.deepEqual(
    lastPosition(undone).board,
    lastPosition(newPlayer().play(["--seed", "1"])).board,
  );
  assert.equal(lastPosition(undone).best, position.score);
  assert.deepEqual(lastPosition(player.play([], OPENING)), position);
});

test("a full board with one merge left is not over, and a blocked move adds no tile", () => {
  const result = newPlayer().play(["--load", ONE_MERGE_LEFT], ["left", "hint", "board"]);
  const [before, after] = positionsIn(result.stdout);
  assert.deepEqual(after, before);
  assert.match(result.stderr, /No tile can move that way/);
  assert.match(result.stdout, /Hint: (up|down)\./);
  assert.doesNotMatch(result.stdout, /Game over/);
});

test("a win is announced even when the new tile blocks the board", () => {
  const { stdout } = newPlayer().play(["--load", WIN_AND_BLOCK], ["left"]);
  assert.match(stdout, /you win! Game over/);
});

test("after a win, which is said once, the game goes on", () => {
  const result = newPlayer().play(["--load", WIN_AND_BLOCK], ["right", "autoplay 1"]);
  assert.equal(result.stdout.match(/you win! You may go on/g).length, 1);
  assert.equal(lastPosition(result).moves, readJson(WIN_AND_BLOCK).moves.length + 2);
});

test("autoplay plays so many moves, or to the end", () => {
  assert.equal(lastPosition(newPlayer().play([], ["autoplay 7"])).moves, 7);
  assert.match(newPlayer().play(["--size", "2"], ["autoplay"]).stdout, /Game over/);
});

test("French words work, and a wrong line costs nothing", () => {
  const { position } = midGame();
  const french = ["GAUCHE", "bas", "droite", "haut"];
  const wrong = ["", "sideways\x1b[2J", "undo 3", "size 17", "size", "autoplay -1"];
  const result = newPlayer().play(["--seed", "1"], [...french, ...wrong, ...french, ...french]);
  assert.deepEqual(lastPosition(result), position);
  assert.match(
    result.stderr,
    /Unknown command: "sideways.*"undo 3".*from 2 to 16.*number of moves/s,
  );
  assert.ok(!result.stderr.includes("\x1b"));
  assert.match(newPlayer().play(["--lang", "fr"], ["aide"]).stdout, /Record\u00A0: 0.*précédente/s);
});

test("each size keeps its game and its best score", () => {
  const { player, position } = midGame();
  const larger = player.play(["--size", "5"]);
  assert.match(larger.stderr, /4×4 game waits/);
  assert.equal(lastPosition(larger).best, 0);
  assert.equal(lastPosition(player.play([])).board.length, 5);
  assert.deepEqual(lastPosition(player.play([], ["size 4"])), position);
});

for (const args of [["--new"], ["--seed", "2"], ["--load", ONE_MERGE_LEFT]]) {
  test(`${args[0]} keeps the game in progress, and says so`, () => {
    const { player, position } = midGame();
    const result = player.play(args);
    assert.notDeepEqual(lastPosition(result).board, position.board);
    assert.match(result.stderr, /kept as the previous game/);
    assert.deepEqual(lastPosition(player.play([], ["previous"])).board, position.board);
  });
}

test("a damaged save is set aside with a message, and the best score survives", () => {
  const { player, position } = midGame();
  const damaged = readFileSync(player.file("game")).subarray(0, 60);
  writeFileSync(player.file("game"), damaged);
  const result = player.play([]);
  assert.equal(result.status, 0);
  assert.match(result.stderr, /damaged.*not valid JSON.*damaged-1\.json/);
  assert.deepEqual(readFileSync(player.file("damaged-1")), damaged);
  assert.deepEqual([lastPosition(result).moves, lastPosition(result).best], [0, position.score]);
  assert.equal(player.play([]).stderr, "");
});

test("an exported game loads elsewhere", () => {
  const { player, position } = midGame();
  assert.equal(player.play(["--export", "out.json"]).status, 0);
  const file = join(player.home, "out.json");
  assert.equal(player.play(["--export", "-"]).stdout, readFileSync(file, "utf8"));
  assert.deepEqual(lastPosition(newPlayer().play(["--load", file])), position);
});

test("an export keeps a copy of any other game, but not of its own earlier state", () => {
  for (const other of [RECORD, ONE_MERGE_LEFT]) {
    const { player } = midGame();
    writeFileSync(join(player.home, "game.json"), readFileSync(other));
    assert.match(player.play(["--export", "game.json"]).stderr, /game-old\.json/);
    player.play([], ROUND);
    player.play(["--export", "game.json"]);
    const files = readdirSync(player.home).filter((name) => name.startsWith("game"));
    assert.deepEqual(files.sort(), ["game-old.json", "game.json"]);
    assert.deepEqual(readFileSync(join(player.home, "game-old.json")), readFileSync(other));
    assert.deepEqual(readJson(join(player.home, "game.json")), player.saved());
  }
});

test("another of our files is refused with what it is, and where it opens", () => {
  const player = newPlayer();
  writeFileSync(join(player.home, "other.json"), '{"name":"left-pad"}');
  for (const [file, message] of [
    [RECORD, /a game of Yam.s.*yams show/],
    [fixture("browser/export-1.json"), /games of Yam.s.*My games/],
    [fixture("server/schema-1.db"), /database.*yams serve/],
    [fixture("g2048/best-v1.json"), /best scores of 2048/],
    [fixture("g2048/history-v1.json"), /history of 2048/],
    ["other.json", /not a 2048 save/],
  ]) {
    const result = player.play(["--load", file]);
    assert.equal(result.status, 2);
    assert.match(result.stderr, message);
  }
});

test("there is nothing to export before the first move", () => {
  const player = newPlayer();
  const result = player.play(["--export", "out.json"]);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /no game to export/);
  assert.ok(!existsSync(join(player.home, "out.json")));
});

test("a wrong call or a forged score is refused, and changes no save", () => {
  const { player } = midGame();
  const before = player.saved();
  writeFileSync(join(player.home, "forged.json"), JSON.stringify({ ...before, score: 99999 }));
  for (const [args, cause] of [
    [["--load", "forged.json"], /claims a score of 99999/],
    [["--load", "missing.json"], /missing\.json: no such file/],
    [["--load", ONE_MERGE_LEFT, "--size", "5"], /--size.*--load/],
    [["--new", "--size", "1"], /--size/],
    [["--size", "17"], /--size/],
  ]) {
    const result = player.play(args);
    assert.equal(result.status, 2);
    assert.match(result.stderr, cause);
    assert.deepEqual(player.saved(), before);
  }
});

test("a save that cannot be read is not overwritten", () => {
  const player = newPlayer();
  mkdirSync(player.file("game"), { recursive: true });
  const result = player.play([], ROUND);
  assert.equal(result.status, 2);
  assert.match(result.stderr, /game\.json: it is a folder/);
});

test("where nothing can be saved, the game goes on and says so once", () => {
  const player = newPlayer();
  writeFileSync(join(player.home, ".local"), "");
  const result = player.play([], ROUND);
  assert.equal(result.status, 1);
  assert.equal(result.stderr.match(/not saved/g).length, 1);
  assert.ok(lastPosition(result).moves > 0);
});

function startPlaying(t, player, args) {
  const child = spawn(program, ["2048", ...args], { env: environment(player.home) });
  child.stdout.resume();
  t.after(() => child.kill("SIGKILL"));
  return child;
}

const movesSaved = (player) => (existsSync(player.file("game")) ? player.saved().moves.length : 0);

test("a kill in the middle of play leaves a sound save", async (t) => {
  const player = newPlayer();
  const child = startPlaying(t, player, ["--size", "8"]);
  child.stdin.write("autoplay\n");
  await until(() => movesSaved(player) >= 20);
  child.kill("SIGKILL");
  await once(child, "exit");
  const result = player.play([]);
  assert.equal(result.stderr, "");
  assert.ok(lastPosition(result).moves >= 20);
});

test("two consoles share one game, and neither erases the other's moves", async (t) => {
  const player = newPlayer();
  const child = startPlaying(t, player, []);
  child.stdin.write("autoplay 2\n");
  await until(() => movesSaved(player) === 2);
  player.play([], ["autoplay 5"]);
  child.stdin.end("autoplay 1\n");
  await once(child, "exit");
  assert.equal(movesSaved(player), 8);
});

test("a console keeps what another has played at another size", async (t) => {
  const player = newPlayer();
  const child = startPlaying(t, player, []);
  child.stdin.write("autoplay 2\n");
  await until(() => movesSaved(player) === 2);
  player.play([], ["size 5", "autoplay 60", "size 4"]);
  const { best } = player.saved("best");
  child.stdin.end("size 5\nautoplay 1\n");
  await once(child, "exit");
  assert.equal(movesSaved(player), 61);
  assert.ok(player.saved("best").best[5] >= best[5]);
});

test("saves of a newer format are left as they are, and the game says that it is not saved", () => {
  const { player } = midGame();
  const newer = { ...player.saved(), version: 2 };
  writeFileSync(player.file("game"), JSON.stringify(newer));
  const result = player.play([], ROUND);
  assert.equal(result.status, 1);
  assert.equal(result.stderr.match(/not saved.*newer yams/g).length, 1);
  assert.deepEqual(player.saved(), newer);
  assert.match(player.play(["--export", "-"]).stderr, /version 2/);
});

test("an export changes no save", () => {
  const { player } = midGame();
  const before = player.saved();
  for (const [args, status] of [
    [["--size", "7"], 1],
    [["--new"], 2],
    [["--seed", "5"], 2],
  ]) {
    assert.equal(player.play(["--export", "-", ...args]).status, status);
    assert.deepEqual(player.saved(), before);
  }
});
