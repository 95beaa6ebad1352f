import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError } from "./support/database.mjs";
import { game, gameNumber, MiB, serverFor, until } from "./support/server.mjs";
import { fixture, shared, withShared, yams } from "./support/yams.mjs";

const record = JSON.parse(game);
const parts = {
  parameters: record.parameters,
  players: record.players,
  "rounds/1": record.rounds[0],
  "rounds/13": record.rounds[12],
  "final-result": record.final_result,
};
const routesOf = (id) =>
  [`/api/games/${id}`].concat(Object.keys(parts).map((part) => `/api/games/${id}/${part}`));

const field = (disposition, bytes) =>
  Buffer.concat(
    [`--cut\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`, bytes, "\r\n"].map(
      (piece) => Buffer.from(piece),
    ),
  );
const form = (fields, end = "--cut--\r\n") => ({
  method: "POST",
  headers: { "Content-Type": 'multipart/form-data; boundary="cut"' },
  body: Buffer.concat([...fields, Buffer.from(end)]),
});
const idInPage = (reply) => /^Identifiant de la partie : (\w{10})$/m.exec(reply.text)[1];

test("an upload gets an id, a link and a verdict, and reads back byte for byte", async (t) => {
  const server = await serverFor(t);
  const utf16 = Buffer.from(`\uFEFF${game}`, "utf16le");
  for (const bytes of [game, utf16, gameNumber(1, MiB)]) {
    const reply = await server.upload(bytes);
    const { id } = reply.json();
    assert.equal(reply.status, 201);
    assert.match(id, /^[a-z0-9]{10}$/);
    assert.deepEqual(reply.json(), { id, url: `${server.url}/?game=${id}`, verdict: "valid" });
    assert.ok((await server.send(reply.headers.location)).bytes.equals(bytes));
  }
});

test("the same bytes get one id, even when they race", async (t) => {
  const server = await serverFor(t);
  const replies = await Promise.all(Array.from({ length: 20 }, () => server.upload(game)));
  assert.equal(new Set(replies.map((reply) => reply.json().id)).size, 1);
  assert.deepEqual(replies.map((reply) => reply.status).sort(), [...Array(19).fill(200), 201]);
});

test("an id owes nothing to the bytes or to the order of uploads", async (t) => {
  const [first, second] = [await serverFor(t), await serverFor(t)];
  assert.notEqual(await first.store(game), await second.store(game));
});

test("every route answers the same with a trailing slash", async (t) => {
  const server = await serverFor(t);
  const { id } = (await server.send("/api/games/", { method: "POST", body: game })).json();
  for (const slash of ["", "/", "/?fresh=1"]) {
    for (const [part, expected] of Object.entries({ "": record, ...parts })) {
      const reply = await server.send(`/api/games/${id}${part && "/"}${part}${slash}`);
      assert.deepEqual(reply.json(), expected);
      assert.equal(reply.headers["content-type"], "application/json");
      assert.equal(reply.headers["access-control-allow-origin"], "*");
      assert.equal(reply.headers["x-content-type-options"], "nosniff");
    }
    assert.deepEqual((await server.send(`/api/health${slash}`)).json(), { status: "ok" });
  }
});

test("the four routes give the clean shape with the scores that the file claims", async (t) => {
  const server = await serverFor(t);
  const turn = (id, challenge, score) => ({ idPlayer: id, dice: [..."33555"], challenge, score });
  const reply = await server.upload(
    JSON.stringify({
      players: [
        { id: "1", pseudo: "<b>Léa\r\n" },
        { id: "2", pseudo: "Basile" },
      ],
      rounds: [{ id: "1", results: [turn("2", "Nombre de 5", "15"), turn("1", "Brelan", "21")] }],
    }),
  );
  const { id, verdict } = reply.json();
  assert.deepEqual([reply.status, verdict], [201, "invalid"]);
  assert.deepEqual((await server.send(`/api/games/${id}/rounds/1`)).json(), {
    id: 1,
    results: [
      { id_player: 1, dice: [3, 3, 5, 5, 5], challenge: "brelan", score: 21 },
      { id_player: 2, dice: [3, 3, 5, 5, 5], challenge: "nombre5", score: 15 },
    ],
  });
  assert.deepEqual((await server.send(`/api/games/${id}/final-result`)).json(), []);
});

