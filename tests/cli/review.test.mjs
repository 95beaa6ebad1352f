import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadModule } from "../released/calls.mjs";
import { fixture, newFolder, readJson, shared, withShared, yams } from "./support/yams.mjs";

const frozen = (name) => fixture(`records/format-1-${name}.json`);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual}`);
const codes = (review) => review.notes.map(({ code }) => code);

function reviewOf(file) {
  const { status, stdout, stderr } = yams(["review", "--json", file]);
  assert.equal(status, 0, stderr);
  const review = JSON.parse(stdout);
  for (const { total, start, luck, lost, decisions } of review.players) {
    near(total, start + luck - lost);
    near(
      lost,
      decisions.reduce((sum, { cost }) => sum + cost, 0),
    );
  }
  return review;
}

/** A copy of the frozen game of Yam's, after `change`. */
function changed(change) {
  const record = readJson(frozen("yams"));
  change(record);
  const file = join(newFolder(), "game.json");
  writeFileSync(file, JSON.stringify(record));
  return file;
}

const dropRolls = (record) => {
  delete record.parameters.seed;
  for (const turn of record.rounds.flatMap(({ results }) => results)) delete turn.rolls;
};

test("a finished game has one decision for each roll, and the record's totals", () => {
  for (const name of ["yams", "yahtzee"]) {
    const record = readJson(frozen(name));
    const review = reviewOf(frozen(name));
    assert.deepEqual(codes(review), []);
    for (const [seat, player] of review.players.entries()) {
      assert.equal(player.id, seat + 1);
      assert.equal(player.total, record.final_result[seat].score);
      const rolls = record.rounds.flatMap(({ results }) => results[seat].rolls);
      assert.deepEqual(
        player.decisions.map(({ position }) => position.dice),
        rolls.map(({ dice }) => dice),
      );
    }
  }
});

test("a decision's position gives the same cost under advise", () => {
  const [{ position, played, cost }] = reviewOf(frozen("yams")).costliest;
  const { stdout } = yams([
    ...["advise", "--json", "--open", position.open.join(), "--dice", position.dice.join("")],
    ...["--upper", `${position.upper}`, "--rerolls", `${position.rerolls}`],
  ]);
  const isPlayed = ({ box, keep }) => box === played.box && `${keep}` === `${played.keep}`;
  near(JSON.parse(stdout).options.find(isPlayed).cost, cost);
});

test("the expert loses nothing, and the novice does", () => {
  const cwd = newFolder();
  yams(["play", "--players", "bot:expert,bot:novice", "--seed", "1", "--out", "g.json"], { cwd });
  const [expert, novice] = reviewOf(join(cwd, "g.json")).players;
  assert.equal(expert.lost, 0);
  assert.equal(expert.grades.best, expert.decisions.length);
  assert.ok(novice.lost > 10);
});

test("with only the last dice, it reviews the boxes and says so", () => {
  const review = reviewOf(changed(dropRolls));
  assert.deepEqual(codes(review), ["last-dice-only"]);
  assert.equal(review.players[0].decisions.length, 13);
  assert.ok(review.players[0].decisions.every(({ roll, played }) => roll === null && played.box));
});

test("an unfinished game is reviewed as far as it goes", () => {
  const review = reviewOf(frozen("unfinished"));
  assert.deepEqual(codes(review), ["unfinished"]);
  assert.equal(review.finished, false);
  assert.ok(review.players[0].total > review.players[0].scored);
});

test("a game with no turn yet has nothing to review", () => {
  const file = changed((record) => Object.assign(record, { rounds: [], final_result: [] }));
  assert.deepEqual(reviewOf(file).turns, []);
  assert.match(yams(["review", file]).stdout, /no turn to review/);
});

test("an invalid game is reviewed up to the first turn that cannot be replayed", () => {
  const review = reviewOf(
    changed(({ rounds }) => {
      rounds[4].results[1].challenge = rounds[0].results[1].challenge;
    }),
  );
  assert.equal(review.turns.length, 9);
  assert.deepEqual(codes(review), ["invalid"]);
  assert.match(review.notes[0].message, /Basile’s turn in round 5/);
});

test("a wrong score does not stop the review", () => {
  const review = reviewOf(
    changed(({ rounds }) => {
      rounds[4].results[1].score += 1;
    }),
  );
  assert.deepEqual(codes(review), ["invalid"]);
  assert.deepEqual(review.players, reviewOf(frozen("yams")).players);
});

test("the text names each grade in words, and fits 80 columns in both languages", () => {
  const file = changed((record) => {
    record.players[0].pseudo = `\u001b[31m${"Marie-Anne ".repeat(3)}`;
  });
  for (const [lang, blunder] of [
    ["en", /Blunder +-\d+\.\d\d {2}best: /],
    ["fr", /Gaffe +-\d+,\d\d {2}mieux\u00A0: /],
  ]) {
    const { stdout } = yams(["review", file, "--lang", lang]);
    assert.match(stdout, blunder);
    assert.ok(!stdout.includes("\u001b"));
    for (const line of stdout.split("\n")) assert.ok(line.length <= 80, line);
  }
});

test("--brief leads with the headline", () => {
  const { stdout } = yams(["review", "--brief", frozen("yams")]);
  assert.ok(stdout.replaceAll("\n", " ").startsWith(reviewOf(frozen("yams")).headline));
});

test("a file that cannot be read is an error", () => {
  const { status, stdout, stderr } = yams(["review", "-"], { input: "{ oops" });
  assert.equal(status, 2);
  assert.equal(stdout, "");
  assert.match(stderr, /JSON/);
});

test("the records of other programs keep the identity", withShared, () => {
  const folder = join(shared, "records");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const { stdout } = yams(["verify", "--json", ...names], { cwd: folder });
  const reports = stdout.trim().split("\n").map(JSON.parse);
  const valid = reports.filter(({ verdict, finished }) => verdict === "valid" && finished);
  assert.ok(valid.length > 0);
  for (const { file, players } of valid) {
    const totals = (all) => all.map(({ total }) => total);
    assert.deepEqual(totals(reviewOf(join(folder, file)).players), totals(players));
  }
});

test("a game of an export is reviewed, and an export of several says what it is", async () => {
  const all = fixture("browser/export-1.json");
  const real = fixture("records/format-1-real-dice.json");
  const expected = yams(["review", real, "--json"]).stdout;
  assert.equal(yams(["review", `${all}#1`, "--json"]).stdout, expected);
  for (const command of ["review", "advise"]) {
    const { status, stderr } = yams([command, all]);
    assert.equal(status, 2);
    assert.match(stderr, /holds 2 games.*export-1\.json#2/s);
  }

  const module = await loadModule();
  const record = JSON.stringify({ format: 1, games: [readJson(real)] });
  assert.deepEqual(module.call("review", { record }), JSON.parse(expected));
  const advice = JSON.parse(yams(["advise", real, "--json"]).stdout);
  assert.deepEqual(module.call("advise", { record }), advice);
  assert.throws(() => module.call("review", { record: JSON.stringify(readJson(all)) }), /My games/);
});

test("the module refuses a move that it cannot read alike, to grade it or to play it", async () => {
  const module = await loadModule();
  const record = JSON.stringify(readJson(frozen("unfinished")));
  const refusal = (call, move) => {
    try {
      return module.call(call, { record, move });
    } catch (error) {
      return error.message;
    }
  };
  for (const move of [{ keep: [9] }, { keep: [1, 1, 1, 1, 1, 1] }, { box: "none" }]) {
    assert.equal(refusal("grade", move), refusal("play", move));
  }
  assert.match(refusal("grade", { undo: true }), /not allowed/);
});
