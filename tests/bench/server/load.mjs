// wrk, and the nginx that the server is compared with.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { send, start, until } from "../../cli/support/server.mjs";

export const script = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The CPU time of a process and of its children, in microseconds. */
function cpuTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  const own = (Number(fields[11]) + Number(fields[12])) * 10_000;
  return children.reduce((sum, child) => sum + cpuTime(child), own);
}

/** Runs wrk against a server, and returns its report and what it cost the server. */
export async function wrk(server, args) {
  const [began, cpuBefore] = [performance.now(), cpuTime(server.child.pid)];
  const { status, stdout, stderr } = await start("wrk", ["-t1", "--timeout", "60s", ...args]).ended;
  assert.equal(status, 0, stdout + stderr);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  const seconds = (performance.now() - began) / 1000;
  return { stdout, seconds, cpu: cpuTime(server.child.pid) - cpuBefore };
}

/** Requests a second, and the server's microseconds of CPU for each. */
export async function readRate(server, args) {
  const { stdout, cpu } = await wrk(server, ["-c64", "-d3s", ...args]);
  return {
    rate: Number(/Requests\/sec: +([\d.]+)/.exec(stdout)[1]),
    cpu: cpu / /(\d+) requests in/.exec(stdout)[1],
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** nginx with Debian's settings, without its log or its cap on a connection's requests. */
export async function startNginx(bytes) {
  // Its workers may run as another user.
  const folder = mkdtempSync(join(tmpdir(), "yams-nginx-"));
  writeFileSync(join(folder, "game.json"), bytes);
  for (const path of [folder, join(folder, "game.json")]) chmodSync(path, 0o755);

  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; worker_processes auto; pid nginx.pid; error_log stderr; events {}
     http {
       sendfile on; tcp_nopush on; access_log off; keepalive_requests 1000000000;
       ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
       server { listen 127.0.0.1:${port}; root .; default_type application/json; }
     }`,
  );
  const { child, ended } = start("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const origin = `http://127.0.0.1:${port}`;
  await until(async () =>
    (await send(origin, "/game.json").catch(() => null))?.bytes.equals(bytes),
  );
  const stop = async () => {
    child.kill();
    await ended;
    rmSync(folder, { recursive: true });
  };
  return { child, url: `${origin}/game.json`, stop };
}