test("real files get the verifier's verdict", withShared, async (t) => {
  const server = await serverFor(t);
  const folder = join(shared, "records");
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".json"))) {
    const { verdict } = JSON.parse(yams(["verify", "--json", join(folder, name)]).stdout);
    const reply = await server.upload(readFileSync(join(folder, name)));
    assert.equal(reply.status === 400 ? "unreadable" : reply.json().verdict, verdict, name);
    if (reply.status === 400) continue;
    const players = (await server.send(`/api/games/${reply.json().id}/players`)).json();
    assert.deepEqual(
      players.map((player) => player.id),
      players.map((_, seat) => seat + 1),
    );
  }
});

test("a game is cached for ever, and answers HEAD and If-None-Match", async (t) => {
  const server = await serverFor(t);
  for (const path of routesOf(await server.store(gameNumber(1, 100_000)))) {
    const { headers, bytes } = await server.send(path);
    assert.match(headers["cache-control"], /max-age=\d{8}, immutable, s-maxage=60$/);
    const head = await server.send(path, { method: "HEAD" });
    assert.deepEqual({ ...head.headers, date: 0 }, { ...headers, date: 0 });
    assert.equal(Number(head.headers["content-length"]), bytes.length);

    const ask = (tags) => server.send(path, { headers: { "If-None-Match": tags } });
    for (const tags of [headers.etag, `"other", W/${headers.etag}`, "*"]) {
      const reply = await ask(tags);
      assert.deepEqual([reply.status, reply.headers.etag], [304, headers.etag]);
    }
    assert.equal((await ask('"other"')).status, 200);
  }
});

test("HEAD and 304 send no body, so the connection can go on", async (t) => {
  const server = await serverFor(t);
  const path = `/api/games/${await server.store(gameNumber(1, 100_000))}`;
  const connection = await server.connect();
  connection.socket.write(
    `HEAD ${path} HTTP/1.1\r\nHost: a\r\n\r\n` +
      `GET ${path} HTTP/1.1\r\nHost: a\r\nIf-None-Match: *\r\n\r\n` +
      "GET /api/health HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n",
  );
  await until(() => connection.closed);
  const starts = connection.received.split("\r\n\r\n").map((block) => block.slice(0, 12));
  assert.deepEqual(starts, ["HTTP/1.1 200", "HTTP/1.1 304", "HTTP/1.1 200", '{"status":"o']);
});

test("errors are JSON that any origin may read", async (t) => {
  const server = await serverFor(t);
  const id = await server.store(game);
  for (const unknown of ["aaaaaaaaaa", "a", "'%20OR%201=1--", `${id}%00`, `${id}$.players`]) {
    for (const path of routesOf(unknown)) assertError(await server.send(path), 404, "unknown-game");
  }
  for (const round of ["0", "14", "-1", "one", "1.0", "99999999999999999999", "1]"]) {
    assertError(await server.send(`/api/games/${id}/rounds/${round}`), 404, "unknown-round");
  }
  for (const path of ["/api", "/api/other", `/api/games/${id}/rounds`, `/api/games/${id}/a/b`]) {
    assertError(await server.send(path), 404, "not-found");
  }
  assertError(await server.upload(""), 400, "not-json");
  assertError(await server.upload("[1]"), 400, "not-a-record");
  assertError(await server.upload("[".repeat(100_000)), 400, "too-deep");
});

test("another file of ours is told what it is", async (t) => {
  const server = await serverFor(t);
  for (const [name, kind] of [
    ["browser/export-1.json", /export of My games/],
    ["g2048/game-v1.json", /2048/],
    ["g2048/best-v1.json", /2048/],
    ["server/schema-1.db", /database/],
  ]) {
    const bytes = readFileSync(fixture(name));
    const inForm = form([field('name="file"', bytes)]);
    for (const reply of [await server.upload(bytes), await server.send("/", inForm)]) {
      assert.equal(reply.status, 400, name);
      assert.match(reply.json().error.message, kind);
    }
  }
});

