// Tables under load: how soon the other player hears of a move, how many moves a second the server
// takes, and its memory. The clients share the machine with it.
import { execFileSync } from "node:child_process";
import { Agent } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gameNumber, peakMemory, startServer } from "../cli/support/server.mjs";
import { post, tableOf } from "../cli/support/tables.mjs";
import { newFolder, root } from "../cli/support/yams.mjs";

const TABLES = 500;
const PERIOD_MS = 2000;
const MOVES = 15;
const AT_ONCE = 64;

const unlimited = ["--quiet", "--max-tables", "0", "--max-uploads", "0"];
const server = await startServer({ args: unlimited });
const agent = new Agent({ keepAlive: true, maxFreeSockets: 2 * TABLES });
const client = { send: (path, more) => server.send(path, { agent, ...more }) };

const quantile = (times, share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)];

async function openTables(count) {
  const tables = [];
  while (tables.length < count)
    tables.push(await tableOf(client, ["Ana", "Bo"], { rules: "yams" }));
  return tables;
}

/** Each turn is a reroll and then a box. The game has begun at version 3. */
async function makeMove({ id, seats }, number) {
  const turn = number >> 1;
  const move = number % 2 === 0 ? "keep" : `score ${(turn >> 1) + 1}`;
  const { status } = await post(
    client,
    `/${id}/moves`,
    { version: 3 + number, move },
    seats[turn % 2].key,
  );
  if (status !== 200) throw new Error(`a move got ${status}`);
}

/** Both players wait, as pages do. */
async function playSlowly(table, delays) {
  await sleep(Math.random() * PERIOD_MS);
  for (let number = 0; number < MOVES; number++) {
    const wait = () => client.send(`/api/tables/${table.id}?after=${3 + number}`);
    const heard = Promise.all([wait(), wait()]).then(() => performance.now());
    await sleep(PERIOD_MS);
    const sent = performance.now();
    await makeMove(table, number);
    delays.push((await heard) - sent);
  }
}

async function perSecond(tasks, each) {
  const start = performance.now();
  const work = async () => {
    while (tasks.length > 0) await tasks.pop()();
  };
  const count = tasks.length * each;
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return (1000 * count) / (performance.now() - start);
}

const bareWrites = () =>
  JSON.parse(
    execFileSync(join(root, "build/tests/bench/bare_commits"), [join(newFolder(), "bare.db")]),
  );

const tables = await openTables(TABLES);
const before = bareWrites();
const delays = [];
await Promise.all(tables.map((table) => playSlowly(table, delays)));
const bare = [...before, ...bareWrites()];
for (const [name, share] of [
  ["median", 0.5],
  ["99th percentile", 0.99],
]) {
  const [move, write] = [quantile(delays, share), quantile(bare, share)];
  console.log(
    `${name}: from a move to the other player ${move.toFixed(2)} ms, a bare commit ${write.toFixed(2)} ms, ${(move / write).toFixed(1)}x${share > 0.5 ? " (target: 5x at most)" : ""}`,
  );
}
console.log(
  `memory with ${2 * TABLES} clients: ${peakMemory(server.child.pid).toFixed(0)} MB (target: 100)`,
);

const WHOLE_GAME = 52;
const games = (await openTables(4 * AT_ONCE)).map((table) => async () => {
  for (let number = 0; number < WHOLE_GAME; number++) await makeMove(table, number);
});
const moves = await perSecond(games, WHOLE_GAME);
const uploading = Array.from(
  { length: 6000 },
  (_, n) => () => client.send("/api/games", { method: "POST", body: gameNumber(n) }),
);
const uploads = await perSecond(uploading, 1);
console.log(
  `${moves.toFixed(0)} moves a second, ${uploads.toFixed(0)} uploads, ${(moves / uploads).toFixed(2)}x (target: 1x)`,
);
agent.destroy();
await server.stop();
