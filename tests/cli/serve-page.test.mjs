import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { game, serverFor } from "./support/server.mjs";
import { newFolder } from "./support/yams.mjs";

const types = {
  "index.html": "text/html; charset=utf-8",
  "2048.html": "text/html; charset=utf-8",
  "sw.js": "text/javascript; charset=utf-8",
  "icon.svg": "image/svg+xml",
  "manifest.webmanifest": "application/manifest+json",
  "dist/page.css": "text/css; charset=utf-8",
  "dist/app.js": "text/javascript; charset=utf-8",
};
const privateFiles = [
  "../outside.html",
  "../web-other/dist/app.js",
  "package.json",
  "build.mjs",
  "tool.config.js",
  ".npmrc",
  "src/main.ts",
  "node_modules/a/index.html",
  "dist/.hidden.js",
];
const contentOf = (name) => `The file ${name}.\n`.repeat(200);

async function serveFolder(t) {
  const web = join(newFolder(), "web");
  const write = (name, text) => {
    mkdirSync(dirname(join(web, name)), { recursive: true });
    writeFileSync(join(web, name), text);
  };
  for (const name of Object.keys(types)) write(name, contentOf(name));
  for (const name of privateFiles) write(name, "private");
  return { web, write, server: await serverFor(t, { env: { YAMS_WEB_DIR: web } }) };
}

test("the page's files go out with their type, nosniff and a strict policy", async (t) => {
  const { server } = await serveFolder(t);
  for (const [name, type] of Object.entries(types)) {
    const { text, headers } = await server.send(`/${name}`);
    assert.equal(text, contentOf(name));
    assert.equal(headers["content-type"], type);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.match(
      headers["content-security-policy"],
      /^default-src 'none'; script-src 'self' 'wasm/,
    );
    assert.doesNotMatch(headers["content-security-policy"], /'unsafe-|\*/);
  }
  for (const path of ["/", "/?game=abcdefghij"]) {
    assert.equal((await server.send(path)).text, contentOf("index.html"));
  }
});

test("a file is compressed for those who take gzip", async (t) => {
  const { server } = await serveFolder(t);
  const ask = (codings) => server.send("/dist/app.js", { headers: { "Accept-Encoding": codings } });
  const packed = await ask("br, gzip;q=0.5");
  assert.equal(packed.headers["content-encoding"], "gzip");
  assert.equal(packed.headers.vary, "Accept-Encoding");
  assert.equal(`${gunzipSync(packed.bytes)}`, contentOf("dist/app.js"));
  for (const codings of ["br", "gzip;q=0", "gzip; q=0.0, identity", ";"]) {
    const plain = await ask(codings);
    assert.equal(plain.text, contentOf("dist/app.js"));
    assert.notEqual(plain.headers.etag, packed.headers.etag);
  }
});

test("a file is 304 until it is built again", async (t) => {
  const { server, write } = await serveFolder(t);
  const { etag } = (await server.send("/dist/app.js")).headers;
  const ask = () => server.send("/dist/app.js", { headers: { "If-None-Match": etag } });
  assert.equal((await ask()).status, 304);
  write("dist/app.js", "new");
  assert.equal((await ask()).text, "new");
});

test("no path or link leads to a file that is not the page's", async (t) => {
  const { server, web } = await serveFolder(t);
  symlinkSync("../../outside.html", join(web, "dist/out.html"));
  symlinkSync("../../web-other/dist", join(web, "dist/other"));
  symlinkSync("../package.json", join(web, "dist/package.json"));
  const paths = [
    ...privateFiles.flatMap((name) => [`/${name}`, `/dist/../${name}`, `/dist/%2e%2e/${name}`]),
    ...[
      "/dist/..%2f..%2foutside.html",
      "/dist/..\\package.json",
      "/index.html%00",
      "/dist",
      "/dist/",
    ],
    ...["/dist/out.html", "/dist/other/app.js", "/dist/package.json", `/dist/${"a".repeat(5000)}`],
    `/${join(web, "../outside.html")}`,
  ];
  for (const path of paths) assert.equal((await server.send(path)).status, 404, path);
});

test("the API works where the page is not built", async (t) => {
  const server = await serverFor(t, { env: { YAMS_WEB_DIR: newFolder() } });
  assert.equal((await server.upload(game)).status, 201);
  assert.equal((await server.send("/")).json().error.code, "no-page");
  assert.match((await server.stop()).stderr, /The page is not in .* The API works without it/);
});
