import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { game, gameNumber, serverFor, start, until } from "./support/server.mjs";
import { fixture, newFolder, yams } from "./support/yams.mjs";

const unlimited = ["--quiet", "--max-uploads", "0"];
const frozen = fixture("server/schema-1.db");
const sqlite = (db, sql) => execFileSync("sqlite3", ["-init", "/dev/null", db, sql]);

function copyOfFrozen() {
  const db = join(newFolder(), "games.db");
  copyFileSync(frozen, db);
  return db;
}

async function assertHolds(server, games) {
  for (const [id, bytes] of games) {
    assert.ok((await server.send(`/api/games/${id}`)).bytes.equals(bytes), id);
  }
}

test("every acknowledged upload outlives kill -9", async (t) => {
  const db = join(newFolder(), "games.db");
  const acknowledged = new Map();
  let next = 0;
  for (let life = 1; life <= 4; ++life) {
    const server = await serverFor(t, { db, args: unlimited });
    const stream = async () => {
      for (;;) {
        const bytes = gameNumber(next, (next++ % 5) * 20_000);
        const reply = await server.upload(bytes).catch(() => null);
        if (!reply) return;
        assert.equal(reply.status, 201);
        acknowledged.set(reply.json().id, bytes);
        if (acknowledged.size >= 70 * life) server.stop("SIGKILL");
      }
    };
    await Promise.all(Array.from({ length: 8 }, stream));
    assert.equal((await server.stop("SIGKILL")).signal, "SIGKILL");
  }
  assert.ok(acknowledged.size >= 280);
  await assertHolds(await serverFor(t, { db }), acknowledged);
});

test("a full disk gives 507, reads go on, and nothing is lost", async (t) => {
  const server = await serverFor(t, { args: unlimited, ulimit: "-f 800" });
  const stored = new Map();
  let refusal;
  for (let n = 0; !refusal; ++n) {
    const reply = await server.upload(gameNumber(n));
    if (reply.status === 201) stored.set(reply.json().id, gameNumber(n));
    else refusal = reply;
  }
  assert.deepEqual([refusal.status, refusal.json().error.code], [507, "storage-full"]);
  assert.equal(refusal.headers["access-control-allow-origin"], "*");
  await assertHolds(server, stored);

  const mixed = Array.from({ length: 10 }, (_, n) => gameNumber(n % 2 ? -n : 0));
  const statuses = await Promise.all(
    mixed.map(async (bytes) => (await server.upload(bytes)).status),
  );
  assert.deepEqual(statuses, [200, 507, 200, 507, 200, 507, 200, 507, 200, 507]);
  assert.equal((await server.stop()).stderr.match(/Games cannot be stored/g).length, 1);

  const roomy = await serverFor(t, { db: server.db });
  await assertHolds(roomy, stored);
  assert.equal((await roomy.upload(gameNumber(-1))).status, 201);
});

test("an upload that waits for the disk is not acknowledged, and holds up no reader", async (t) => {
  const server = await serverFor(t);
  const id = await server.store(game);
  const locker = start("sqlite3", [server.db]);
  t.after(() => locker.child.kill());
  locker.child.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await until(() => locker.output.stdout.includes("locked"));

  let answered = 0;
  const uploads = Array.from({ length: 20 }, (_, n) =>
    server.upload(gameNumber(n)).finally(() => ++answered),
  );
  for (let round = 1; round <= 13; ++round) {
    assert.equal((await server.send(`/api/games/${id}/rounds/${round}`)).json().id, round);
  }
  assert.equal(answered, 0);
  locker.child.stdin.end();
  for (const reply of await Promise.all(uploads)) assert.equal(reply.status, 201);
});

test("a backup made while the server runs holds its games", async (t) => {
  const server = await serverFor(t);
  const id = await server.store(game);
  const db = join(newFolder(), "backup.db");
  sqlite(server.db, `VACUUM INTO '${db}'`);
  await assertHolds(await serverFor(t, { db }), [[id, game]]);
});

test("a stopped server leaves one file, for its owner alone, whatever its name", async (t) => {
  const db = join(newFolder(), "new folder", "a?b#c%41.db");
  const server = await serverFor(t, { db });
  await server.send(`/api/games/${await server.store(game)}`);
  await server.stop();
  assert.deepEqual(readdirSync(dirname(db)), ["a?b#c%41.db"]);
  assert.equal(statSync(db).mode & 0o777, 0o600);
});

test("a database of schema 1 still opens", async (t) => {
  const server = await serverFor(t, { db: copyOfFrozen() });
  await assertHolds(server, [["gbqjk1djoh", game]]);
  const players = await server.send("/api/games/gbqjk1djoh/players");
  assert.deepEqual(players.json(), JSON.parse(game).players);
  assert.equal(await server.store(game), "gbqjk1djoh");
  assert.equal((await server.upload(gameNumber(1))).status, 201);
});

test("the schema does not change without its version", async (t) => {
  const server = await serverFor(t);
  const schemaOf = (db) => `${sqlite(db, "SELECT sql FROM sqlite_schema; PRAGMA user_version")}`;
  assert.equal(schemaOf(server.db), schemaOf(copyOfFrozen()));
});

const edit = (change) => (db) => writeFileSync(db, change(readFileSync(db)));
const replaceWith = (sql) => (db) => {
  writeFileSync(db, "");
  sqlite(db, sql);
};
const foreign = /is not a yams database/;

for (const [name, spoil, cause] of [
  ["a record", edit(() => game), foreign],
  ["a file of one byte", edit(() => "x"), foreign],
  ["another program's database", replaceWith("CREATE TABLE games (id)"), foreign],
  ["another one with a log", replaceWith("PRAGMA journal_mode = WAL; CREATE TABLE t (a)"), foreign],
  ["a newer schema", (db) => sqlite(db, "PRAGMA user_version = 2"), /newer yams/],
  ["a database cut short", edit((bytes) => bytes.subarray(0, bytes.length / 2)), /corrupt/],
  ["a wiped page", edit((bytes) => bytes.fill(0, 8192, 12288)), /corrupt/],
  ["a dropped table", (db) => sqlite(db, "DROP TABLE games"), /corrupt/],
  [
    "one changed byte in a game",
    edit((bytes) =>
      bytes.fill("X", bytes.indexOf('"pseudo": ') + 11, bytes.indexOf('"pseudo": ') + 12),
    ),
    /corrupt/,
  ],
]) {
  test(`${name} is refused and left untouched`, () => {
    const db = copyOfFrozen();
    spoil(db);
    const before = readFileSync(db);
    const { status, stdout, stderr } = yams(["serve", "--port", "0", "--db", db]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
    assert.ok(readFileSync(db).equals(before));
    assert.deepEqual(readdirSync(dirname(db)), ["games.db"]);
  });
}

test("a folder is no database", () => {
  const { status, stderr } = yams(["serve", "--port", "0", "--db", newFolder()]);
  assert.equal(status, 1);
  assert.match(stderr, /cannot be opened: it is a folder/);
});
