import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { game, save } from "./support/records.mjs";
import { fixture, newFolder, readJson, yams } from "./support/yams.mjs";

const open = (file, env) => yams(["open", file], { env: { PATH: "", ...env } });

test("the page goes where a snap's browser can read: in the home, and not hidden", () => {
  const env = { HOME: newFolder(), XDG_CACHE_HOME: newFolder() };
  const page = open(game, env).stdout.trim();
  assert.equal(dirname(page), join(env.HOME, "yams-pages"));
  assert.match(basename(page), /^\w.*\.html$/);

  open(game, env);
  assert.deepEqual(readdirSync(dirname(page)), [basename(page)]);
});

test("with no home to write in, the page goes to the temporary folder", () => {
  const env = { HOME: save("", "a file"), TMPDIR: newFolder() };
  assert.equal(dirname(open(game, env).stdout.trim()), env.TMPDIR);
});

test("each game of a file of several has its own page", () => {
  const games = ["yams", "yatzy"].map((id) => readJson(fixture(`records/format-1-${id}.json`)));
  const file = save(JSON.stringify(games), "games.json");
  const env = { HOME: newFolder() };

  const whole = open(file, env);
  assert.equal(whole.status, 2);
  assert.match(whole.stderr, /#2/);

  const pages = [1, 2].map((number) => open(`${file}#${number}`, env).stdout.trim());
  for (const [index, page] of pages.entries()) {
    const held = readFileSync(page, "utf8").match(/eyJ[\w+/]{999,}=*|ewo[\w+/]{999,}=*/)[0];
    assert.deepEqual(JSON.parse(Buffer.from(held, "base64")), games[index]);
  }
});
