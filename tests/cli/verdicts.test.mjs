// A folder of records at a glance, and games that are named by an id or a link.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serverFor } from "./support/server.mjs";
import { fixture, newFolder, readJson, shared, withShared, yams } from "./support/yams.mjs";

const GAME = fixture("records/format-1-yams.json");

function classFolder() {
  const cwd = newFolder();
  const wrong = readJson(GAME);
  for (const result of wrong.final_result) result.score -= result.bonus;
  wrong.players[0].pseudo = "=1+1";
  mkdirSync(join(cwd, "class"));
  for (const [name, text] of Object.entries({
    "=good.json": readFileSync(GAME),
    [`${"très long ".repeat(12)}nom-7.json`]: JSON.stringify(wrong),
    "z\u001b[31m.json": "{ oops",
  }))
    writeFileSync(join(cwd, "class", name), text);
  return cwd;
}

test("--table has a line a file, within 80 columns", () => {
  const cwd = classFolder();
  const { status, stdout } = yams(["verify", "class", "--table"], { cwd });
  assert.equal(status, 2);
  const lines = stdout.split("\n");
  assert.match(lines[0], /^File +Verdict +Totals +Causes$/);
  assert.match(lines[1], /^=good\.json +valid +\d+ \d+$/);
  assert.match(lines[2], /^très long.*….*nom-7\.json +invalid +\d+ \d+ +bonus left out$/);
  assert.match(lines[3], /unreadable +not-json$/);
  for (const lang of ["en", "fr", "de"]) {
    for (const line of yams(["verify", "class", "--table", "--lang", lang], { cwd }).stdout.split(
      "\n",
    ))
      assert.ok(line.length <= 80 && !line.includes("\u001b"), line);
  }
});

test("--csv is that table alone, and its texts stay text", () => {
  const { stdout, stderr } = yams(["verify", "=good.json", ".", "--csv"], {
    cwd: join(classFolder(), "class"),
  });
  const lines = stdout.split("\r\n");
  assert.equal(lines[0], "\uFEFFFile,Verdict,Totals,Causes,Details");
  assert.match(lines[1], /^"'=good\.json",valid,"Léa \(\d+\) · Basile \(\d+\)",,$/);
  assert.match(lines[3], /,invalid,"'=1\+1 .*,"bonus left out","The bonus was left out/);
  assert.equal(lines.length, 6);
  assert.match(stderr, /4 files/);
});

test("each wrongly scored record of other programs has its causes", withShared, () => {
  const { stdout } = yams(["verify", "--json", "."], { cwd: join(shared, "records") });
  const found = stdout
    .trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ causes }) => causes.length > 0);
  assert.deepEqual(
    Object.fromEntries(
      found.map(({ file, causes }) => [file.slice(2, -5), causes.map(({ code }) => code).join()]),
    ),
    {
      "empty-challenge": "unnamed-boxes",
      "exact-counts-no-bonus": "exact-count,bonus-left-out",
      "false-straights": "false-straight",
      "labels-bonus-left-out": "bonus-left-out",
      "no-turn-scores-bonus-left-out": "bonus-left-out",
      "other-rules-rounds-from-0": "all-five-dice,other-pay,bonus-too-soon",
      "scores-as-text-false-full": "false-full",
    },
  );
});

test("an id or a link stands for a file", async (t) => {
  const server = await serverFor(t);
  const id = await server.store(readFileSync(GAME));
  const url = server.url.replace(/\/$/, "");
  const env = { YAMS_SERVER: url, BROWSER: "true" };
  const review = yams(["review", GAME, "--brief"]).stdout;
  for (const name of [id, `${url}/?game=${id}#/record/turns/2`, `${url}/api/games/${id}`]) {
    assert.equal(yams(["review", name, "--brief"], { env: name === id ? env : {} }).stdout, review);
  }
  assert.match(yams(["verify", id], { env }).stdout, new RegExp(`^${id}: valid`));
  assert.match(yams(["show", id], { env }).stdout, /Basile/);
  assert.match(yams(["open", id], { env }).stdout, /yams-pages/);

  const unknown = yams(["verify", "aaaaaaaaaa"], { env });
  assert.equal(unknown.status, 2);
  assert.match(unknown.stdout, /no file has this name, and .* gives no such game/);
  await server.stop();
  assert.match(yams(["show", id], { env }).stderr, /does not answer/);
});

test("each frozen link of the page gives its game, and a cut one says so", () => {
  for (const line of readFileSync(fixture("browser/game-links-1.tsv"), "utf8").trim().split("\n")) {
    const [name, packed] = line.split("\t");
    const link = `https://yams.test/#/record/game/${packed}`;
    const asJson = (game) => yams(["export", game, "--to", "json", "--out", "-"]).stdout;
    assert.match(asJson(link), /"rounds"/);
    assert.equal(asJson(link), asJson(fixture(`records/${name}`)));
    assert.match(yams(["show", link.slice(0, -30)]).stderr, /cut or damaged/);
  }
});
