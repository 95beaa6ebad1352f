// No move that was answered is lost: to a kill, a full disk, a migration or a bad network.
import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertError, copyOfFrozen, sqlite } from "./support/database.mjs";
import { serverFor, start, until } from "./support/server.mjs";
import {
  move,
  newNonce,
  nextScore,
  playOut,
  post,
  SHORT,
  stateOf,
  tableOf,
} from "./support/tables.mjs";
import { fixture, newFolder, program, readJson, yams } from "./support/yams.mjs";

const UNLIMITED = { args: ["--max-tables", "0", "--quiet"] };

test("kill -9 in the middle of many games loses no move that was answered", async (t) => {
  let server = await serverFor(t, UNLIMITED);
  const tables = await Promise.all(
    Array.from({ length: 20 }, () => tableOf(server, ["Ana", "Bo"], { rules: "yams" })),
  );
  const answered = new Map();
  let count = 0;
  const watched = {
    async send(path, more) {
      const reply = await server.send(path, more);
      if (more?.method === "POST" && reply.status === 200) {
        answered.set(path.split("/")[3], reply.json());
        if (++count % 150 === 0) server.stop("SIGKILL");
      }
      return reply;
    },
  };
  for (let kills = 0; kills < 2; kills++) {
    await Promise.allSettled(tables.map((table) => playOut(watched, table)));
    await until(() => server.child.signalCode);
    server = await serverFor(t, { ...UNLIMITED, db: server.db });
    for (const [id, { version, record }] of answered) {
      const now = await stateOf(server, id);
      const turns = ({ rounds }) => rounds.flatMap(({ results }) => results);
      assert.ok(now.version >= version);
      assert.deepEqual(turns(now.record).slice(0, turns(record).length), turns(record));
    }
  }
  for (const table of tables) {
    const { record } = await playOut(server, table);
    assert.deepEqual((await server.send(`/api/games/${table.id}`)).json(), record);
  }
});

test("on a full disk a move is refused and changes nothing, and works once there is room", async (t) => {
  let server = await serverFor(t, { ulimit: "-f 400" });
  const table = await tableOf(server, [..."ABCDEFGH"], { rules: "yams" });
  let state = await stateOf(server, table.id);
  for (;;) {
    const reply = await move(
      server,
      table.id,
      table.seats[state.record.pending.id_player - 1],
      nextScore(state),
    );
    if (reply.status !== 200) {
      assertError(reply, 507, "storage-full");
      break;
    }
    state = reply.json();
  }
  assert.deepEqual(await stateOf(server, table.id), state);
  await server.stop("SIGKILL");
  server = await serverFor(t, { db: server.db });
  assert.deepEqual(await stateOf(server, table.id), state);
  assert.equal((await playOut(server, table)).status, "finished");
});

test("version 1 becomes version 2 with all its games, wherever a kill falls", async (t) => {
  const games = (db) => sqlite(db, "SELECT id, sha256, hex(upload), clean FROM games");
  const before = games(copyOfFrozen());
  for (const delay of [0, 4, 8, 12, 16, 24, 40]) {
    const db = copyOfFrozen();
    const { child, ended } = start(program, ["serve", "--port", "0", "--db", db]);
    await sleep(delay);
    child.kill("SIGKILL");
    await ended;
    const server = await serverFor(t, { db });
    await tableOf(server, ["Ana"]);
    await server.stop();
    assert.equal(sqlite(db, "PRAGMA user_version"), "2");
    assert.equal(games(db), before);
  }
});

test("a log that a kill has cut just after its header does not stop the start", async (t) => {
  const killed = await serverFor(t, { db: copyOfFrozen() });
  await killed.stop("SIGKILL");
  truncateSync(`${killed.db}-wal`, 32);
  await tableOf(await serverFor(t, { db: killed.db }), ["Ana"]);
});

test("the frozen database of version 2 goes on with its table", async (t) => {
  const server = await serverFor(t, {
    db: copyOfFrozen("schema-2.db"),
    args: ["--table-timeout", "2147483647"],
  });
  const { id, key } = readJson(fixture("tables/seat-1.json"));
  const end = await playOut(server, { id, seats: [{ player: 1, key }] });
  assert.equal(yams(["verify", "-"], { input: JSON.stringify(end.record) }).status, 0);
});

/** A generator of its own, so that the same faults fall at each run. */
function chances(seed) {
  let state = seed;
  return (oneIn) => {
    state = (state * 48271) % 2147483647;
    return state % oneIn === 0;
  };
}

/** Plays one seat through a network that drops, repeats and holds back requests and replies. */
async function playBadly(server, id, name, happens) {
  const held = [];
  async function through(request) {
    for (;;) {
      if (held.length > 0 && happens(3)) await held.shift()();
      const isHeldBack = happens(7);
      if (isHeldBack) held.push(request);
      else if (happens(7)) await request();
      else return request();
    }
  }
  const nonce = newNonce();
  const { player, key } = (
    await through(() => post(server, `/${id}/seats`, { name, nonce }))
  ).json();
  let state = await stateOf(server, id);
  while (state.status !== "finished") {
    const { version, record, status } = state;
    const starts = status === "open" && player === 1 && record.players.length === 2;
    const rerolls = record.pending?.rolls.length < 3 && happens(4);
    const line = starts
      ? "start"
      : record.pending?.id_player === player && (rerolls ? "keep" : nextScore(state));
    const reply = await through(() =>
      line
        ? post(server, `/${id}/moves`, { version, move: line }, key)
        : server.send(`/api/tables/${id}?after=${version}`),
    );
    assert.equal(reply.status, 200, reply.text);
    state = reply.json();
  }
  for (const late of held) await late();
  return state.record;
}

test("hundreds of games end alike for all, over a network that drops, repeats and reorders", async (t) => {
  const server = await serverFor(t, UNLIMITED);
  const folder = newFolder();
  const play = async (number) => {
    const { id } = (await post(server, "", { rules: SHORT })).json();
    const [ana, bo] = await Promise.all(
      ["Ana", "Bo"].map((name, seat) =>
        playBadly(server, id, name, chances(7919 * (2 * number + seat + 1))),
      ),
    );
    assert.deepEqual(ana, bo);
    assert.deepEqual((await stateOf(server, id)).record, ana);
    writeFileSync(join(folder, `${number}.json`), JSON.stringify(ana));
  };
  const numbers = [...Array(200).keys()];
  while (numbers.length > 0) await Promise.all(numbers.splice(0, 25).map(play));
  const reports = yams(["verify", "--json", folder]).stdout.trim().split("\n").map(JSON.parse);
  assert.equal(reports.filter(({ verdict, draw }) => verdict === "valid" && draw).length, 200);
});
