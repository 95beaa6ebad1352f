import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { game, miscounted, renamed, save } from "./support/records.mjs";
import { fixture, newFolder, root, yams } from "./support/yams.mjs";

const reports = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

test("a valid record gets its winner and totals", () => {
  const result = yams(["verify", "--json", game]);
  assert.equal(result.status, 0);
  const [report] = reports(result);
  assert.deepEqual([report.file, report.verdict, report.finished], [game, "valid", true]);
  assert.deepEqual([report.winners, report.findings], [[2], []]);
  assert.deepEqual(
    report.players.map(({ pseudo, bonus, total }) => [pseudo, bonus, total]),
    [
      ["Léa", 0, 162],
      ["Basile", 35, 245],
    ],
  );
});

test("a changed score is found at its turn, in either language", () => {
  const path = save(miscounted());
  const result = yams(["verify", path, "--json"]);
  assert.equal(result.status, 1);
  const [{ message, right, ...finding }] = reports(result)[0].findings;
  assert.deepEqual(finding, {
    level: "error",
    code: "wrong-score",
    path: "/rounds/6/results/0/score",
    round: 7,
    player: 1,
    claimed: 99,
  });
  assert.match(message, new RegExp(`^Round 7, Léa: .* is worth ${right}, not 99`));
  assert.match(
    yams(["verify", path], { env: { LANG: "fr_FR.UTF-8" } }).stdout,
    /Tour 7, Léa\u00A0: /,
  );
});

test("files, folders and standard input end with a count, and the highest status", () => {
  const folder = newFolder();
  mkdirSync(join(folder, "old"));
  save(miscounted(), "old/A.JSON", folder);
  save("not a record", "notes.txt", folder);
  const result = yams(["verify", folder, "-", "absent.json"], { input: readFileSync(game) });
  assert.equal(result.status, 2);
  assert.match(result.stdout, /no such file.*\[not-found\]/);
  assert.match(result.stdout, /\n3 files: 1 valid, 1 invalid, 1 unreadable\.\n$/);
});

test("a folder with no records and an endless stream are refused", () => {
  const result = yams(["verify", "--json", newFolder(), "/dev/zero"]);
  assert.deepEqual(
    reports(result).map(({ findings }) => findings[0].code),
    ["not-found", "too-large"],
  );
});

test("not-json shows the line with a caret under the place", () => {
  const { stdout } = yams(["verify", save('{\n\t"pseudo": "李 "le Roi""\n}')]);
  assert.ok(stdout.endsWith(`     "pseudo": "李 "le Roi""\n${" ".repeat(20)}^\n`), stdout);
});

test("control characters in names and file names never reach the terminal", () => {
  const path = save(renamed("\x1b[2J\x07", "\u009b31m"), "\x1b[0m.json");
  for (const command of ["verify", "show"]) {
    const { stdout, stderr } = yams([command, path]);
    assert.match(stdout, /\[2J/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /\p{Cc}/u);
  }
});

test("the WASM module derives the same dice and gives the same report", async () => {
  const module = await createRequire(import.meta.url)(join(root, "build/wasm/yams.js"))();
  const reseeded = miscounted();
  reseeded.parameters.seed = "18446744073709551615";
  const text = readFileSync(game, "utf8");
  const paths = [
    ...readdirSync(fixture("records")).map((name) => fixture(`records/${name}`)),
    save(reseeded),
    save(Buffer.from(`\ufeff${text}`, "utf16le")),
    save(text.slice(0, 2000)),
    save(text.replace("Léa", "\\o/")),
    save("[".repeat(100_000)),
    save(" ".repeat(2 << 20)),
  ];
  for (const { file, ...native } of reports(yams(["verify", "--json", "--lang", "fr", ...paths]))) {
    const base64 = readFileSync(file).toString("base64");
    assert.deepEqual(module.call("verify", { base64, lang: "fr" }), native);
  }
});
