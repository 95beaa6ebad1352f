// yams train, yams daily and yams progress.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openTerminal } from "./support/terminal.mjs";
import { fixture, newFolder, readJson, yams } from "./support/yams.mjs";

const GAME = fixture("records/format-1-yams.json");
const EVERY_BOX = Array.from({ length: 13 }, (_, line) => `score ${line + 1}\n`).join("");

/** A home of its own, which may already hold a training. */
function trainee(stored) {
  const cwd = newFolder();
  const folder = join(cwd, ".local/share/yams");
  const file = join(folder, "training.json");
  mkdirSync(folder, { recursive: true });
  if (stored) writeFileSync(file, stored);
  return { cwd, folder, file, run: (args, input) => yams(args, { cwd, input }) };
}

const FROZEN = readFileSync(fixture("training/format-1.json"), "utf8");

test("a stored drill comes back, and its answer shows only after a try", () => {
  const { run, file } = trainee(FROZEN);
  const unanswered = run(["train"], "hint\nkeep 66\nquit\n");
  assert.match(unanswered.stdout, /One of your mistakes.*Dice: 2 3 4 5 5/s);
  assert.match(unanswered.stderr, /not allowed/);
  assert.doesNotMatch(unanswered.stdout, /Keep 2 3 4 5|best/);
  assert.equal(readFileSync(file, "utf8"), FROZEN);

  assert.match(run(["train"], "keep 2345\n").stdout, /Solved. It comes back in 7 days.*56%/s);
  const { format, tried, solved, drills, dailies } = readJson(file);
  assert.deepEqual([format, tried, solved, drills[0].run, dailies.length], [1, 6, 4, 2, 2]);
  assert.match(run(["train"]).stdout, /^\nA new puzzle/);
});

test("the mistakes of this folder's games become drills", () => {
  const { run, cwd, file } = trainee();
  copyFileSync(GAME, join(cwd, "game.json"));
  const [worst] = JSON.parse(run(["review", GAME, "--player", "Léa", "--json"]).stdout).costliest;
  const { stdout } = run(["train", "--player", "léa"], "score chance\nscore yams\n");
  assert.match(stdout, /One of your mistakes/);
  assert.ok(stdout.includes(worst.position.dice.join(" ")));
  assert.ok(readJson(file).drills.length > 0);
  assert.match(run(["train", "--player", "Zoé"]).stderr, /no finished game .* Zoé/);
});

test("a theme gives puzzles under any rules, the same for one seed", () => {
  const { run } = trainee();
  for (const rules of ["yatzy", "famille-3"]) {
    const args = ["train", "--theme", "strikes", "--rules", rules, "--seed", "1"];
    assert.match(run(args).stdout, /What to strike.*Dice: /s);
    assert.equal(run(args).stdout, run(args).stdout);
  }
});

test("a damaged training is kept in a copy, and a newer one is left alone", () => {
  const damaged = trainee(FROZEN.slice(0, 90));
  assert.equal(damaged.run(["train", "--seed", "1"], "keep\nscore chance\n").status, 0);
  assert.equal(
    readFileSync(join(damaged.folder, "training-old.json"), "utf8"),
    FROZEN.slice(0, 90),
  );

  const newer = trainee('{"format": 2}');
  assert.match(newer.run(["train"], "keep\n").stderr, /newer yams/);
  assert.equal(readFileSync(newer.file, "utf8"), '{"format": 2}');
});

test("the daily game has the same dice for all, no help, and one try", () => {
  const [one, other] = [trainee(), trainee()];
  const begun = one.run(["daily", "--player", "Léa"], "score 1\nhint\nundo\n");
  assert.equal(begun.stderr.match(/no hint and no undo/g).length, 2);
  assert.equal(one.run(["daily", "--json"]).status, 1);
  const ended = one.run(["daily"], EVERY_BOX).stdout;
  other.run(["daily"], EVERY_BOX);

  const result = JSON.parse(one.run(["daily", "--json"]).stdout);
  assert.deepEqual(JSON.parse(other.run(["daily", "--json"]).stdout), result);
  assert.ok(result.expert > result.total && result.lost > 50 && result.streak === 1);
  assert.ok(ended.endsWith(`${result.lines}\n`));
  assert.equal(one.run(["daily"], EVERY_BOX).stdout.trim(), result.lines);
  assert.equal(readdirSync(join(one.folder, "daily")).length, 1);
});

test("a daily game that was stored is still one", () => {
  const { stderr } = yams(["play", "--resume", "game.json"], {
    cwd: withCopy(fixture("records/format-1-daily.json"), (record) => {
      record.rounds.length = 1;
      record.final_result = [];
    }),
    input: "undo\n",
  });
  assert.match(stderr, /The daily game has no hint/);
});

function withCopy(path, change) {
  const [folder, record] = [newFolder(), readJson(path)];
  change(record);
  writeFileSync(join(folder, "game.json"), JSON.stringify(record));
  return folder;
}

test("the full-screen daily game offers no hint and no undo", async (t) => {
  assert.doesNotMatch(await openTerminal(t, ["daily"]).shows("quit"), /hint|undo/);
});

test("progress leaves out a helped game, and leads to the drills", () => {
  const [{ lost, luck }] = JSON.parse(yams(["review", GAME, "--json"]).stdout).players;
  const progressIn = (cwd) =>
    JSON.parse(yams(["progress", "--player", "Léa", "--json"], { cwd }).stdout);
  const cwd = withCopy(GAME, () => {});
  const [own] = progressIn(cwd).byRules;
  assert.deepEqual([own.games.length, own.lost, own.luck], [1, lost, luck]);
  assert.ok(Math.abs(own.themes.reduce((sum, theme) => sum + theme.lost, 0) - lost) < 1e-6);
  assert.match(yams(["progress"], { cwd }).stdout, /Improver.*train --theme/s);

  const helped = progressIn(
    withCopy(GAME, ({ players }) => Object.assign(players[0], { helped: true })),
  );
  assert.deepEqual([helped.byRules, helped.helped], [[], 1]);
});
