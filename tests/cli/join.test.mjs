// `yams host` and `yams join`, on the loopback.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyOfFrozen } from "./support/database.mjs";
import { inOrder, lines, reportOn } from "./support/games.mjs";
import { send, serverFor, start, until } from "./support/server.mjs";
import { lyingServer, move, playOut, sit, stateOf, tableOf } from "./support/tables.mjs";
import { openTerminal } from "./support/terminal.mjs";
import { fixture, newFolder, program, readJson, yams } from "./support/yams.mjs";

const LOOPBACK = ["--host", "127.0.0.1", "--port", "0"];

function run(t, args, cwd = newFolder()) {
  const started = start(program, args, { cwd });
  t.after(() => started.child.kill("SIGKILL"));
  const { output, child } = started;
  const says = (pattern) =>
    until(
      () => pattern.test(output.stdout + output.stderr),
      () => `${pattern} in ${output.stdout}${output.stderr}`,
    );
  return { ...started, cwd, says, type: (...typed) => child.stdin.write(lines(typed)) };
}

const linkIn = (text) => text.match(/http:\S+#\/table\/\w+/)[0];

test("a host and a guest play by lines, and both keep the same checked game", async (t) => {
  const host = run(t, ["host", ...LOOPBACK, "--name", "Ana", "--out", "game.json"]);
  await host.says(/1\. Ana/);
  const guest = run(t, ["join", linkIn(host.output.stdout), "--out", "game.json"]);
  guest.child.stdin.end(lines("x".repeat(2000), "Bo", inOrder(13, 1)));
  await host.says(/2\. Bo/);
  host.child.stdin.end(lines("start", "undo", "hint", "keep", inOrder(13, 1)));

  const ends = await Promise.all([host.ended, guest.ended]);
  assert.deepEqual(
    ends.map(({ status }) => status),
    [0, 0],
  );
  assert.match(ends[0].stderr, /no hint, no undo/);
  assert.match(ends[1].stdout, /Ana scores[\s\S]*draw is checked/);
  const [own, other] = [host, guest].map(({ cwd }) => join(cwd, "game.json"));
  assert.deepEqual(readJson(own), readJson(other));
  assert.equal(reportOn(own).finished, true);
});

test("a host who quits takes the table up again", async (t) => {
  const first = run(t, ["host", ...LOOPBACK, "--name", "Ana"]);
  first.child.stdin.end(lines("start", "score chance", "quit"));
  const [, id] = (await first.ended).stdout.match(/host --resume (\w+)/);
  const second = run(t, ["host", ...LOOPBACK, "--resume", id], first.cwd);
  await second.says(/Round 2 of 13/);
});

test("a seat of version 1 is taken up, and outlasts a restart of the server", async (t) => {
  const args = ["--table-timeout", "2147483647"];
  const server = await serverFor(t, { db: copyOfFrozen("schema-2.db"), args });
  const { id, nonce } = readJson(fixture("tables/seat-1.json"));
  const cwd = newFolder();
  cpSync(
    fixture("tables/seat-1.json"),
    join(cwd, `.local/share/yams/tables/${id}-${nonce.slice(0, 8)}.json`),
  );
  const guest = run(t, ["join", `${server.url}/#/table/${id}`], cwd);
  await guest.says(/Round 2 of 13/);
  await server.stop("SIGKILL");
  await guest.says(/Reconnecting/);
  await serverFor(t, { db: server.db, args: [...args, "--port", server.port] });
  guest.type("score 2");
  await guest.says(/Round 3 of 13/);
});

test("in full screen, the others' moves show as they come, and a rematch brings all", async (t) => {
  const terminal = openTerminal(t, ["host", ...LOOPBACK, "--name", "Ana"]);
  const link = linkIn(await terminal.shows(/█[\s\S]*this machine only[\s\S]*1\. Ana/));
  const server = { send: (path, more) => send(new URL(link).origin, path, more) };
  const id = link.slice(-10);
  const bo = await sit(server, id, "Bo");
  await terminal.shows("2. Bo");
  terminal.type("start\r");
  assert.doesNotMatch(await terminal.shows("Ana to play"), /hint|undo/);
  await terminal.clickEach("Chance");
  await terminal.shows("Bo to play");
  terminal.press("Space");
  await terminal.shows("not your turn");
  await move(server, id, bo, "score 1");
  await terminal.shows(/Ana to play[\s\S]*Bo scores/);

  await terminal.clickEach("[m] menu", "A player leaves", "▸ Ana");
  await playOut(server, { id, seats: [bo] });
  await terminal.shows("Bo wins");
  const { next } = (await move(server, id, bo, "rematch")).json();
  await until(async () => (await stateOf(server, next)).record?.players[0].pseudo === "Ana");
});

test("a latecomer watches, and is told loudly when the server has lied", async (t) => {
  const server = await serverFor(t);
  const liar = await lyingServer(server);
  t.after(liar.close);
  const table = await tableOf(server, ["Ana"]);
  const watcher = run(t, ["join", `${liar.url}/#/table/${table.id}`]);
  await watcher.says(/still watch[\s\S]*6 6 6 6 6/);
  await playOut(server, table);
  const { status, stderr } = await watcher.ended;
  assert.equal(status, 1);
  assert.match(stderr, /cannot be trusted\. It has shown other dice/);
});

test("what is no link, or names no table, gets its reason", async (t) => {
  assert.match(yams(["join", "hello"]).stderr, /"hello" is not a table’s link/);
  const { url } = await serverFor(t);
  const { status, stderr } = await run(t, ["join", `${url}/#/table/aaaaaaaaaa`]).ended;
  assert.deepEqual([status, /No table has this id/.test(stderr)], [1, true]);
});
