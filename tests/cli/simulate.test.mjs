import assert from "node:assert/strict";
import { test } from "node:test";
import { openTerminal } from "./support/terminal.mjs";
import { yams } from "./support/yams.mjs";

const run = (line) => yams(["simulate", ...line.split(" ")]);
const results = (line) => JSON.parse(run(`${line} --json`).stdout);

test("the same seed gives the same result with any number of threads", () => {
  const line = "--players bot:champion,bot:casual --games 131 --seed 7";
  const alone = results(`${line} --threads 1`);
  assert.deepEqual(results(`${line} --threads 5`), alone);
  assert.equal(alone.games, 131);
  assert.equal(alone.players[0].wins + alone.players[1].wins + alone.ties, 131);
});

test("a run without a seed tells the one that repeats it", () => {
  const line = "--players bot:novice --games 200";
  const first = results(line);
  assert.notEqual(results(line).seed, first.seed);
  assert.deepEqual(results(`${line} --seed ${first.seed}`), first);
});

test("the expert's mean is the solver's value under every rule set", () => {
  for (const [rules, value] of Object.entries({ yams: 237.03, yahtzee: 254.59, yatzy: 248.44 })) {
    const [expert] = results(
      `--players bot:expert --rules ${rules} --games 10000 --seed 1`,
    ).players;
    assert.ok(expert.meanMargin > 0.5 && expert.meanMargin < 1.5);
    assert.ok(Math.abs(expert.mean - value) < 2 * expert.meanMargin, `${rules}: ${expert.mean}`);
  }
});

test("one game has no interval", () => {
  const line = "--players bot:expert,bot:novice --games 1";
  const [{ meanMargin, shareMargin }] = results(line).players;
  assert.deepEqual([meanMargin, shareMargin], [null, null]);
  assert.doesNotMatch(run(line).stdout, /±|nan/);
});

test("the histogram is for a terminal only", async (t) => {
  const line = "--players bot:expert,bot:novice --games 500 --seed 1";
  const { stdout, stderr } = run(line);
  assert.match(stdout, /Expert +\d+\.\d\d ± \d\.\d\d/);
  assert.doesNotMatch(stdout, /█/);
  assert.equal(stderr, "");

  const terminal = openTerminal(t, ["simulate", ...line.split(" ")], { height: 40 });
  await terminal.shows(/240-259 +█+/);
});

test("a wrong call names its cause", () => {
  for (const [line, cause] of [
    ["--players Léa,bot:expert", /"Léa" is not a bot/],
    ["--players bot:wizard", /wizard.*bot:champion/],
    [`--players ${Array(17).fill("bot:novice")}`, /1 to 16/],
    ["--games 0", /--games/],
  ]) {
    const { status, stderr } = run(line);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
