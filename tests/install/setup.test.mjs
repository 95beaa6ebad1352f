// cmake/setup.sh, on made-up machines whose programs are all small scripts.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "../cli/support/yams.mjs";

const TOOLS = ["grep", "head", "mkdir", "mktemp", "rm", "sed", "sort"];
const NOTE = 'echo "$*" >> "$HOME/sudo.log"';

/** Sets up the page's group for a user who lacks only Emscripten, unless `programs` says otherwise. */
function setUp({ group = "page", candidate = "3.1.6~dfsg-5", latest = candidate, ...programs }) {
  const home = newFolder();
  for (const name of TOOLS) {
    const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
    symlinkSync(path, join(home, name));
  }
  const scripts = {
    id: "echo 1000",
    sudo: NOTE,
    "apt-get": "",
    "apt-cache": `v='${candidate}'; [ -z "$APT_CONFIG" ] || v='${latest}'; echo "  Candidate: $v"`,
    cmake: "echo cmake version 3.25.1",
    "c++": "echo 'c++ (Debian 12.2.0-14) 12.2.0'",
    node: "echo v18.19.0",
    ninja: "",
    npm: "",
    xgettext: "",
    ...programs,
  };
  for (const [name, text] of Object.entries(scripts)) {
    if (text !== null) writeFileSync(join(home, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync("/bin/sh", [join(root, "cmake/setup.sh"), group], {
    env: { PATH: home, HOME: home },
    encoding: "utf8",
  });
  const log = join(home, "sudo.log");
  return { status, stderr, sudo: existsSync(log) ? readFileSync(log, "utf8") : "" };
}

test("what is missing is installed with sudo, even where apt's lists are stale or empty", () => {
  for (const candidate of ["3.1.6~dfsg-5", "1:3.1.69+dfsg-3", "3.1.5~dfsg-3", "(none)"]) {
    const { status, sudo } = setUp({ candidate, latest: "3.1.10" });
    assert.equal(status, 0);
    assert.match(sudo, /apt-get install .* emscripten\n$/);
  }
});

test("nothing is run with sudo where nothing is missing", () => {
  for (const machine of [
    { emcc: "echo 'emcc (Emscripten gcc/clang-like replacement) 3.1.69 ()'" },
    { group: "native", "c++": "echo Debian clang version 14.0.6" },
  ]) {
    assert.deepEqual(setUp(machine), { status: 0, stderr: "", sudo: "" });
  }
});

test("what cannot work is named, and nothing is run with sudo", () => {
  for (const [machine, cause] of [
    [{ candidate: "3.1.5~dfsg-3ubuntu1" }, /apt's emscripten 3\.1\.5 is too old.* 3\.1\.6 or/],
    [{ candidate: "(none)" }, /apt has no package emscripten/],
    [{ cmake: "echo cmake version 3.9.1", node: "echo v12.22.9" }, /cmake 3\.9\.1 .*\n.*nodejs 12/],
    [{ group: "native", "c++": "echo 'c++ (Ubuntu) 11.4.0'" }, /g\+\+ 11\.4\.0 is too old/],
    [{ group: "native", "c++": "echo clang version 13.0.1" }, /clang 13\.0\.1 .* 14 or later/],
    [{ group: "native", "dpkg-query": "echo 8.1.1+ds1-2" }, /libfmt-dev 8\.1\.1 is too old/],
    [{ "apt-get": null }, /packages, or their like: emscripten\nThere is no apt/],
    [{ sudo: null }, /There is no sudo/],
  ]) {
    const { status, stderr, sudo } = setUp(machine);
    assert.deepEqual([status, sudo], [1, ""]);
    assert.match(stderr, cause);
  }
});
