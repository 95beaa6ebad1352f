import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { game, serverFor, start } from "./support/server.mjs";
import { fixture, newFolder, program, yams } from "./support/yams.mjs";

const file = fixture("records/format-1-yams.json");
const upload = (url, ...more) => start(program, ["upload", file, "--server", url, ...more]).ended;

const reply = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
const created = reply(201, { id: "abcde12345", url: "http://elsewhere.test/", verdict: "valid" });
const refusal = (status, message, headers) => reply(status, { error: { message } }, headers);

/** A server that answers each request in its turn, and the rest like the last. */
async function mock(t, ...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    requests.push({ path: request.url, headers: request.headers, body, time: Date.now() });
    answers[Math.min(requests.length, answers.length) - 1](response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return { server, requests, url: `http://127.0.0.1:${server.address().port}` };
}

test("it prints the id and the link of the stored game", async (t) => {
  const server = await serverFor(t);
  const { status, stdout, stderr } = await upload(server.url);
  const stored = await server.upload(game);
  const { id, url } = stored.json();
  assert.equal(stored.status, 200);
  assert.deepEqual([status, stdout, stderr], [0, `Game id: ${id}\nLink: ${url}\n`, ""]);

  const piped = yams(["upload", "-", "--lang", "fr"], {
    input: game,
    env: { YAMS_SERVER: server.url },
  });
  assert.equal(piped.stdout, `Identifiant de la partie : ${id}\nLien\u00A0: ${url}\n`);
});

test("an invalid record is sent with a warning, and an unreadable one is not", async (t) => {
  const { url, requests } = await mock(t, created);
  const path = join(newFolder(), "game.json");
  const send = () => start(program, ["upload", path, "--server", url]).ended;
  assert.equal((await send()).status, 2);
  writeFileSync(path, "<html>");
  assert.match((await send()).stderr, /game\.json was not sent/);
  assert.equal(requests.length, 0);

  writeFileSync(path, `${game}`.replace(/"score": \d+/, '"score": 99'));
  const { status, stderr } = await send();
  assert.deepEqual([status, requests.length], [0, 1]);
  assert.match(stderr, /invalid.* not 99/);
});

test("the address may be typed or pasted in any usual way", async (t) => {
  const { url, requests } = await mock(t, created);
  for (const [typed, folder] of [
    [`${url}/`, ""],
    [url.replace("http://", ""), ""],
    [` ${url}/?game=0123456789#turns `, ""],
    [`${url}/yams//`, "/yams"],
    [url.replace("//", "//lea:secret@"), ""],
  ]) {
    const { stdout } = await upload(typed);
    assert.ok(stdout.endsWith(`Link: ${url}${folder}/?game=abcde12345\n`), typed);
    assert.equal(requests.at(-1).path, `${folder}/api/games`);
  }
  assert.equal(requests.at(-1).headers.authorization, `Basic ${btoa("lea:secret")}`);

  for (const wrong of [url.replace("http", "ftp"), `file://${file}`, "http://", "two words"]) {
    const { status, stderr } = await upload(wrong);
    assert.equal(status, 2, wrong);
    assert.match(stderr, /is not a server’s address/);
  }
});

test("--server wins over YAMS_SERVER, and the loopback goes through no proxy", async (t) => {
  const [named, other] = [await mock(t, created), await mock(t, created)];
  const env = { YAMS_SERVER: other.url, http_proxy: other.url };
  await start(program, ["upload", file, "--server", named.url], { env }).ended;
  assert.deepEqual([named.requests.length, other.requests.length], [1, 0]);
});

test("a cut connection and a busy gateway are tried again, with the same bytes", async (t) => {
  const cut = (response) => response.destroy();
  const { url, requests } = await mock(t, cut, reply(502, "<html>"), reply(503, ""), created);
  assert.equal((await upload(url)).status, 0);
  assert.deepEqual(
    requests.map(({ body }) => body),
    Array(4).fill(game),
  );
});

test("Retry-After is honoured, as seconds and as a date", async (t) => {
  for (const header of [() => "2", () => new Date(Date.now() + 4000).toUTCString()]) {
    const wait = (response) => refusal(429, "Slow down.", { "Retry-After": header() })(response);
    const { url, requests } = await mock(t, wait, created);
    assert.equal((await upload(url)).status, 0);
    assert.ok(requests[1].time - requests[0].time >= 2000);
  }
});

const endless = (response) => response.write("x".repeat(100_000));
for (const [name, answer, attempts, cause] of [
  ["a refusal", refusal(400, "No\x1b[2J."), 1, /refused the game \(HTTP 400\): No\uFFFD\[2J\./],
  ["a full disk", refusal(507, "The disk is full."), 1, /HTTP 507\): The disk is full/],
  ["a proxy's refusal", reply(413, "<html>"), 1, /cannot take the game \(HTTP 413\)/],
  ["a lasting outage", reply(503, ""), 4, /cannot take the game \(HTTP 503\)/],
  ["a long wait", refusal(429, "Later.", { "Retry-After": "3600" }), 1, /asks to wait 3600 s/],
  ["another kind of server", reply(200, "<html>"), 1, /does not answer like a yams server/],
  ["an id that is none", reply(201, { id: "\x1b[2J" }), 1, /does not answer like a yams server/],
  ["JSON nested without end", reply(201, "[".repeat(16_000)), 1, /does not answer like/],
  ["an endless reply", endless, 1, /does not answer like a yams server/],
  ["a redirect", reply(308, "", { Location: "/moved" }), 1, /redirects to http:.*\/moved/],
]) {
  test(`${name} ends the upload with its cause`, async (t) => {
    const { url, requests } = await mock(t, answer);
    const { status, stdout, stderr } = await upload(url);
    assert.deepEqual([status, stdout, requests.length], [1, "", attempts]);
    assert.match(stderr, cause);
  });
}

test("a server that never answers times out", async (t) => {
  const { url } = await mock(t, () => {});
  const { status, stderr } = await upload(url, "--timeout", "1");
  assert.equal(status, 1);
  assert.match(stderr, /timed out: .* did not answer within 1 s/);
});

test("a server that is down, or speaks no TLS, is named", async (t) => {
  const { url, server } = await mock(t, created);
  assert.match((await upload(url.replace("http", "https"))).stderr, /No secure connection/);
  await new Promise((closed) => server.close(closed));
  const { status, stderr } = await upload(url, "--lang", "fr");
  assert.equal(status, 1);
  assert.ok(stderr.includes(`Connexion impossible à ${url}.`));
});
