import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { startServer } from "../cli/support/server.mjs";
import { environment, fixture, newFolder, root } from "../cli/support/yams.mjs";

const run = (command, args, options = {}) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });

// Installed in one place and then moved, so that no path of the build can be what works.
const staging = newFolder();
run("cmake", ["--install", join(root, "build"), "--prefix", "/usr"], {
  env: { ...process.env, DESTDIR: staging },
});
const prefix = join(newFolder(), "my games");
renameSync(join(staging, "usr"), prefix);

async function assertWorks(folder) {
  const program = join(folder, "bin/yams");
  const cwd = newFolder();
  const yams = (args, input) =>
    run(program, args, { cwd, input, env: environment(cwd, { PATH: "" }) });
  yams(["play", "--players", "Léa", "--out", "game.json"], "score chance\n");
  assert.match(yams(["verify", "game.json"]), /: valid/);
  assert.match(yams(["export", "game.json", "--to", "html"]), /^<!doctype html>/);
  assert.ok(existsSync(yams(["open", "game.json"]).trim()));

  const server = await startServer({ yams: program });
  try {
    const page = await (await fetch(server.url)).text();
    for (const [, path] of page.matchAll(/(?:src|href)="([^":#]+)"/g)) {
      assert.equal((await fetch(new URL(path, server.url))).status, 200, path);
    }
    assert.match(page, /<script/);
  } finally {
    await server.stop();
  }
}

test("an installation plays, verifies, opens, exports and serves", () => assertWorks(prefix));

test("the manual pages have every command", () => {
  const help = run(join(prefix, "bin/yams"), ["--help", "--lang", "en"]);
  const names = [...help.matchAll(/^ {2}(\w+(?: \w+)?) {2}/gm)].map(([, name]) => name);
  assert.ok(names.includes("2048 slide"));
  for (const page of ["man1/yams.1", "fr/man1/yams.1"]) {
    const text = readFileSync(join(prefix, "share/man", page), "utf8");
    for (const name of names) assert.ok(text.includes(`.SS yams ${name}\n`), name);
  }
});

test("bash completes commands, options and their values", () => {
  const script = `. "$0"; COMP_WORDS=(yams "$@"); COMP_CWORD=$#; _yams; echo "\${COMPREPLY[*]}"`;
  const file = join(prefix, "share/bash-completion/completions/yams");
  const complete = (...words) => run("bash", ["-c", script, file, ...words]).trim();
  assert.equal(complete("ver"), "verify");
  assert.equal(complete("2048", "sl"), "slide");
  assert.equal(complete("show", "a.json", "--ro"), "--round");
  assert.equal(complete("--rules", "yat"), "yatzy");
  assert.equal(complete("verify", ""), "");
});

test("the manual's node script verifies a record with the installed module", () => {
  const manual = readFileSync(join(root, "docs/installing.md"), "utf8");
  const script = manual.match(/```js\n(.*?)```/s)[1].replace("/usr/local", prefix);
  const cwd = newFolder();
  cpSync(fixture("records/format-1-yams.json"), join(cwd, "game.json"));
  assert.equal(run("node", ["-e", script], { cwd }), "valid [ 162, 245 ]\n");
  assert.ok(existsSync(join(prefix, "share/yams/wasm/yams.d.ts")));
});

test("the .deb names its libraries and works unpacked, and the zip holds the page", async () => {
  run("cmake", ["--build", join(root, "build"), "--target", "packages"]);
  const folder = join(root, "build/packages");
  const find = (ending) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(ending)),
    );
  const depends = run("dpkg-deb", ["--field", find(".deb"), "Depends"]);
  for (const library of ["libcurl", "libmicrohttpd", "libncursesw", "libsqlite3"]) {
    assert.ok(depends.includes(library), `${library} in ${depends}`);
  }
  assert.doesNotMatch(depends, /libfmt|libutf8proc/, "Debian 12 and 13 name them differently");
  const unpacked = newFolder();
  run("dpkg-deb", ["--extract", find(".deb"), unpacked]);
  const listed = run("dpkg-deb", ["--contents", find(".deb")]);
  assert.match(listed, /systemd\/system\/yams\.service\n/);
  assert.doesNotMatch(listed, /\.wants/);
  await assertWorks(join(unpacked, "usr"));

  const entries = run("cmake", ["-E", "tar", "tf", find(".zip")]).split("\n");
  for (const name of ["index.html", "2048.html", "dist/app.js"])
    assert.ok(entries.includes(name), name);
});

function runConsumer(setting) {
  const build = newFolder();
  // Any use of the program's or the tests' libraries makes the configuration fail.
  const without = ["CURL", "Curses", "GTest", "PkgConfig", "SQLite3", "ZLIB"].map(
    (name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`,
  );
  run("cmake", [
    "-S",
    join(root, "tests/install/consumer"),
    "-B",
    build,
    "-G",
    "Ninja",
    setting,
    ...without,
  ]);
  run("cmake", ["--build", build]);
  return run(join(build, "consumer"), []);
}

test("another project finds the installed core", () => {
  assert.equal(runConsumer(`-DCMAKE_PREFIX_PATH=${prefix}`), "25\n");
});

test("the installed core asks for nlohmann_json and fmt alone", () => {
  const installed = run("find", [prefix, "-type", "f"]).trim().split("\n");
  const read = (pattern) =>
    installed
      .filter((path) => pattern.test(path))
      .map((path) => readFileSync(path, "utf8"))
      .join("\n");
  const [, libraries] = read(/yamsTargets\.cmake$/).match(/INTERFACE_LINK_LIBRARIES "(.*)"/);
  assert.equal(libraries, "nlohmann_json::nlohmann_json;fmt::fmt");

  const includes = Array.from(read(/\.hpp$/).matchAll(/^#include [<"](.*)[>"]/gm), ([, to]) => to);
  assert.ok(includes.includes("core/yams/game.hpp"));
  const isOurs = (name) => existsSync(join(prefix, "include/yams", name));
  const isCompilers = (name) => /^(\w+|immintrin\.h)$/.test(name);
  const isAllowed = (name) => isCompilers(name) || /^(fmt|nlohmann)\//.test(name) || isOurs(name);
  assert.deepEqual(
    includes.filter((name) => !isAllowed(name)),
    [],
  );
});

test("another project fetches the core from a git URL", () => {
  const repository = newFolder();
  for (const name of ["CMakeLists.txt", "cmake", "core", "native_cli", "wasm", "web/src"]) {
    cpSync(join(root, name), join(repository, name), { recursive: true });
  }
  const git = (...args) => run("git", args, { cwd: repository, env: environment(repository) });
  git("init", "--initial-branch", "main");
  git("add", ".");
  git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Add the core");
  assert.equal(runConsumer(`-DYAMS_GIT_URL=${pathToFileURL(repository)}`), "25\n");
});
