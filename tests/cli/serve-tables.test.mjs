// The routes of tables: the contract, the draw, and the limits.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertError } from "./support/database.mjs";
import { serverFor, until } from "./support/server.mjs";
import { move, newNonce, playOut, post, sit, stateOf, tableOf } from "./support/tables.mjs";
import { yams } from "./support/yams.mjs";

const sha256 = (hex) => createHash("sha256").update(Buffer.from(hex, "hex")).digest();

test("a game ends with a record that proves its dice, and is stored under its id", async (t) => {
  const server = await serverFor(t);
  const table = await tableOf(server, ["Ana", "<b>Bo</b>"], { rules: "yams" });
  assert.equal(table.url, `${server.url}/#/table/${table.id}`);
  const during = await server.send(`/api/tables/${table.id}`);
  assert.deepEqual(during.json().record.parameters.draw, { commitment: table.commitment });

  const { record } = await playOut(server, table);
  const { seed, draw, format } = record.parameters;
  assert.deepEqual([format, record.players[1].pseudo], [1, "<b>Bo</b>"]);
  assert.deepEqual(
    draw.nonces,
    table.seats.map(({ nonce }) => nonce),
  );
  assert.equal(sha256(draw.secret).toString("hex"), table.commitment);
  assert.equal(String(sha256(draw.secret + draw.nonces.join("")).readBigUInt64BE()), seed);

  const stored = await server.send(`/api/games/${table.id}`);
  assert.deepEqual(stored.json(), record);
  assert.match(yams(["verify", "-"], { input: stored.text }).stdout, /valid[\s\S]*draw is checked/);

  const keys = table.seats.map(({ key }) => key);
  const { stderr } = await server.stop();
  for (const secret of [seed, draw.secret, ...draw.nonces, ...keys]) {
    assert.ok(!during.text.includes(secret) && !stderr.includes(secret));
  }
  for (const key of keys) assert.ok(!readFileSync(server.db).includes(key));
});

test("errors come in the contract's order, and change nothing", async (t) => {
  const server = await serverFor(t);
  const { id, seats } = await tableOf(server, ["Ana", "Bo"]);
  const before = await stateOf(server, id);
  const send = (seat, version, line) =>
    post(server, `/${id}/moves`, { version, move: line }, seat?.key);
  assertError(await send(null, 0, "undo"), 401, "unknown-key");
  assertError(await send({ key: newNonce() }, 0, "undo"), 401, "unknown-key");
  assertError(await send(seats[1], 0, "score nothing"), 409, "old-version");
  assertError(await send(seats[1], before.version, "score nothing"), 403, "not-allowed");
  for (const line of ["score nothing", "undo", "hint", "keep 777", "x".repeat(5000)]) {
    assertError(await send(seats[0], before.version, line), 422, "illegal-move");
  }
  assertError(
    await post(server, `/${id}/seats`, { name: "Cy", nonce: newNonce() }),
    409,
    "has-begun",
  );
  assertError(await post(server, `/${id}/seats`, { name: "Cy", nonce: "1" }), 400, "bad-request");
  assertError(await post(server, "", { rules: { boxes: 7 } }), 400, "bad-rules");
  assertError(await server.send("/api/tables/aaaaaaaaaa"), 404, "unknown-table");
  assert.deepEqual(await stateOf(server, id), before);
});

test("a move sent twice, or from two tabs at once, is played once", async (t) => {
  const server = await serverFor(t);
  const { id, seats } = await tableOf(server, ["Ana", "Bo"]);
  const again = await sit(server, id, "Ana", seats[0].nonce);
  assert.equal(again.player, 1);
  assert.notEqual(again.key, seats[0].key);

  const { version } = await stateOf(server, id);
  const from = ({ key }, at, line) =>
    post(server, `/${id}/moves`, { version: at, move: line }, key);
  const same = await Promise.all(
    [seats[0], seats[0], again].map((seat) => from(seat, version, "keep")),
  );
  assert.deepEqual(
    same.map((reply) => reply.json().record.pending.rolls.length),
    [2, 2, 2],
  );
  const differing = await Promise.all([
    from(seats[0], version + 1, "score 1"),
    from(again, version + 1, "score 2"),
  ]);
  assert.deepEqual(differing.map(({ status }) => status).sort(), [200, 409]);
});

test("a table has 16 seats, a host who is gone can be removed, and a rematch is one", async (t) => {
  const server = await serverFor(t, { args: ["--host-timeout", "2"] });
  const full = await tableOf(server, [..."ABCDEFGHIJKLMNOP"], { open: true });
  assertError(
    await post(server, `/${full.id}/seats`, { name: "Q", nonce: newNonce() }),
    409,
    "table-full",
  );

  const table = await tableOf(server, ["Ana", "Bo", "Cy"]);
  const [, bo, cy] = table.seats;
  await until(async () => (await move(server, table.id, cy, "remove 1")).status === 200);
  assert.equal((await playOut(server, table)).record.players[0].left, true);
  const { next } = (await move(server, table.id, bo, "rematch")).json();
  assert.equal((await move(server, table.id, cy, "rematch")).json().next, next);
  assert.equal((await stateOf(server, next)).status, "open");
});

test("a request waits for the next move, within a limit, and delays no shutdown", async (t) => {
  const server = await serverFor(t, { args: ["--max-waiting", "2"] });
  const { id, seats } = await tableOf(server, ["Ana"]);
  const waitThrice = async () => {
    const { version } = await stateOf(server, id);
    const all = [1, 2, 3].map(() => server.send(`/api/tables/${id}?after=${version}`));
    assertError(await Promise.race(all), 503, "busy");
    return {
      versions: async () =>
        (await Promise.all(all)).flatMap((reply) => reply.json().version - version || []),
    };
  };
  const waiting = await waitThrice();
  await move(server, id, seats[0], "keep");
  assert.deepEqual(await waiting.versions(), [1, 1]);

  const atShutdown = await waitThrice();
  assert.equal((await server.stop()).status, 0);
  assert.deepEqual(await atShutdown.versions(), []);
});

test("new tables are limited, and still ones go", async (t) => {
  const server = await serverFor(t, { args: ["--max-tables", "2", "--table-timeout", "1"] });
  const { id } = (await post(server, "", { rules: "yams" })).json();
  await post(server, "", { rules: "yams" });
  assertError(await post(server, "", { rules: "yams" }), 429, "too-many-tables");
  await sleep(1100);
  assertError(await server.send(`/api/tables/${id}`), 404, "unknown-table");
});

test("`serve remove` removes a table under way", async (t) => {
  const server = await serverFor(t);
  const { id, url } = await tableOf(server, ["Ana"]);
  assert.equal(yams(["serve", "remove", url, "--db", server.db]).status, 0);
  assertError(await server.send(`/api/tables/${id}`), 404, "unknown-table");
});
