// A plain static host for the page, under a sub-path.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../../cli/support/yams.mjs";

export const webFolder = join(root, "web");

const PREFIX = "/some/folder/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

async function respond(folder, request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(PREFIX.length) || "index.html";
  const body =
    pathname.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
  if (!body) return response.writeHead(404).end();
  return response
    .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" })
    .end(body);
}

/** Serves `folder` on a free port. Returns `{url, close}`; the address ends with a slash. */
export async function serveStatic(folder = webFolder) {
  const server = createServer((request, response) => respond(folder, request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
