// Odds, reasons and the chance to win, in advise and in the review.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { loadModule } from "../released/calls.mjs";
import { fixture, newFolder, readJson, shared, withShared, yams } from "./support/yams.mjs";

const GAME = fixture("records/format-1-yams.json");
const json = (...args) => JSON.parse(yams([...args, "--json"]).stdout);

function playedBy(players, rules = "yams") {
  const out = join(newFolder(), "game.json");
  yams(["play", "--players", players.join(), "--rules", rules, "--seed", "3", "--out", out]);
  return out;
}

test("each option says what it makes, and the bonus where that is exact", () => {
  const { options, reason } = json("advise", "--open", "grande", "--dice", "23455");
  assert.deepEqual(Object.keys(options[0].makes), ["grande"]);
  assert.ok(Math.abs(options[0].makes.grande - 5 / 9) < 1e-6);
  assert.equal(options[0].bonus, 0);
  assert.match(reason, /^Keeping 2 3 4 5 .* 56% of the time/);

  const [learned] = json("advise", "--rules", "famille-3", "--dice", "33356").options;
  assert.ok(learned.makes["nombre3@1"] > 0);
  assert.equal(learned.bonus, undefined);
});

test("advise goes back to any roll of a record, as the module does", async () => {
  const module = await loadModule();
  const record = JSON.stringify(readJson(GAME));
  const turn = json("review", GAME).players[1].decisions.filter(({ round }) => round === 12);
  assert.ok(turn.length > 0);
  for (const { roll, choice, played, cost, winCost } of turn) {
    const advice = json("advise", GAME, "--round", "12", "--player", "basile", "--roll", `${roll}`);
    const own = advice.options.find(({ label }) => label === played.label);
    assert.ok(Math.abs(own.cost - cost) < 1e-6);
    assert.ok(
      Math.abs(Math.max(...advice.options.map(({ win }) => win)) - own.win - winCost) < 2e-5,
    );
    const inModule = module.call("advise", { record, decision: { player: 2, round: 12, choice } });
    assert.deepEqual(
      inModule.options.map(({ action }) => action),
      advice.options.map(({ action }) => action),
    );
  }
  assert.match(yams(["advise", GAME, "--round", "12", "--player", "2"]).stdout, /\* was played/);
});

test("a turn that the record does not have is refused, with the cause", () => {
  const unfinished = fixture("records/format-1-unfinished.json");
  for (const [args, cause] of [
    [["advise", GAME, "--round", "3"], /--player.*Léa and Basile/],
    [["advise", GAME, "--round", "3", "--player", "Zoé"], /Léa and Basile/],
    [["advise", GAME, "--round", "14", "--player", "1"], /--round/],
    [["advise", unfinished, "--round", "13", "--player", "1"], /has not played that round/],
    [["advise", "--dice", "11111", "--round", "1"], /goes with a file/],
    [["review", GAME, "--player", "Zoé"], /Léa and Basile/],
  ]) {
    const { status, stderr } = yams(args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("review --player is that player's alone", () => {
  const { players, costliest } = json("review", GAME, "--player", "Basile");
  assert.deepEqual(
    players.map(({ id }) => id),
    [2],
  );
  assert.deepEqual(
    costliest.map(({ player }) => player),
    [2, 2, 2],
  );
  assert.doesNotMatch(yams(["review", GAME, "--player", "Basile"]).stdout, /Round \d+, Léa/);
});

test("the review's summary fits 24 lines of 80 columns", () => {
  const novices = (count) => Array(count).fill("bot:novice");
  for (const file of [
    GAME,
    playedBy(novices(5)),
    playedBy(novices(16)),
    playedBy(novices(2), "famille-3"),
  ]) {
    for (const lang of ["en", "fr"]) {
      const lines = yams(["review", file, "--brief", "--lang", lang]).stdout.split("\n");
      assert.ok(lines.length <= 24, lines.join("\n"));
      for (const line of lines) assert.ok(line.length <= 80, line);
    }
  }
});

test("the move that keeps the only winning box is a play to win", withShared, () => {
  const file = join(shared, "faults/winning-move-called-blunder.json");
  const { players, costliest } = json("review", file);
  const decision = players[1].decisions.findLast(({ round }) => round === 12);
  assert.deepEqual([decision.grade, decision.playToWin, decision.winCost], ["blunder", true, 0]);
  assert.match(decision.comment, /^A play to win/);
  assert.ok(costliest.every(({ player }) => player === 1));
  assert.doesNotMatch(yams(["review", file, "--player", "2"]).stdout, /Blunder +-/);
});

test("a hint gives its reason, and marks its player as helped", () => {
  const out = join(newFolder(), "game.json");
  const { stdout } = yams(["play", "--players", "Léa,Tom", "--seed", "5", "--out", out], {
    input: "score chance\nhint\n",
  });
  assert.match(stdout, /% of the time|kept for later|chance of the bonus/);
  assert.deepEqual(
    readJson(out).players.map(({ helped }) => helped),
    [undefined, true],
  );
  assert.deepEqual(json("verify", out).findings, []);
});
