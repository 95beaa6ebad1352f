import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertError, assertHolds, copyOfFrozen, lock, sqlite } from "./support/database.mjs";
import { game, gameNumber, serverFor, until } from "./support/server.mjs";
import { environment, newFolder, root, yams } from "./support/yams.mjs";

const unlimited = ["--quiet", "--max-uploads", "0"];
const modeOf = (path) => statSync(path).mode & 0o777;

// The usual one, under which a new file is for all to read.
process.umask(0o022);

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

for (const [state, signal] of [
  ["a stop", "SIGTERM"],
  ["a crash", "SIGKILL"],
]) {
  test(`after ${state} it starts on a full disk, and stores again once there is room`, async (t) => {
    const first = await serverFor(t);
    const id = await first.store(game);
    await first.stop(signal);

    const server = await serverFor(t, { db: first.db, ulimit: "-S -f 0" });
    await assertHolds(server, [[id, game]]);
    assert.equal((await server.send(`/api/games/${id}/rounds/2`)).json().id, 2);
    assert.equal((await server.send("/api/health")).status, 200);
    assertError(await server.upload(gameNumber(1)), 507, "storage-full");
    await until(() => server.output.stderr.includes("cannot be stored: the disk is full"));

    execFileSync("prlimit", ["--pid", server.child.pid, "--fsize=unlimited:"]);
    await until(() => server.output.stderr.includes("Games can be stored again"));
    const second = await server.store(gameNumber(1));
    await assertHolds(server, [
      [id, game],
      [second, gameNumber(1)],
    ]);
    assert.equal((await server.stop()).status, 0);
  });
}

test("a first start on a full disk serves, and makes its database once there is room", async (t) => {
  const server = await serverFor(t, { ulimit: "-S -f 0" });
  assertError(await server.send("/api/games/aaaaaaaaaa"), 404, "unknown-game");
  assertError(await server.upload(game), 507, "storage-full");
  execFileSync("prlimit", ["--pid", server.child.pid, "--fsize=unlimited:"]);
  await assertHolds(server, [[await server.store(game), game]]);
});

test("a database that stays locked gives uploads 503, and is still read", async (t) => {
  const first = await serverFor(t);
  const id = await first.store(game);
  const unlock = await lock(t, first.db);
  const server = await serverFor(t, { db: first.db });

  const uploads = Array.from({ length: 5 }, (_, n) => server.upload(gameNumber(n)));
  await assertHolds(server, [[id, game]]);
  for (const reply of await Promise.all(uploads)) {
    assertError(reply, 503, "busy");
    assert.equal(reply.headers["retry-after"], "1");
  }
  await unlock();
  assert.equal((await server.upload(gameNumber(1))).status, 201);
  assert.equal((await server.stop()).stderr.match(/has locked the database/g).length, 1);
});

test("an upload that waits for the disk is not acknowledged, and holds up no reader", async (t) => {
  const server = await serverFor(t);
  const id = await server.store(game);
  const unlock = await lock(t, server.db);

  let answered = 0;
  const uploads = Array.from({ length: 20 }, (_, n) =>
    server.upload(gameNumber(n)).finally(() => ++answered),
  );
  for (let round = 1; round <= 3; ++round) {
    assert.equal((await server.send(`/api/games/${id}/rounds/${round}`)).json().id, round);
  }
  assert.equal(answered, 0);
  await unlock();
  for (const reply of await Promise.all(uploads)) assert.equal(reply.status, 201);
});

test("the documented backup holds the games of a running server, for its owner alone", async (t) => {
  const home = newFolder();
  const server = await serverFor(t, { db: join(home, ".local/share/yams/server.db") });
  const id = await server.store(game);
  const manual = readFileSync(join(root, "docs/server.md"), "utf8");
  const [, recipe] = /### Backup.*?```sh\n(.*?)```/s.exec(manual);
  execFileSync("sh", ["-c", recipe], { cwd: home, env: environment(home) });
  const db = join(home, "backup.db");
  assert.equal(modeOf(db), 0o600);
  await assertHolds(await serverFor(t, { db }), [[id, game]]);
});

test("a new database, its side files and its new folders are for their owner alone", async (t) => {
  const old = newFolder();
  chmodSync(old, 0o755);
  const db = join(old, "a/b/games.db");
  await (await serverFor(t, { db })).store(game);
  assert.deepEqual([db, `${db}-wal`, `${db}-shm`].map(modeOf), [0o600, 0o600, 0o600]);
  assert.deepEqual([old, join(old, "a"), dirname(db)].map(modeOf), [0o755, 0o700, 0o700]);
});

test("a database that all can read is closed to them, and one for a group is left", async (t) => {
  for (const [before, after] of [
    [0o644, 0o600],
    [0o640, 0o640],
  ]) {
    const crashed = await serverFor(t);
    await crashed.store(game);
    await crashed.stop("SIGKILL");
    const files = ["", "-wal", "-shm"].map((suffix) => crashed.db + suffix);
    for (const file of files) chmodSync(file, before);
    const server = await serverFor(t, { db: crashed.db });
    assert.deepEqual(files.map(modeOf), [after, after, after]);
    assert.equal(/for its owner alone/.test((await server.stop()).stderr), before !== after);
  }
});

test("a stopped server leaves one file, for its owner alone, whatever its name", async (t) => {
  const db = join(newFolder(), "new folder", "a?b#c%41.db");
  const server = await serverFor(t, { db });
  await server.send(`/api/games/${await server.store(game)}`);
  await server.stop();
  assert.deepEqual(readdirSync(dirname(db)), ["a?b#c%41.db"]);
  assert.equal(statSync(db).mode & 0o777, 0o600);
});

for (const name of ["schema-1.db", "schema-1-checksums.db"]) {
  test(`${name} still opens, and serves the parts that it stored`, async (t) => {
    const db = copyOfFrozen(name);
    const [id, clean] = sqlite(db, "SELECT id, clean FROM games").split("|");
    const { parameters, players, rounds } = JSON.parse(clean);
    const server = await serverFor(t, { db });
    await assertHolds(server, [[id, game]]);
    for (const [part, stored] of Object.entries({ parameters, players, "rounds/1": rounds[0] })) {
      assert.deepEqual((await server.send(`/api/games/${id}/${part}`)).json(), stored);
    }
    assert.equal(await server.store(game), id);
    assert.equal((await server.upload(gameNumber(1))).status, 201);
    assert.doesNotMatch((await server.stop()).stderr, /damaged|do not match|mended/);
  });
}

test("the schema does not change without its version", async (t) => {
  const server = await serverFor(t);
  const schemaOf = (db) => `${sqlite(db, "SELECT sql FROM sqlite_schema; PRAGMA user_version")}`;
  assert.equal(schemaOf(server.db), schemaOf(copyOfFrozen("schema-2.db")));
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
  ["a newer schema", (db) => sqlite(db, "PRAGMA user_version = 3"), /newer yams/],
  ["a database cut short", edit((bytes) => bytes.subarray(0, bytes.length / 2)), /corrupt/],
  ["a database with no game left", edit((bytes) => bytes.fill(0, 8192, 12288)), /corrupt/],
  ["a dropped table", (db) => sqlite(db, "DROP TABLE games"), /corrupt/],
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
