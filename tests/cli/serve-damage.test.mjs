import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { assertError, assertHolds, copyOf, copyOfFrozen, sqlite } from "./support/database.mjs";
import { game, gameNumber, serverFor, startServer, until } from "./support/server.mjs";
import { yams } from "./support/yams.mjs";

const PAGE = 4096;
const { players } = JSON.parse(game);

async function storeGames(count) {
  const server = await startServer();
  const games = [];
  for (let n = 0; n < count; ++n) games.push([await server.store(gameNumber(n)), gameNumber(n)]);
  await server.stop();
  return { games, original: server.db };
}

const { games, original } = await storeGames(12);
const [victim, victimBytes] = games[5];
const others = games.filter(([id]) => id !== victim);
const digest = createHash("sha256").update(victimBytes).digest("hex");
const intact = readFileSync(original);

/** Where a text stands in the file, within the pages that the SQL condition picks. */
function offsetOf(text, pages = "name = 'games'") {
  for (const page of sqlite(original, `SELECT pageno FROM dbstat WHERE ${pages}`).split("\n")) {
    const within = intact.subarray((page - 1) * PAGE, page * PAGE).indexOf(text);
    if (within >= 0) return (page - 1) * PAGE + within;
  }
  throw new Error(`${text} is not in ${pages}`);
}
const pageAt = (offset) => offset - (offset % PAGE);
const inRow = offsetOf(victim + digest);
const inUpload = offsetOf('{"number":5,') + 10;
const inIdIndex = offsetOf(victim, "name = 'sqlite_autoindex_games_1'");
const inDigestIndex = offsetOf(digest, "name = 'sqlite_autoindex_games_2'");

/** Changes the file in place, as a failing disk would. */
function edit(db, change) {
  const bytes = readFileSync(db);
  change(bytes);
  writeFileSync(db, bytes, { flag: "r+" });
  return db;
}
const flipBit = (offset) => (bytes) => bytes.writeUInt8(bytes[offset] ^ 1, offset);
const wipePage = (offset) => (bytes) => bytes.fill(0, pageAt(offset), pageAt(offset) + PAGE);
const spoilt = (change) => edit(copyOf(original), change);

const namedIn = (log) => [...log.matchAll(/Game (\w+) is damaged/g)].map(([, id]) => id);

async function assertMends(server, id, bytes) {
  const reply = await server.upload(bytes);
  assert.deepEqual([reply.status, reply.json().id], [200, id]);
  await assertHolds(server, [[id, bytes]]);
  assert.deepEqual((await server.send(`/api/games/${id}/players`)).json(), players);
}

test("a flipped bit costs one game, which is named, until it is uploaded again", async (t) => {
  const db = spoilt(flipBit(inUpload));
  const server = await serverFor(t, { db });
  await until(() => server.output.stderr.includes(`Game ${victim} is damaged`));
  await assertHolds(server, others);
  for (const part of ["", "/players", "/rounds/1"]) {
    assertError(await server.send(`/api/games/${victim}${part}`), 500, "damaged-game");
  }
  await assertMends(server, victim, victimBytes);
  const { stderr } = await server.stop();
  assert.deepEqual(namedIn(stderr), [victim]);
  assert.match(stderr, new RegExp(`Game ${victim} is mended`));
  assert.deepEqual(namedIn((await (await serverFor(t, { db })).stop()).stderr), []);
});

test("a game that is damaged while the server runs is not served either", async (t) => {
  const server = await serverFor(t, { db: copyOf(original) });
  assert.equal(await server.store(victimBytes), victim); // The writer has now seen it intact.
  edit(server.db, flipBit(inUpload));
  assertError(await server.send(`/api/games/${victim}`), 500, "damaged-game");
  await assertHolds(server, others);
  await assertMends(server, victim, victimBytes);
  assert.deepEqual(namedIn((await server.stop()).stderr), [victim]);
});

test("an index that comes to lead to another game serves and removes neither", async (t) => {
  const server = await serverFor(t, { db: copyOf(original) });
  edit(server.db, flipBit(inIdIndex + victim.length)); // The row's number follows the id.
  assertError(await server.send(`/api/games/${victim}`), 500, "damaged-game");
  assertError(await server.send(`/api/games/${victim}/players`), 500, "damaged-game");
  assert.equal(yams(["serve", "remove", victim, "--db", server.db]).status, 1);
  await assertHolds(server, others);
});

