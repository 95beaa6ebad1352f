// Starts the real server on a free port of the loopback, and talks to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { until } from "./until.mjs";
import { environment, fixture, newFolder, program } from "./yams.mjs";

export { until };

export const MiB = 1 << 20;
export const game = readFileSync(fixture("records/format-1-yams.json"));

/** The same game in other bytes for each `n`, grown to `size` bytes if one is given. */
export const gameNumber = (n, size = 0) =>
  Buffer.concat([Buffer.from(`{"number":${n},`.padEnd(size - game.length + 1)), game.subarray(1)]);

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Starts a program. `ended` gives `{status, signal, stdout, stderr}`, and `output` grows. */
export function start(command, args, { cwd = newFolder(), env = {} } = {}) {
  const child = spawn(command, args, { cwd, env: environment(cwd, env) });
  running.add(child);
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([status, signal]) => {
    running.delete(child);
    return { status, signal, ...output };
  });
  return { child, output, ended };
}

/** One request, with the path exactly as given. */
export function send(url, path, { method = "GET", body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { path, method, agent: false, ...options }, (reply) => {
      reply.toArray().then((chunks) => {
        const bytes = Buffer.concat(chunks);
        const { statusCode: status, headers } = reply;
        resolve({ status, headers, bytes, text: `${bytes}`, json: () => JSON.parse(bytes) });
      }, reject);
    });
    sent.on("error", reject).end(body);
  });
}

/** A connection for what no HTTP client would send. `received` grows, and `closed` turns true. */
export async function openConnection(port) {
  const socket = connect(port, "127.0.0.1");
  const connection = { socket, received: "", closed: false };
  socket.setEncoding("latin1").on("data", (text) => {
    connection.received += text;
  });
  // A reset is one of the ways in which the server may close.
  socket.on("error", () => {});
  socket.on("close", () => {
    connection.closed = true;
  });
  await once(socket, "connect");
  return connection;
}

export const uploadHead = (length) =>
  `POST /api/games HTTP/1.1\r\nHost: test\r\nContent-Length: ${length}\r\n\r\n`;

/** The most memory that a process has held, in MB. */
export const peakMemory = (pid) =>
  (/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] * 1024) / 1e6;

/** `ulimit` holds the arguments of that shell command, such as "-f 100". */
export async function startServer({ args = [], db, ulimit, yams = program, ...options } = {}) {
  const database = db ?? join(newFolder(), "games.db");
  const line = ["serve", "--port", "0", "--db", database, ...args];
  // With no TMPDIR, ThreadSanitizer writes no file of its own, which the limit would forbid.
  const { child, output, ended } = ulimit
    ? start(
        "sh",
        ["-c", `ulimit ${ulimit} && TMPDIR=/dev/null exec "$0" "$@"`, yams, ...line],
        options,
      )
    : start(yams, line, options);
  await until(() => output.stdout.includes("\n") || !running.has(child));
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`The server did not start: ${output.stderr}`);
  const { port } = new URL(url);
  const upload = (body, more) => send(url, "/api/games", { method: "POST", body, ...more });
  return {
    url,
    port,
    db: database,
    child,
    output,
    send: (path, more) => send(url, path, more),
    upload,
    store: async (body) => (await upload(body)).json().id,
    connect: () => openConnection(port),
    stop: (signal = "SIGTERM") => {
      child.kill(signal);
      return ended;
    },
  };
}

/** A server that lasts as long as the test `t`. */
export async function serverFor(t, options) {
  const server = await startServer(options);
  t.after(() => server.stop("SIGKILL"));
  return server;
}
