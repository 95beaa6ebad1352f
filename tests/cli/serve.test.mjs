import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { game, serverFor, start, until, uploadHead } from "./support/server.mjs";
import { newFolder, program, yams } from "./support/yams.mjs";

const logOf = ({ stderr }) => stderr.split("\n").filter((line) => /^\d{4}-/.test(line));

/** An upload that the server has begun to take, and whose body is still to come. */
async function beginUpload(server) {
  const connection = await server.connect();
  connection.socket.write(
    uploadHead(game.length).replace("\r\n\r\n", "\r\nExpect: 100-continue\r\n\r\n"),
  );
  await until(() => connection.received.includes("100 Continue"));
  return connection;
}

test("by default it listens on the loopback, with its games in the data folder", async () => {
  const data = newFolder();
  const { child, output, ended } = start(program, ["serve", "--port", "0"], {
    env: { XDG_DATA_HOME: data },
  });
  await until(() => output.stdout.includes("Ctrl-C"));
  child.kill();
  assert.match((await ended).stdout, /^Listening on http:\/\/127\.0\.0\.1:\d+\n/);
  assert.ok(existsSync(join(data, "yams/server.db")));
});

test("a port that is taken is named, and no database is made", async (t) => {
  const { port } = await serverFor(t);
  const cwd = newFolder();
  const call = ["serve", "--port", port, "--db", "games.db"];
  const { status, stderr } = yams(call, { cwd });
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`Port ${port} is already in use`));
  assert.match(yams([...call, "--lang", "fr"], { cwd }).stderr, /déjà utilisé/);
  assert.deepEqual(readdirSync(cwd), []);
});

test("a number out of range is a wrong call", () => {
  for (const call of [
    ["--port", "65536"],
    ["--port", "0", "--max-uploads", "-1"],
    ["--port", "0", "--max-storage", "-1"],
    ["--port", "0", "--max-connections", "0"],
  ]) {
    const { status, stderr } = yams(["serve", ...call]);
    assert.equal(status, 2);
    assert.ok(stderr.includes(call.at(-2)));
  }
});

test("each request is one line of the log, whatever it holds", async (t) => {
  const server = await serverFor(t);
  await server.upload(game);
  await server.send("/api/games/a%0d%0a2026-forged");
  const connection = await server.connect();
  connection.socket.write("G\x1bT /\x1b[2J\x07é\u202e HTTP/1.0\r\n\r\n");
  await until(() => connection.closed);

  const lines = logOf(await server.stop());
  for (const line of lines) assert.match(line, /^[\d-]+T[\d:]+Z 127\.0\.0\.1 .* [\d.]+ms$/);
  assert.deepEqual(
    lines.map((line) => line.split(" ").slice(2, 5).join(" ")),
    [
      "POST /api/games 201",
      "GET /api/games/a%0d%0a2026-forged 404",
      "G%1BT /%1B[2J%07%C3%A9%E2%80%AE 405",
    ],
  );
});

test("--quiet logs no request", async (t) => {
  const server = await serverFor(t, { args: ["--quiet"] });
  await server.upload(game);
  assert.deepEqual(logOf(await server.stop()), []);
});

test("a log that is closed does not end the server", async (t) => {
  const server = await serverFor(t);
  server.child.stderr.destroy();
  assert.equal((await server.upload(game)).status, 201);
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} lets an upload finish, and waits for no idle connection`, async (t) => {
    const server = await serverFor(t, { args: ["--idle-timeout", "3600"] });
    await server.connect();
    const upload = await beginUpload(server);
    const ended = server.stop(signal);
    // The body comes late, when a server that did not wait would be gone.
    setTimeout(() => upload.socket.write(game), 300);
    assert.equal((await ended).status, 0);
    await until(() => upload.closed);
    assert.match(upload.received, /201 Created/);
    const again = await serverFor(t, { db: server.db });
    assert.equal((await again.upload(game)).status, 200);
  });
}

test("an upload that never ends delays the stop only for a while", async (t) => {
  const server = await serverFor(t, { args: ["--idle-timeout", "3600"] });
  await beginUpload(server);
  const ended = await server.stop();
  assert.equal(ended.status, 0);
  assert.match(logOf(ended)[0], / POST \/api\/games - /);
});
