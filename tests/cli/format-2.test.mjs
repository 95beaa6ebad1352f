// Records of house rules and columns, through each command that reads one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { save } from "./support/records.mjs";
import { serverFor, start } from "./support/server.mjs";
import { fixture, newFolder, program, readJson, root, yams } from "./support/yams.mjs";

/** Five columns, finished: Léa 342, Basile 361. */
const columns = fixture("records/format-2-columns.json");

function edited(edit) {
  const record = readJson(columns);
  edit(record, record.parameters.rules);
  return record;
}

const widest = (text) => Math.max(...text.split("\n").map((line) => [...line].length));

test("verify adds up the columns, each multiplied", () => {
  const { verdict, winners, players } = JSON.parse(yams(["verify", "--json", columns]).stdout);
  assert.deepEqual(
    [verdict, winners, players[0]],
    ["valid", [2], { id: 1, pseudo: "Léa", upper: 210, bonus: 73, total: 342 }],
  );
});

test("a file of rules is not taken for a broken record", () => {
  const { status, stdout } = yams(["verify", fixture("rules/format-1.json")]);
  assert.equal(status, 2);
  assert.match(stdout, /This is a file of rules, not a game/);
});

test("the schema holds format 2 to its limits, and format 1 to its own fields", () => {
  const fits = new Ajv().compile(readJson(join(root, "docs/record.schema.json")));
  assert.ok(fits(readJson(columns)), JSON.stringify(fits.errors));
  for (const edit of [
    (record) => Object.assign(record.parameters, { format: 1 }),
    (record) => Object.assign(record.parameters, { format: 1, rules: "yams" }),
    (record) => Object.assign(record.rounds[0].results[0], { column: 7 }),
    (_, rules) => Object.assign(rules.columns[0], { kind: "sideways" }),
    (_, rules) => Object.assign(rules.boxes[2], { pays: 3 }),
  ]) {
    assert.ok(!fits(edited(edit)), String(edit));
  }
});

test("show prints five columns within 80, whatever the labels", () => {
  const { stdout } = yams(["show", columns]);
  assert.match(stdout, /^Mardi soir, mardi, 2026-12-22\n/);
  assert.match(stdout, /1 Down +2 Up +3 First roll +4 Dry +5 Called\n/);
  assert.match(stdout, /\nMinus +\d+ +\d+ +x 30 +\d+ +\d+\n/);
  assert.match(stdout, /Multiplier +×1 +×1 +×3 +×2 +×1\n/);
  assert.match(stdout, /\nTotal +342\n.*\nTotal +361\nx: a struck box\n/s);

  const wordy = save(
    edited((_, rules) => Object.assign(rules.boxes[2], { label: "é".repeat(100) })),
  );
  for (const file of [columns, wordy]) {
    assert.ok(widest(yams(["show", file, "--lang", "fr"]).stdout) <= 80);
  }
});

test("show --round names the column and the strike", () => {
  const { id } = readJson(columns).rounds.find(({ results: [turn] }) => turn.struck && turn.score);
  assert.match(yams(["show", columns, "--round", `${id}`]).stdout, /Minus, column 3: 30, struck\n/);
});

test("a spreadsheet gets the columns and strikes, and labels as text", () => {
  const file = save(edited((_, rules) => Object.assign(rules.boxes[2], { label: '=1+1,"a"' })));
  const { stdout } = yams(["export", file, "--to", "csv"]);
  assert.match(stdout, /,Die 5,Box,Column,Struck,Points,Extras,Bonus,Total\r\n/);
  assert.match(stdout, /,"Minus",3,1,30,/);
  assert.ok(stdout.includes(`,"'=1+1,""a""",1,0,`));
  assert.match(stdout, /,73,342\r\n45,"Basile",.*,56,361\r\n$/);
});

test("export mends a score and keeps the rest", () => {
  const file = save(edited((record) => Object.assign(record.rounds[44].results[1], { score: 99 })));
  assert.equal(yams(["export", file]).stdout, readFileSync(columns, "utf8"));
});

test("statistics keep rules apart by what they play, not by their name", () => {
  const another = (id, edit) =>
    save(
      edited((record, rules) => {
        record.parameters.id = id;
        edit(rules);
      }),
    );
  const files = [
    another("a", (rules) => Object.assign(rules.bonus, { points: 0 })),
    columns,
    another("b", (rules) => Object.assign(rules, { name: "Tuesday" })),
  ];
  const cwd = newFolder();
  const { byRules, notes } = JSON.parse(yams(["stats", "--json", ...files], { cwd }).stdout);
  assert.deepEqual(
    byRules.map(({ label, games, players: [léa] }) => [label, games, léa.mean === 342]),
    [
      ["Mardi soir", 2, true],
      ["Mardi soir (2)", 1, false],
    ],
  );
  assert.deepEqual(
    notes.map(({ code }) => code),
    ["recomputed", "estimated", "mixed-rules"],
  );
  assert.match(
    yams(["stats", ...files], { cwd }).stdout,
    /\nMardi soir: 2 finished games\n.*\nBasile .*\nLéa +2 +0 +684 +342\.0/,
  );
});

test("the server stores it, serves its every round, and refuses bad rules", async (t) => {
  const server = await serverFor(t);
  const { status } = await start(program, ["upload", columns, "--server", server.url]).ended;
  assert.equal(status, 0);
  const again = await server.upload(readFileSync(columns));
  assert.deepEqual([again.status, again.json().verdict], [200, "valid"]);
  const part = async (name) => (await server.send(`/api/games/${again.json().id}/${name}`)).json();
  const record = readJson(columns);
  assert.deepEqual(await part("parameters"), record.parameters);
  assert.deepEqual(await part("rounds/45"), record.rounds[44]);
  assert.deepEqual(await part("final-result"), record.final_result);

  const bad = await server.upload(
    JSON.stringify(edited((_, rules) => rules.boxes.push({ id: "plus" }))),
  );
  assert.deepEqual([bad.status, bad.json().error.code], [400, "bad-rules"]);
});
