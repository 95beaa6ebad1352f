// Saving and resuming a console game.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inOrder, lines, play, reportOn, startPlain, TWO, turnsOf } from "./support/games.mjs";
import { until } from "./support/terminal.mjs";
import { environment, fixture, newFolder, program, readJson, yams } from "./support/yams.mjs";

const INTO_GAME = [...TWO, "--out", "game.json"];
const RESUME = ["--resume", "game.json"];
const textOf = (...path) => readFileSync(join(...path), "utf8");
const recordIn = (cwd, name = "game.json") => readJson(join(cwd, name));

function folderWith(text) {
  const cwd = newFolder();
  writeFileSync(join(cwd, "game.json"), text);
  return cwd;
}

test("the default name is safe, and never that of another game", () => {
  const cwd = newFolder();
  const args = ["--players", `../Léa,$(rm *),山田,${"x".repeat(300)}`];
  for (const input of [lines("score chance"), "", ""]) yams(args, { cwd, input });
  const names = readdirSync(cwd).map((name) => name.replace(/\d{4}-\d\d-\d\d/, "DATE"));
  const stem = `yams-DATE-lea-rm-山田-${"x".repeat(16)}`;
  assert.deepEqual(names.sort(), [`${stem}-2.json`, `${stem}-3.json`, `${stem}.json`]);
  assert.equal(turnsOf(recordIn(cwd, readdirSync(cwd).sort()[2])).length, 1);
});

test("every roll and every turn is on the disk before the next command", async (t) => {
  const game = await startPlain(t, INTO_GAME);
  assert.equal(recordIn(game.cwd).pending.rolls.length, 1);
  await game.send("keep 22");
  assert.equal(recordIn(game.cwd).pending.rolls.length, 2);
  await game.send("score chance");
  assert.equal(turnsOf(recordIn(game.cwd)).length, 1);
  assert.deepEqual(readdirSync(game.cwd), ["game.json"]);
});

for (const signal of ["SIGKILL", "SIGINT", "SIGHUP", "SIGTERM"]) {
  test(`after ${signal}, resuming neither loses nor grants a roll`, async (t) => {
    const game = await startPlain(t, INTO_GAME);
    await game.send("score chance", "keep");
    game.child.kill(signal);
    assert.deepEqual(await game.ended, [null, signal]);
    assert.equal(game.stdout.includes("yams --resume game.json"), signal !== "SIGKILL");

    const { stderr } = yams(RESUME, { cwd: game.cwd, input: lines("keep", "keep", "score 1") });
    assert.match(stderr, /No rolls left/);
    const unbroken = play(TWO, ["score chance", "keep", "keep", "score 1"]);
    assert.deepEqual(recordIn(game.cwd).rounds, unbroken.record.rounds);
  });
}

test("a reader, or kill -9, in the midst of saving always finds a whole record", async (t) => {
  const game = await startPlain(t, INTO_GAME);
  await game.send(...inOrder(12));
  game.child.stdin.on("error", () => {}).write(lines("score 13", "undo").repeat(100_000));
  game.child.stdout.removeAllListeners("data").resume();
  let changes = 0;
  let last = 0;
  await until(() => {
    for (let i = 0; i < 200; i++) {
      const turns = turnsOf(recordIn(game.cwd)).length;
      if (turns !== last) changes++;
      last = turns;
    }
    return changes > 20;
  });
  game.child.kill("SIGKILL");
  await game.ended;
  assert.equal(reportOn(join(game.cwd, "game.json")).verdict, "valid");
});

test("a game that cannot be saved does not begin", () => {
  for (const [out, reason] of [
    ["/dev/full", /disk is full/],
    ["nowhere/game.json", /no such file or folder/],
    [".", /it is a folder/],
  ]) {
    const { status, stdout, stderr } = yams([...TWO, "--out", out]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, reason);
  }
});

