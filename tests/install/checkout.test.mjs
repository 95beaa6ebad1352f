// What a newcomer meets after `make play`: the program is built, and the page is not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { environment, fixture, newFolder, program, root } from "../cli/support/yams.mjs";

const game = fixture("records/format-1-yams.json");

/** A checkout whose `make web` runs this recipe. Returns a function that runs its program. */
function checkoutWith(recipe) {
  const cwd = join(newFolder(), "my checkout");
  mkdirSync(join(cwd, "web"), { recursive: true });
  cpSync(program, join(cwd, "build/yams"));
  writeFileSync(join(cwd, "web/build.mjs"), "");
  writeFileSync(join(cwd, "Makefile"), `.PHONY: web\nweb:\n\t${recipe}\n`);
  const env = environment(cwd, { BROWSER: "true" });
  return (args, input) => spawnSync("build/yams", args, { cwd, env, input, encoding: "utf8" });
}

const COPY_PAGE = `cp -r "${join(root, "web/dist")}" web`;

test("make play needs nothing of the page or of the tests", () => {
  const checkout = newFolder();
  for (const name of ["Makefile", "web/src", "web/css"]) {
    cpSync(join(root, name), join(checkout, name), { recursive: true });
  }
  const options = { cwd: checkout, env: environment(checkout), encoding: "utf8" };
  const { stdout } = spawnSync("make", ["--dry-run", "play"], options);
  const [before, after] = stdout.split("build/yams play");
  assert.ok(after !== undefined, stdout);
  assert.deepEqual(before.match(/setup\.sh.*/g), ["setup.sh native"]);
  assert.match(before, /YAMS_BUILD_TESTS=OFF/);
  assert.doesNotMatch(before, /npm|emcmake/);
});

test("open builds the page when it first needs it, and says how long that takes", () => {
  const yams = checkoutWith(COPY_PAGE);
  const first = yams(["open", game]);
  assert.match(first.stderr, /must be built first.*minute[\s\S]*cp -r/);
  assert.ok(existsSync(first.stdout.trim()), first.stdout);

  const second = yams(["open", game]);
  assert.equal(second.stdout, first.stdout);
  assert.doesNotMatch(second.stderr, /built first/);
});

test("building the page takes no input and adds nothing to the output", () => {
  const yams = checkoutWith(`test -z "$$(cat)" && ${COPY_PAGE}`);
  assert.match(yams(["export", game, "--to", "html"], "unread").stdout, /^<!doctype html>/);
});

test("a file that cannot be read starts no build, and a failed build is told", () => {
  const yams = checkoutWith("false");
  assert.doesNotMatch(yams(["open", "absent.json"]).stderr, /built/);
  const failed = yams(["open", "-"], readFileSync(game));
  assert.deepEqual([failed.status, failed.stdout], [1, ""]);
  assert.match(failed.stderr, /could not be built\. `make -C '.*my checkout' web`/);
});

test("a game's last words call the program as it was started", () => {
  const yams = checkoutWith("false");
  const { stdout } = yams(["play", "--players", "bot:novice", "--out", "game.json"], "");
  assert.match(stdout, / build\/yams open game\.json/);
});
