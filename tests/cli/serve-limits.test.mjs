import assert from "node:assert/strict";
import { test } from "node:test";
import {
  game,
  gameNumber,
  MiB,
  peakMemory,
  serverFor,
  until,
  uploadHead,
} from "./support/server.mjs";

const chunked = { headers: { "Transfer-Encoding": "chunked" } };
const patient = ["--quiet", "--max-uploads", "0", "--idle-timeout", "600"];

/** Opens `count` connections, one after the other, and writes `bytesOf(n)` to each. */
async function crowd(t, server, count, bytesOf) {
  const connections = [];
  t.after(() => {
    for (const { socket } of connections) socket.destroy();
  });
  for (let n = 0; n < count; ++n) {
    const connection = await server.connect();
    connections.push(connection);
    await new Promise((written) => connection.socket.write(bytesOf(n, connection), written));
  }
  return connections;
}

async function assertServes(server) {
  const bytes = gameNumber(-1, MiB);
  assert.ok((await server.send(`/api/games/${await server.store(bytes)}`)).bytes.equals(bytes));
}

test("a body may be 1 MiB and no more, chunked or not", async (t) => {
  const server = await serverFor(t);
  for (const [n, options] of [{}, chunked].entries()) {
    assert.equal((await server.upload(gameNumber(n, MiB), options)).status, 201);
    for (const size of [MiB + 1, 5 * MiB]) {
      const reply = await server.upload(gameNumber(n, size), options);
      assert.deepEqual([reply.status, reply.json().error.code], [413, "too-large"]);
      assert.equal(reply.headers["access-control-allow-origin"], "*");
    }
  }
});

test("a body that is too large is refused before its end", async (t) => {
  const server = await serverFor(t, { args: patient });
  const heads = [
    uploadHead(10 ** 12),
    uploadHead(MiB + 1).replace("\r\n\r\n", "\r\nExpect: 100-continue\r\n\r\n"),
    `POST /api/games HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nfffffff\r\n${" ".repeat(MiB + 1)}`,
  ];
  for (const connection of await crowd(t, server, heads.length, (n) => heads[n])) {
    await until(() => connection.received.includes("too-large"));
    assert.match(connection.received, /^HTTP\/1.1 413/);
  }
});

test("a client that goes on sending after its refusal is cut off", async (t) => {
  const server = await serverFor(t, { args: patient });
  const [connection] = await crowd(t, server, 1, () => uploadHead(10 ** 12) + " ".repeat(20 * MiB));
  await until(() => connection.closed);
});

test("headers may be 8 KiB", async (t) => {
  const server = await serverFor(t);
  const ask = (size) =>
    server.send("/api/health", { headers: { Cookie: `a=${"b".repeat(size)}` } });
  assert.equal((await ask(8000)).status, 200);
  assert.equal((await ask(8200)).json().error.code, "headers-too-large");
  const [connection] = await crowd(t, server, 1, () => `GET / HTTP/1.1\r\nA: ${"b".repeat(MiB)}`);
  await until(() => connection.closed);
});

test("a silent connection is closed, wherever it stopped", async (t) => {
  const server = await serverFor(t, { args: ["--idle-timeout", "1"] });
  const starts = ["", "GET / HT", `${uploadHead(100)}{`];
  const connections = await crowd(t, server, starts.length, (n) => starts[n]);
  await until(() => connections.every(({ closed }) => closed));
});

test("a connection beyond the limit is told that the server is busy", async (t) => {
  const server = await serverFor(t, { args: [...patient, "--max-connections", "3"] });
  const held = await crowd(t, server, 3, () => "GET /api/health HTTP/1.1\r\nHost: a\r\n\r\n");
  await until(() => held.every(({ received }) => received.includes('"ok"')));
  for (const reply of [await server.send("/api/health"), await server.upload(game)]) {
    assert.deepEqual([reply.status, reply.headers["retry-after"]], [503, "1"]);
  }
  const [silent] = await crowd(t, server, 1, () => "");
  await until(() => silent.closed);

  held[0].socket.destroy();
  await until(async () => (await server.send("/api/health")).status === 200);
});

test("a burst far beyond the limit is turned away, and the server goes on", async (t) => {
  const server = await serverFor(t, { args: [...patient, "--max-connections", "10"] });
  const burst = await Promise.all(Array.from({ length: 400 }, server.connect));
  await until(() => burst.filter(({ closed }) => !closed).length === 10);
  for (const { socket } of burst) socket.destroy();
  await until(async () => (await server.upload(game)).status === 201);
  assert.equal((await server.stop()).status, 0);
});