test("a failed save is said at once, and a spare file holds the game until it mends", async (t) => {
  const cwd = newFolder();
  const spare = join(cwd, ".local/share/yams/game.json");
  mkdirSync(join(cwd, "stick"));
  const game = await startPlain(t, [...TWO, "--out", "stick/game.json"], { cwd });
  rmSync(join(cwd, "stick"), { recursive: true });
  await game.send("score chance", "score chance");
  await until(() => /could not be saved in stick.game\.json: no such.* kept in /.test(game.stderr));
  assert.equal(turnsOf(readJson(spare)).length, 2);

  mkdirSync(join(cwd, "stick"));
  await game.send("score 1");
  await until(() => game.stderr.includes("saved in stick/game.json again"));
  assert.equal(turnsOf(recordIn(cwd, "stick/game.json")).length, 3);
  assert.ok(!existsSync(spare));
});

test("where no file can grow, the last save stays whole and the game is printed", () => {
  const cwd = newFolder();
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 2; exec "$@"', "sh", program, ...INTO_GAME],
    { cwd, env: environment(cwd, { TMPDIR: cwd }), input: lines(inOrder(13)), encoding: "utf8" },
  );
  assert.equal(status, 1);
  assert.match(stderr, /could not be saved in game\.json: the file size limit/);
  assert.equal(reportOn(join(cwd, "game.json")).verdict, "valid");
  assert.equal(turnsOf(JSON.parse(stdout.slice(stdout.indexOf("\n{")))).length, 26);
});

test("--out keeps the game that was there under another name, and says so", () => {
  const first = play(TWO, ["score chance"]);
  const before = textOf(first.path);
  const second = play(["--players", "Zoé"], [], { cwd: first.cwd });
  assert.match(second.stderr, /game\.json held before is kept in game-old\.json/);
  assert.equal(second.record.players[0].pseudo, "Zoé");
  play(TWO, [], { cwd: first.cwd });
  assert.equal(textOf(first.cwd, "game-old.json"), before);
  assert.equal(recordIn(first.cwd, "game-old-2.json").players[0].pseudo, "Zoé");
});

test("--out leaves alone a file that is no record, and takes an empty one", () => {
  const cwd = folderWith("my notes");
  const { status, stderr } = yams(INTO_GAME, { cwd });
  assert.deepEqual([status, textOf(cwd, "game.json")], [2, "my notes"]);
  assert.match(stderr, /not a game’s record/);
  const empty = play(TWO, [], { cwd: folderWith("") });
  assert.deepEqual([empty.status, readdirSync(empty.cwd)], [0, ["game.json"]]);
});

test("a link stays a link", () => {
  const { cwd } = play(TWO);
  symlinkSync("game.json", join(cwd, "link.json"));
  yams(["--resume", "link.json"], { cwd, input: lines("score chance") });
  assert.ok(lstatSync(join(cwd, "link.json")).isSymbolicLink());
  assert.equal(turnsOf(recordIn(cwd)).length, 1);
});

test("two consoles on one file do not write over each other", async (t) => {
  const first = await startPlain(t, INTO_GAME);
  yams(RESUME, { cwd: first.cwd, input: lines("score petite") });
  await first.send("score chance");
  await until(() => first.stderr.includes("now saved in game-2.json"));
  const boxIn = (name) => turnsOf(recordIn(first.cwd, name))[0].challenge;
  assert.deepEqual([boxIn("game.json"), boxIn("game-2.json")], ["petite", "chance"]);
});

test("--resume with --out goes on in the other file", () => {
  const { cwd, path } = play(TWO, ["score chance"]);
  const before = textOf(path);
  yams([...RESUME, "--out", "copy.json"], { cwd, input: lines("score 1") });
  assert.deepEqual([textOf(path), turnsOf(recordIn(cwd, "copy.json")).length], [before, 2]);
});

