// What a chat reads at a game's link.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serverFor } from "./support/server.mjs";
import { fixture, newFolder, readJson, root, yams } from "./support/yams.mjs";

const frozen = () => readJson(fixture("records/format-1-yams.json"));

async function serve(t) {
  const web = newFolder();
  mkdirSync(join(web, "dist"));
  copyFileSync(join(root, "web/index.html"), join(web, "index.html"));
  const db = join(newFolder(), "server.db");
  const server = await serverFor(t, { db, env: { YAMS_WEB_DIR: web } });
  const store = async (record) => {
    const body = JSON.stringify(record);
    return (await (await fetch(`${server.url}/api/games`, { method: "POST", body })).json()).id;
  };
  const read = async (path, language = "en") =>
    (await fetch(server.url + path, { headers: { "Accept-Language": language } })).text();
  return { server, db, store, read };
}

const tag = (html, name) => html.match(new RegExp(`"${name}" content="([^"]*)">`))?.[1];

test("a game's link has its result as title and description, until it is removed", async (t) => {
  const { server, db, store, read } = await serve(t);
  const plain = await read("/");
  const id = await store(frozen());
  const html = await read(`/?from=chat&game=${id}`);
  assert.deepEqual(html.match(/<title>.*/g), ["<title>Basile wins with 245 points.</title>"]);
  assert.equal(tag(html, "og:title"), "Basile wins with 245 points.");
  for (const name of ["description", "og:description"]) {
    assert.equal(tag(html, name), "1. Basile 245 · 2. Léa 162 · Yam’s · 2026-12-24");
  }
  assert.equal(tag(html, "og:image"), `${server.url}/icons/512.png`);
  assert.ok(html.endsWith(plain.split("</title>")[1]));
  assert.match(tag(await read(`/index.html?game=${id}`, "fr"), "og:title"), /^Basile gagne/);

  for (const query of ["game=abcdefghij", "game=<b>", "game", `game=${id}&server=other.test`]) {
    assert.equal(await read(`/?${query}`), plain, query);
  }
  yams(["serve", "remove", id, "--db", db]);
  await setTimeout(250);
  assert.equal(await read(`/?game=${id}`), plain);
});

test("names stay text and short, and an invalid record says so", async (t) => {
  const { store, read } = await serve(t);
  const record = frozen();
  record.players[0].pseudo = "é".repeat(5000);
  record.players[1].pseudo = `</title>"'><b>&amp;{0}\n`;
  record.rounds[0].results[0].score = 300;
  const html = await read(`/?game=${await store(record)}`);
  assert.match(
    tag(html, "og:title"),
    /^&#60;\/title&#62;&#34;&#39;&#62;&#60;b&#62;&#38;amp;\{0\}.* wins/,
  );
  assert.match(tag(html, "description"), /^Invalid record · 1\. .* 245 · 2\. é{29,30}… 162 · /);
  assert.ok(!html.includes("<b>"));
});