test("uploads are limited for each client, and reads are not", async (t) => {
  const server = await serverFor(t, { args: ["--max-uploads", "2"] });
  const id = await server.store(game);
  assert.equal((await server.upload("junk")).status, 400);
  for (const path of ["/api/games", "/"]) {
    const reply = await server.send(path, { method: "POST", body: game });
    assert.deepEqual([reply.status, reply.json().error.code], [429, "too-many-uploads"]);
    assert.ok(reply.headers["retry-after"] >= 1 && reply.headers["retry-after"] <= 60);
    assert.equal(reply.headers["access-control-allow-origin"], "*");
  }
  assert.equal((await server.send(`/api/games/${id}`)).status, 200);
  assert.equal((await server.upload(game, { localAddress: "127.0.0.2" })).status, 200);
});

test("600 uploads a minute is the default, and 0 is no limit", async (t) => {
  for (const [args, last] of [
    [[], 429],
    [["--max-uploads", "0"], 400],
  ]) {
    const server = await serverFor(t, { args });
    for (let n = 0; n < 600; ++n) assert.equal((await server.upload("")).status, 400);
    assert.equal((await server.upload("")).status, last);
  }
});

test("a proxy's word on the client counts only with --trust-proxy", async (t) => {
  const from = (server, client) =>
    server.upload(game, { headers: { "X-Forwarded-For": client, "X-Forwarded-Proto": "https" } });

  const direct = await serverFor(t, { args: ["--max-uploads", "1"] });
  assert.match((await from(direct, "192.0.2.1")).json().url, /^http:/);
  assert.equal((await from(direct, "192.0.2.2")).status, 429);

  const proxied = await serverFor(t, { args: ["--max-uploads", "1", "--trust-proxy"] });
  assert.match((await from(proxied, "192.0.2.1")).json().url, /^https:/);
  for (const [client, status] of [
    ["192.0.2.2", 200],
    ["192.0.2.3, 192.0.2.1", 429], // A client can put any address first.
    ["2001:db8::1", 200],
    ["2001:db8::2", 429], // One /64 is one client.
    ["2001:db8:1::1", 200],
  ]) {
    assert.equal((await from(proxied, client)).status, status, client);
  }
  assert.match((await proxied.stop()).stderr, / 192\.0\.2\.2 POST /);
});

test("1,000 idle or slow connections keep nobody out", async (t) => {
  // The soft limit on open files is the usual one, which the server must raise.
  const server = await serverFor(t, { args: patient, ulimit: "-S -n 1024" });
  const starts = ["", "GET /api/health HTTP/1.1\r\nHost: a\r\nA: ", `${uploadHead(5000)}{`];
  const connections = await crowd(t, server, 1100, (n) => starts[n % starts.length]);
  await assertServes(server);
  assert.ok(connections.every(({ closed, received }) => !closed && received === ""));
  assert.ok(peakMemory(server.child.pid) < 100);
});

test("slow uploads neither add up in memory nor keep others from uploading", async (t) => {
  const server = await serverFor(t, { args: patient });
  const allButOneByte = Buffer.from(uploadHead(MiB) + " ".repeat(MiB - 1));
  const [oldest] = await crowd(t, server, 150, () => allButOneByte);
  await until(async () => (await server.upload(game)).status <= 201);
  await assertServes(server);
  assert.ok(peakMemory(server.child.pid) < 100);

  oldest.socket.write(" ");
  await until(() => oldest.received.includes('"busy"'));
  assert.match(oldest.received, /^HTTP\/1.1 503 .*Retry-After: 1/s);
});

test("slow readers of large games do not add up in memory", async (t) => {
  const server = await serverFor(t, { args: patient });
  const ids = [];
  for (let n = 0; n < 12; ++n) ids.push(await server.store(gameNumber(n, MiB)));
  // Each asks for more than the system's buffers take, so that a reply is left waiting.
  await crowd(t, server, 150, (n, { socket }) => {
    socket.pause();
    const ask = (_, i) => `GET /api/games/${ids[(n + i) % 12]} HTTP/1.1\r\nHost: a\r\n\r\n`;
    return Array.from({ length: 8 }, ask).join("");
  });
  await assertServes(server);
  assert.ok(peakMemory(server.child.pid) < 100);
});

test("large games and parts arrive whole, though more are read than the cache holds", async (t) => {
  const server = await serverFor(t, { args: patient });
  const games = [];
  for (let n = 0; n < 16; ++n) {
    const players = [{ id: 1, pseudo: `é"\n${n}`.repeat(120_000) }];
    const text = JSON.stringify({ parameters: { code: "large" }, players, rounds: [] });
    games.push({ players, text, id: await server.store(text) });
  }
  await Promise.all(
    games.map(async ({ id, text, players }) => {
      assert.ok((await server.send(`/api/games/${id}`)).text === text);
      assert.ok((await server.send(`/api/games/${id}/players`)).text === JSON.stringify(players));
    }),
  );
});