test("--resume takes the flags that began the game, and refuses any that would change it", () => {
  const { cwd } = play(TWO);
  assert.equal(yams([...INTO_GAME, ...RESUME], { cwd, input: lines("score 1") }).status, 0);
  for (const flag of ["--players=Zoé", "--seed=2", "--rules=yatzy", "--dice=manual"]) {
    const { status, stderr } = yams([...RESUME, flag], { cwd, input: lines("score 1") });
    assert.equal(status, 2);
    assert.ok(stderr.includes(`${flag.split("=")[0]}: the saved game says otherwise`), stderr);
  }
  assert.deepEqual([readdirSync(cwd), turnsOf(recordIn(cwd)).length], [["game.json"], 1]);
});

test("the frozen unfinished game goes on", () => {
  const cwd = folderWith(textOf(fixture("records/format-1-unfinished.json")));
  const before = turnsOf(recordIn(cwd));
  yams(RESUME, { cwd, input: lines(inOrder(15, 1)) });
  assert.ok(turnsOf(recordIn(cwd)).length > before.length);
  assert.deepEqual(turnsOf(recordIn(cwd)).slice(0, before.length), before);
  assert.deepEqual(readdirSync(cwd), ["game.json"]);
});

test("a record that is missing, unreadable, invalid or finished is left as it is", () => {
  assert.equal(yams(RESUME).status, 2);
  const { record } = play(TWO, ["score chance"]);
  record.rounds[0].results[0].score = 30;
  for (const [text, status, reason] of [
    ["not JSON", 2, /game\.json/],
    [JSON.stringify(record), 1, /not valid.* worth 16, not 30.*yams export/],
    [textOf(fixture("records/format-1-yams.json")), 0, /already over/],
  ]) {
    const cwd = folderWith(text);
    const result = yams(RESUME, { cwd, input: lines("undo", "score 1") });
    assert.deepEqual([result.status, textOf(cwd, "game.json")], [status, text]);
    assert.match(result.stderr, reason);
  }
});

test("another program's game goes on with real dice, and its own file is kept", () => {
  const foreign = JSON.stringify({
    parameters: { code: "club", date: "2026-12-24", place: "Lyon" },
    players: [{ id: 1, pseudo: "Léa" }],
    rounds: [
      { id: 1, results: [{ id_player: 1, dice: [1, 2, 3, 4, 5], challenge: "grande", score: 40 }] },
    ],
    final_result: [],
  });
  const cwd = folderWith(foreign);
  yams(RESUME, { cwd });
  assert.deepEqual([readdirSync(cwd), textOf(cwd, "game.json")], [["game.json"], foreign]);
  const { stderr } = yams(RESUME, { cwd, input: lines("dice 33555", "score full") });
  assert.match(stderr, /^[^\n]+kept in game-old\.json\.\n$/);
  assert.equal(textOf(cwd, "game-old.json"), foreign);
  assert.equal(reportOn(join(cwd, "game.json")).players[0].total, 65);
});

test("yams alone offers the unfinished game that was played last", () => {
  const { cwd, path } = play(TWO, inOrder(2));
  yams(["--players", "Zoé", "--out", "older.json"], { cwd });
  utimesSync(join(cwd, "older.json"), 1, 1);
  writeFileSync(join(cwd, "done.json"), textOf(fixture("records/format-1-yams.json")));
  writeFileSync(join(cwd, "package.json"), "{}");
  const { stdout } = yams([], { cwd, input: lines("y", "score chance") });
  assert.match(stdout, /^game\.json holds an unfinished game:\nLéa and Basile, round 3 of 13/);
  assert.equal(turnsOf(readJson(path)).length, 5);
});

test("a no, or a script that expects no offer, leaves that game alone", () => {
  for (const input of [lines("n", "1", "Zoé", "score 1"), lines("1", "Zoé", "score 1")]) {
    const { cwd, path } = play(TWO);
    const before = textOf(path);
    yams([], { cwd, input });
    assert.equal(textOf(path), before);
    const created = readdirSync(cwd).find((name) => name.endsWith("-zoe.json"));
    assert.equal(turnsOf(recordIn(cwd, created)).length, 1);
  }
});
