import assert from "node:assert/strict";
import { test } from "node:test";
import { yams } from "./support/yams.mjs";

const EMPTY_ROWS = "/0 0 0 0/0 0 0 0/0 0 0 0";

function json(...args) {
  const { status, stdout, stderr } = yams(["2048", ...args, "--json"]);
  assert.deepEqual([status, stderr], [0, ""]);
  return JSON.parse(stdout);
}

const slide = (board, direction) => json("slide", "--board", board, "--dir", direction);
const autoplay = (...args) => json("autoplay", "--nodes", "2000", ...args);

function assertRefused(args, message) {
  const { status, stdout, stderr } = yams(["2048", ...args]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, message);
}

test("slide gives the board before any new tile", () => {
  assert.deepEqual(slide("8 8 16 0/0 0 0 0/0 0 0 0/0 0 0 2", "left"), {
    board: [
      [16, 16, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [2, 0, 0, 0],
    ],
    gained: 16,
    moved: true,
    won: false,
    over: false,
  });
});

test("slide tells a blocked move, a win and the end apart", () => {
  const state = ({ moved, won, over }) => [moved, won, over];
  assert.deepEqual(state(slide("8 4 4 2/0 2 2 0/0 0 0 0/0 0 0 0", "up")), [false, false, false]);
  assert.deepEqual(state(slide("1024 1024/2 4", "right")), [true, true, false]);
  assert.deepEqual(state(slide("2 4/4 2", "down")), [false, false, true]);
});

test("slide merges tiles of 131072 on 5×5", () => {
  const result = slide(`131072 0 0 0 131072${"/0 0 0 0 0".repeat(4)}`, "right");
  assert.deepEqual([result.board[0], result.gained], [[0, 0, 0, 0, 262144], 262144]);
});

test("slide draws the board, in both languages", () => {
  const args = ["2048", "slide", "--board", "64 64/0 2", "--dir", "left"];
  assert.equal(yams(args).stdout, "128   0\n  2   0\nPoints gained: 128.\n");
  assert.match(yams([...args, "--lang", "fr"]).stdout, /Points gagnés\u00A0: 128\./);
});

test("a wrong board is refused, with the cause", () => {
  for (const command of [["slide", "--dir", "left"], ["hint"]]) {
    assertRefused([...command, "--board", "2 0 0/0 0 0"], /--board: The board is not square/);
    assertRefused([...command, "--board", "2 0/3 0"], /Row 2 holds "3", which is no tile/);
    assertRefused(
      [...command, "--board", "2 0/3 0", "--lang", "fr"],
      /ligne 2 contient «\u00A03\u00A0»/,
    );
    assertRefused(
      [...command, "--board", Array(17).fill("0").join("/")],
      /17 rows, but needs 2 to 16/,
    );
    assertRefused(command, /--board is missing/);
  }
  assertRefused(["slide", "--board", "2 0/0 0", "--dir", "back"], /left, right, up, down/);
  assertRefused(["hint", "--board", "0 0/0 0"], /no tile to move/);
});

test("hint gives the only move, or none when the game is over", () => {
  const args = ["2048", "hint", "--board", `2 4 8 16${EMPTY_ROWS}`];
  assert.equal(json(...args.slice(1)).move, "down");
  assert.equal(yams(args).stdout, "Hint: down.\n");
  assert.equal(yams([...args, "--lang", "fr"]).stdout, "Conseil\u00A0: bas.\n");
  assert.equal(json("hint", "--board", "2 4/4 2").move, null);
  assert.match(yams(["2048", "hint", "--board", "2 4/4 2"]).stdout, /^Game over/);
});

test("hint looks further with more nodes", () => {
  const board = "4096 2048 1024 512/64 128 256 8/2 4 2 0/0 2 0 0";
  const steps = (nodes) => json("hint", "--board", board, "--nodes", nodes).steps;
  assert.ok(steps("500000") > steps("500"));
});

test("autoplay reports the share of games that reach each tile", () => {
  const result = autoplay("--games", "3", "--seed", "1");
  assert.equal(result.games, 3);
  assert.ok(result.ms_per_move > 0);
  assert.ok(result.reached["2048"] > 0);
  const shares = Object.values(result.reached);
  assert.deepEqual(
    shares,
    [...shares].sort((a, b) => b - a),
  );
  for (const tile of ["2048", "4096", "8192", "16384", "32768"]) {
    const [low, high] = result.intervals[tile];
    assert.ok(low < high && low <= result.reached[tile] && result.reached[tile] <= high, tile);
  }
});

test("autoplay plays the same games from a seed, on any number of threads", () => {
  const games = (seed, threads) => {
    const result = autoplay("--games", "4", "--until", "512", "--seed", seed, "--threads", threads);
    return [result.moves, result.nodes, result.mean_score];
  };
  assert.deepEqual(games("7", "1"), games("7", "3"));
  assert.notDeepEqual(games("7", "1"), games("8", "1"));
});

test("autoplay stops at --until, and prints a table in both languages", () => {
  const args = ["2048", "autoplay", "--games", "2", "--seed", "1", "--until", "64"];
  assert.match(
    yams(args).stdout,
    /^2 games with seed 1: .*\n.*\n +64 +100\.0% +34\.2 to 100\.0\n$/,
  );
  assert.match(yams([...args, "--lang", "fr"]).stdout, /^2 parties .*\n.*\n +64 +100,0\u00A0% /);
});

test("autoplay refuses a wrong number, with the option's name", () => {
  for (const [option, value] of [
    ["--games", "0"],
    ["--nodes", "-5"],
    ["--nodes", "many"],
    ["--until", "100"],
    ["--until", "4"],
  ]) {
    assertRefused(["autoplay", option, value], new RegExp(option));
  }
});
