// The record server: reads against nginx, uploads, reads as the store grows, and memory under slow
// clients. It needs 1.5 GB in the temporary folder.
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { game, MiB, peakMemory, startServer, uploadHead } from "../cli/support/server.mjs";
import { fixture, newFolder } from "../cli/support/yams.mjs";
import { readRate, script, startNginx, wrk } from "./server/load.mjs";

const args = ["--quiet", "--max-uploads", "0", "--max-storage", "0", "--idle-timeout", "600"];
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const count = (value) => Math.round(value).toLocaleString("en");
const show = (label, text) => console.log(label.padEnd(46), text);
const speed = ({ rate, cpu }) =>
  `${count(rate).padStart(7)}/s ${cpu.toFixed(1).padStart(6)} µs CPU`;

/** The two take turns, so that a change in the machine's load falls on both. */
async function compare(label, server, wrkArgs, nginx) {
  const rounds = [];
  for (let round = 0; round < 3; ++round) {
    const [peer, ours] = [await readRate(nginx, [nginx.url]), await readRate(server, wrkArgs)];
    rounds.push({ ...ours, peer, ratio: ours.rate / peer.rate });
  }
  const middle = rounds.sort((a, b) => a.ratio - b.ratio)[1];
  show(label, `${speed(middle)}  ${middle.ratio.toFixed(2)} of nginx (${speed(middle.peer)})`);
}

async function upload(server, first, last, clients) {
  const { seconds, cpu } = await wrk(server, [
    ...[`-c${clients}`, "-d1h", "-s", script("upload.lua"), server.url],
    ...["--", fixture("records/format-1-yams.json"), first, last],
  ]);
  const games = last - first + 1;
  const label = `uploads ${count(first)} to ${count(last)}, ${clients} at a time`;
  show(label, speed({ rate: games / seconds, cpu: cpu / games }));
}

/** Every stored game in a random order, which leaves the server's cache of no use. */
function everyGame(server, part) {
  const query = `SELECT '/api/games/' || id || '${part}' FROM games ORDER BY random()`;
  const paths = join(newFolder(), "paths");
  writeFileSync(paths, execFileSync("sqlite3", [server.db, query], { maxBuffer: 64 * MiB }));
  return ["-s", script("read.lua"), server.url, "--", paths];
}

async function measureSpeed(nginx) {
  const server = await startServer({ args });
  const oneGame = [`${server.url}/api/games/${await server.store(game)}`];
  await compare(`one game of ${count(game.length)} bytes (target: 0.50)`, server, oneGame, nginx);
  await upload(server, 2, 1000, 1);
  await upload(server, 1001, 10_000, 64);
  await compare("any of 10,000 games", server, everyGame(server, ""), nginx);
  await upload(server, 10_001, 100_000, 64);
  await compare("any of 100,000 games", server, everyGame(server, ""), nginx);
  await compare("a round of any of them", server, everyGame(server, "/rounds/7"), nginx);
  show("peak memory", `${count(peakMemory(server.child.pid))} MB`);
  await server.stop();

  const began = performance.now();
  const again = await startServer({ args, db: server.db });
  const label = `start, checking ${count(statSync(server.db).size / 1e6)} MB of games`;
  show(label, `${((performance.now() - began) / 1000).toFixed(1)} s`);
  await again.stop();
}

// Of all bodies, a list of one-digit numbers takes the verifier the most memory.
const costliest = `{"players":[{"id":1}],"rounds":[],"a":[${"0,".repeat(MiB / 2 - 30)}0]}`;

async function measureCrowd(label, bytes) {
  const server = await startServer({ args });
  const path = `/api/games/${await server.store(game)}`;
  const sockets = [];
  while (sockets.length < 1000) {
    const { socket } = await server.connect();
    sockets.push(socket);
    await new Promise((written) => socket.write(bytes, written));
  }
  await server.store(costliest);
  const waits = [];
  while (waits.length < 101) {
    const began = performance.now();
    await server.send(path);
    waits.push(performance.now() - began);
  }
  const memory = `${count(peakMemory(server.child.pid))} MB (target: 100)`;
  show(`1,000 ${label}`, `${memory}, another client waits ${median(waits).toFixed(1)} ms`);
  for (const socket of sockets) socket.destroy();
  await server.stop();
}

const nginx = await startNginx(game);
await measureSpeed(nginx).finally(nginx.stop);
await measureCrowd("idle connections", "GET /api/health HTTP/1.1\r\nHost: a\r\n\r\n");
await measureCrowd("stalled in 8 KB of headers", `GET / HTTP/1.1\r\nA: ${"b".repeat(8000)}`);
await measureCrowd("stalled before the last byte of 1 MiB", uploadHead(MiB) + " ".repeat(MiB - 1));
