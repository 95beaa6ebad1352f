import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gameNumber, serverFor, until, uploadHead } from "./support/server.mjs";

const health = "GET /api/health HTTP/1.1\r\nHost: a\r\n";

/** Sends `start`, and then a byte at a time, too often to count as silent. */
async function drip(t, server, start) {
  const connection = await server.connect();
  connection.socket.write(start);
  const timer = setInterval(() => connection.socket.write("a"), 100);
  t.after(() => clearInterval(timer));
  return connection;
}

test("a request that drips is cut off, in its first line, its headers or its body", async (t) => {
  const server = await serverFor(t, { args: ["--idle-timeout", "1"] });
  const starts = ["GET /", `${health}A: `, `${health}\r\n${health}A: `, uploadHead(100_000)];
  const connections = await Promise.all(starts.map((start) => drip(t, server, start)));
  await until(() => connections.every(({ closed }) => closed));
  assert.equal((await server.send("/api/health")).status, 200);
});

test("a connection beyond the limit cannot stay by dripping", async (t) => {
  const server = await serverFor(t, { args: ["--idle-timeout", "600", "--max-connections", "1"] });
  const held = await server.connect();
  held.socket.write(`${health}\r\n`);
  await until(() => held.received.includes('"ok"'));
  const surplus = await drip(t, server, `${health}A: `);
  await until(() => surplus.closed);
  assert.ok(!held.closed);
});

test("a steady upload and a busy connection outlast the deadline", async (t) => {
  const server = await serverFor(t, { args: ["--idle-timeout", "2"] });
  const [upload, busy] = [await server.connect(), await server.connect()];
  const bytes = gameNumber(1, 30_000);
  upload.socket.write(uploadHead(bytes.length));
  for (let sent = 0; sent < bytes.length; sent += 1000) {
    upload.socket.write(bytes.subarray(sent, sent + 1000));
    busy.socket.write(`${health}\r\n`);
    await sleep(100);
  }
  await until(() => upload.received.includes("201 Created"));
  await until(() => busy.received.match(/"ok"/g).length === 30);
});
