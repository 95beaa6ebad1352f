// The limit on storage, and `yams serve remove`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError, assertHolds, copyOfFrozen } from "./support/database.mjs";
import { game, gameNumber, MiB, serverFor } from "./support/server.mjs";
import { newFolder, yams } from "./support/yams.mjs";

const large = (n) => gameNumber(n, 300_000);
const remove = (db, ...ids) => yams(["serve", "remove", ...ids, "--db", db]);

test("past the limit on storage a new game gets 507, until one is removed", async (t) => {
  const server = await serverFor(t, { args: ["--max-storage", "1", "--max-uploads", "0"] });
  const replies = await Promise.all([0, 1, 2, 3, 4].map((n) => server.upload(large(n))));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 201, 201, 507, 507]);
  const [stored, refused] = [201, 507].map((status) =>
    replies.findIndex((reply) => reply.status === status),
  );
  assertError(replies[refused], 507, "storage-full");
  assert.match(replies[refused].text, /limit of 1 MiB/);
  assert.equal((await server.upload(large(stored))).status, 200);

  assert.equal(remove(server.db, replies[stored].json().id).status, 0);
  await assertHolds(server, [[await server.store(large(refused)), large(refused)]]);
  assert.equal((await server.stop()).stderr.match(/Raise --max-storage/g).length, 1);
  assert.ok(statSync(server.db).size <= MiB);
});

test("one client gets a hundredth of the storage in a minute", async (t) => {
  const server = await serverFor(t, { args: ["--max-storage", "100", "--trust-proxy"] });
  const from = (client, n) => server.upload(large(n), { headers: { "X-Forwarded-For": client } });
  const replies = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => from("192.0.2.1", n)));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 201, 201, 201, 429, 429]);
  const refusal = replies.find(({ status }) => status === 429);
  assertError(refusal, 429, "too-many-uploads");
  assert.match(refusal.text, /1 MiB a minute/);
  assert.ok(refusal.headers["retry-after"] >= 1 && refusal.headers["retry-after"] <= 60);
  assert.equal((await from("192.0.2.2", 6)).status, 201);
});

test("a removed game is gone at once from a running server and from its files", async (t) => {
  const server = await serverFor(t);
  const kept = await server.store(game);
  const bytes = Buffer.from(`${large(1)}`.replace(/"pseudo": "/, "$&Unwanted "));
  const { id, url } = (await server.upload(bytes)).json();
  const paths = ["", "/players", "/rounds/1"].map((part) => `/api/games/${id}${part}`);
  for (const path of paths) assert.equal((await server.send(path)).status, 200);

  const { status, stdout } = remove(server.db, `${url}#/review`);
  assert.deepEqual([status, stdout], [0, `Game ${id} is removed.\n`]);
  for (const path of paths) {
    const reply = await server.send(path, { headers: { "If-None-Match": `"${id}"` } });
    assertError(reply, 404, "unknown-game");
  }
  await assertHolds(server, [[kept, game]]);
  const files = Buffer.concat([server.db, `${server.db}-wal`].map((file) => readFileSync(file)));
  assert.ok(files.length < 100_000);
  assert.ok(!files.includes("Unwanted"));
  assert.notEqual(await server.store(bytes), id);
});

test("an unknown id is named, and the others are removed", () => {
  const db = copyOfFrozen();
  const { status, stdout, stderr } = remove(db, "aaaaaaaaaa", " GBQJK1DJOH ");
  assert.deepEqual([status, stdout], [1, "Game gbqjk1djoh is removed.\n"]);
  assert.match(stderr, /no game aaaaaaaaaa in .*games\.db/);
  assert.equal(remove(db, "gbqjk1djoh").status, 1);
});

test("a word that is no id removes nothing", () => {
  const db = copyOfFrozen();
  const { status, stderr } = remove(db, "gbqjk1djoh", "game.json");
  assert.equal(status, 2);
  assert.match(stderr, /"game\.json" is neither/);
  assert.equal(remove(db, "http://yams.test/api/games/gbqjk1djoh/players").status, 0);
});

test("removing makes no database, and touches no other file", () => {
  const folder = newFolder();
  const db = join(folder, "games.db");
  assert.match(remove(db, "gbqjk1djoh").stderr, /no such file/);
  assert.deepEqual(readdirSync(folder), []);
  writeFileSync(db, game);
  assert.match(remove(db, "gbqjk1djoh").stderr, /not a yams database/);
  assert.ok(readFileSync(db).equals(game));
});