test("no route lists, changes or deletes a game", async (t) => {
  const server = await serverFor(t);
  const listing = await server.send("/api/games");
  assertError(listing, 405, "method-not-allowed");
  assert.equal(listing.headers.allow, "POST, OPTIONS");
  const path = `/api/games/${await server.store(game)}`;
  for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
    const body = method === "DELETE" ? undefined : gameNumber(1);
    assertError(await server.send(path, { method, body }), 405, "method-not-allowed");
  }
  assert.ok((await server.send(path)).bytes.equals(game));
});

test("a preflight lets any page upload JSON", async (t) => {
  const server = await serverFor(t);
  const { status, headers } = await server.send("/api/games", {
    method: "OPTIONS",
    headers: { Origin: "null", "Access-Control-Request-Method": "POST" },
  });
  assert.equal(status, 204);
  assert.equal(headers["access-control-allow-origin"], "*");
  assert.match(headers["access-control-allow-methods"], /POST/);
  assert.match(headers["access-control-allow-headers"], /Content-Type/);
});

test("messages are in the client's language, else in the server's", async (t) => {
  const server = await serverFor(t, { args: ["--lang", "fr"] });
  const message = async (languages) =>
    (await server.send("/api/games/x", { headers: { "Accept-Language": languages } })).text;
  assert.match(await message("xx, en-GB;q=0.8, fr;q=0.5"), /No game has this id/);
  assert.match(await message("xx"), /Aucune partie/);
});

test("the link follows the Host header only where that is a host", async (t) => {
  const server = await serverFor(t);
  const link = async (Host) => (await server.upload(game, { headers: { Host } })).json().url;
  assert.match(await link("yams.test:8080"), /^http:\/\/yams\.test:8080\/\?game=/);
  assert.ok((await link('a/"><script>')).startsWith(`${server.url}/?game=`));
});

test("the course's curl line finds the id on the fifth line from the end", async (t) => {
  const server = await serverFor(t);
  const line = execSync(
    `curl -s -F file=@format-1-yams.json ${server.url} | tail -n 5 | head -n 1`,
    {
      cwd: fixture("records"),
      env: { PATH: process.env.PATH },
    },
  );
  const id = await server.store(game);
  assert.equal(`${line}`, `Identifiant de la partie : ${id}\n`);
});

test("a form's file arrives whole, and its name goes nowhere", async (t) => {
  const server = await serverFor(t);
  const named = 'name="file"; filename="<script>evil</script>.json"';
  const nearMisses = Buffer.from(`${game}/*${"\r\n--cu \r\r\n-".repeat(9000)}*/\r\n\r`);
  for (const [bytes, fields] of [
    [game, [field('name="note"', "{}"), field(named, game), field(named, gameNumber(1))]],
    [nearMisses, [field(named, nearMisses)]],
    [gameNumber(2, MiB), [field(named, gameNumber(2, MiB))]],
    [gameNumber(3), [field("name=file; filename=evil.json", gameNumber(3))]], // As .NET writes it.
  ]) {
    const reply = await server.send("/", form(fields));
    assert.deepEqual([reply.status, reply.headers["access-control-allow-origin"]], [200, "*"]);
    assert.doesNotMatch(reply.text + JSON.stringify(reply.headers), /evil/);
    assert.ok((await server.send(`/api/games/${idInPage(reply)}`)).bytes.equals(bytes));
  }
  assert.doesNotMatch((await server.stop()).stderr, /evil/);
});

test("a form that lacks its file, is cut off or is too large is refused", async (t) => {
  const server = await serverFor(t);
  const post = (...args) => server.send("/", form(...args));
  assertError(await post([field('name="other"', game)]), 400, "no-file");
  assertError(await post([field('name="file"', game)], ""), 400, "no-file");
  assertError(await server.send("/", { method: "POST", body: game }), 400, "no-file");
  assertError(await post([field('name="file"', "<html>")]), 400, "not-json");
  assertError(await post([field('name="file"', gameNumber(1, MiB + 1))]), 413, "too-large");
});