for (const name of ["schema-1.db", "schema-1-checksums.db"]) {
  test(`in ${name}, damaged parts are served from the upload`, async (t) => {
    const db = copyOfFrozen(name);
    const id = sqlite(db, "SELECT id FROM games");
    edit(db, (bytes) => flipBit(bytes.indexOf('"pseudo":"') + 10)(bytes));
    const server = await serverFor(t, { db });
    assert.deepEqual((await server.send(`/api/games/${id}/players`)).json(), players);
    await assertMends(server, id, game);
    assert.match((await server.stop()).stderr, new RegExp(`parts of game ${id} .*is mended`, "s"));
  });
}

for (const [name, change] of [
  ["a bit of an id in the table", flipBit(inRow + 3)],
  ["a bit of a digest in the table", flipBit(inRow + 20)],
  ["a bit of an id in its index", flipBit(inIdIndex + 3)],
  ["a bit of a row's number in an index", flipBit(inIdIndex + victim.length)],
  ["the page of the ids' index", wipePage(inIdIndex)],
  ["the page of the digests' index", wipePage(inDigestIndex)],
  ["the map of pages", wipePage(PAGE)],
]) {
  test(`losing ${name} loses no game`, async (t) => {
    const db = spoilt(change);
    const damaged = readFileSync(db);
    const server = await serverFor(t, { db });
    await assertHolds(server, games);
    assert.equal(await server.store(victimBytes), victim);
    assert.equal((await server.upload(game)).status, 201);
    const { stderr } = await server.stop();
    assert.match(stderr, /has been rebuilt.*games\.db\.damaged-1/);
    assert.deepEqual(namedIn(stderr), []);
    assert.deepEqual(readdirSync(dirname(db)), ["games.db", "games.db.damaged-1"]);
    assert.ok(readFileSync(`${db}.damaged-1`).equals(damaged));
    assert.equal(statSync(db).mode & 0o777, 0o600);
    assert.equal(sqlite(db, "PRAGMA integrity_check"), "ok");
  });
}

test("without a checksum to tell which spelling of an id is right, both are served", async (t) => {
  const db = edit(copyOfFrozen(), (bytes) => flipBit(bytes.indexOf("gbqjk1djoh"))(bytes));
  for (const log of [/has been rebuilt/, /^(?!.*damaged)/s]) {
    const server = await serverFor(t, { db });
    await assertHolds(server, [
      ["gbqjk1djoh", game],
      ["fbqjk1djoh", game],
    ]);
    assert.match((await server.stop()).stderr, log);
  }
});

test("lost pages of the table cost their games, whose ids come back with them", async (t) => {
  const rowOf = ([id, bytes]) => offsetOf(id + createHash("sha256").update(bytes).digest("hex"));
  const pages = [games[2], games[9]].map((lost) => pageAt(rowOf(lost)));
  const isLost = (stored) => pages.includes(pageAt(rowOf(stored)));
  const lost = games.filter(isLost);
  const db = spoilt((bytes) => pages.map((page) => wipePage(page)(bytes)));

  const server = await serverFor(t, { db });
  await assertHolds(
    server,
    games.filter((stored) => !isLost(stored)),
  );
  for (const [id, bytes] of lost) {
    assertError(await server.send(`/api/games/${id}`), 500, "damaged-game");
    await assertMends(server, id, bytes);
  }
  assert.deepEqual(namedIn((await server.stop()).stderr), lost.map(([id]) => id).sort());
});

test("with no room to rebuild, a damaged database is served and left as it is", async (t) => {
  const db = spoilt(wipePage(inIdIndex));
  const damaged = readFileSync(db);
  const server = await serverFor(t, { db, ulimit: "-f 80" });
  await assertHolds(server, games);
  assertError(await server.upload(game), 500, "internal");
  assert.match((await server.stop()).stderr, /cannot be rebuilt: the disk is full/);
  assert.ok(readFileSync(db).equals(damaged));
  assert.deepEqual(readdirSync(dirname(db)), ["games.db"]);
});

test("a damaged game can be removed", async (t) => {
  const db = spoilt(flipBit(inUpload));
  assert.equal(yams(["serve", "remove", victim, "--db", db]).status, 0);
  assert.deepEqual(namedIn((await (await serverFor(t, { db })).stop()).stderr), []);
});
