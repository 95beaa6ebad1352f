// Hints, bots and reviews under rules that have no exact table.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadModule } from "../released/calls.mjs";
import { openTerminal } from "./support/terminal.mjs";
import { newFolder, yams } from "./support/yams.mjs";

const SMALL = {
  format: 1,
  name: "Small",
  boxes: [{ id: "full", needs: ["aaabb"], points: 25 }],
  columns: [{ kind: "first-roll" }, { kind: "called", times: 2 }],
};
const rulesFile = join(newFolder(), "small.json");
writeFileSync(rulesFile, JSON.stringify(SMALL));

const cache = newFolder();
const env = { XDG_CACHE_HOME: cache };
const run = (args, options) => yams(args, { env, ...options });
const json = (args, options) => JSON.parse(run([...args, "--json"], options).stdout);
const keptFile = () => join(cache, "yams", readdirSync(join(cache, "yams"))[0]);
const SOLVE = ["solve", "--rules", rulesFile];

test("what is learned is kept, and a damaged copy or a cache that fails only costs time", () => {
  assert.match(run(SOLVE).stdout, /about \d+\.\d points.*\nThis is an estimate, learned in/);
  assert.match(run(SOLVE).stdout, /from earlier learning/);
  const { expected, exact } = json(SOLVE);
  assert.equal(exact, false);

  const kept = readFileSync(keptFile());
  writeFileSync(keptFile(), kept.subarray(0, -9));
  assert.equal(json(SOLVE).expected, expected);
  assert.deepEqual(readFileSync(keptFile()), kept);
  assert.equal(readdirSync(join(cache, "yams")).length, 1);

  const blocked = run([...SOLVE, "--json"], { env: { XDG_CACHE_HOME: rulesFile } });
  assert.deepEqual([JSON.parse(blocked.stdout).expected, blocked.stderr], [expected, ""]);
});

test("presets and games between people learn nothing", () => {
  const cwd = newFolder();
  assert.match(yams(["solve", "--rules", "famille-5"], { cwd }).stdout, /from earlier learning/);
  const people = ["play", "--rules", rulesFile, "--players", "Léa,Zoé", "--seed", "1"];
  assert.equal(yams(people, { cwd, input: "score full@1\n" }).status, 0);
  assert.equal(existsSync(join(cwd, ".cache")), false);
});

test("advise names calls, strikes and columns, and marks its estimates", () => {
  const ask = (...more) => ["advise", "--rules", rulesFile, "--dice", "22335", ...more];
  const actions = (...more) => json(ask(...more)).options.map(({ action }) => action);
  assert.equal(actions("--open", "full@2")[0], "call full@2");
  assert.equal(actions("--open", "full", "--called", "full")[0], "keep 2233");
  assert.deepEqual(actions("--open", "full", "--rerolls", "0").sort(), [
    "strike full@1",
    "strike full@2",
  ]);
  assert.equal(json(ask()).exact, false);
  assert.match(run(ask()).stdout, /≈ \d+\.\d +≈ -\d[\s\S]*These are estimates/);

  for (const [more, message] of [
    [["--open", "full@3"], /--open.*column/],
    [["--upper", "3"], /--upper.*2 whole numbers/],
    [["--upper", "0,3"], /--upper.*Column 2/],
    [["--called", "full@1"], /--called.*called column/],
    [["--held", "full=25"], /--held.*not a score/],
  ]) {
    const { status, stderr } = run(ask(...more));
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("a score that a spread waits on counts in the points to come", () => {
  const ask = [
    "advise",
    "--rules",
    "famille",
    "--open",
    "moins",
    "--dice",
    "11223",
    "--rerolls",
    "0",
  ];
  assert.equal(json([...ask, "--held", "plus=24"]).options[0].expected, 15);
});

test("bots play it, and the module gives the same moves, review and statistics", async () => {
  const cwd = newFolder();
  const players = ["--players", "bot:champion,bot:novice", "--seed", "4", "--out", "game.json"];
  assert.equal(run(["play", "--rules", rulesFile, ...players], { cwd }).status, 0);
  const review = json(["review", "game.json"], { cwd });
  assert.deepEqual([review.exact, review.notes.map(({ code }) => code)], [false, ["estimated"]]);
  for (const { total, start, luck, lost } of review.players) {
    assert.ok(Math.abs(start + luck - lost - total) < 1e-6);
  }
  const stats = json(["stats", "game.json"], { cwd });
  assert.equal(stats.players[1].lost, review.players[1].lost);
  assert.equal(stats.notes[0].code, "estimated");

  const module = await loadModule();
  const record = readFileSync(join(cwd, "game.json"), "utf8");
  const [{ rules, key, shipped }] = module.call("toLearn", { record }).needed;
  assert.deepEqual([join(cache, "yams", `${key}.weights`), shipped], [keptFile(), null]);
  assert.equal(module.call("setWeights", { rules, base64: "eWFtcw==" }).accepted, false);
  while (!module.call("learn", { rules }).done);
  assert.equal(module.call("getWeights", { rules }).base64, readFileSync(keptFile(), "base64"));
  assert.deepEqual(module.call("toLearn", { record }).needed, []);
  assert.deepEqual(module.call("review", { record }), review);
  for (const { position, played, cost } of review.players[1].decisions) {
    assert.equal(module.call("grade", { position, move: played }).cost, cost);
  }
});

test("in full screen a hint waits for the learning, and a bot calls", async (t) => {
  const game = ["--rules", rulesFile, "--players", "Léa,bot:expert", "--seed", "1"];
  const terminal = openTerminal(t, [...game, "--out", "game.json"]);
  await terminal.shows("h hint");
  terminal.press("h");
  await terminal.shows(/Best moves[\s\S]*≈ -\d/);
  terminal.press("Enter");
  await terminal.shows(/Expert calls/);
});
