import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { game, save } from "./support/records.mjs";
import { newFolder, root, yams } from "./support/yams.mjs";

const commands = [...yams(["--help"]).stdout.matchAll(/^ {2}(\w+(?: \w+)?) {2}/gm)].map(
  ([, name]) => name.split(" "),
);

test("every command has its help in both languages, within 80 columns, and the version", () => {
  assert.ok(commands.length > 10);
  for (const words of commands) {
    for (const [lang, usage] of [
      ["en", "Usage: "],
      ["fr", "Usage\u00A0: "],
    ]) {
      const { status, stdout } = yams([...words, "--help", "--lang", lang]);
      assert.equal(status, 0);
      assert.ok(stdout.includes(`${usage}yams ${words.join(" ")}`), stdout);
      assert.doesNotMatch(stdout, /^(?! {2}yams ).{81}/m);
      assert.doesNotMatch(stdout, /^ *[:;»] /m);
    }
    assert.match(yams([...words, "--version"]).stdout, /^yams \d+\.\d+\.\d+\n$/);
  }
});

test("a wrong call exits 2, and names the cause on standard error", () => {
  for (const [args, cause] of [
    [["verfy"], /no command "verfy"/],
    [["verify"], /FILE\|DIR is missing/],
    [["verify", game, "--jsn"], /no option "--jsn"/],
    [["verify", game, "--js"], /no option "--js"/],
    [["verify", game, "-xh"], /no option "-xh"/],
    [["show", game, "other.json"], /"other.json" is one argument too many/],
    [["show", game, "--round"], /--round needs a value/],
    [["export", game, "--to", "pdf"], /"pdf" is not one of json, html, csv/],
    [["--lang", "xx", "verify", game], /"xx" is not one of en, fr/],
    [["--lang=fr", "verify"], /Il manque FICHIER/],
    [["export", game, "--force=false"], /--force takes no value/],
    [["export", game, "--out=", "--to", "csv"], /--out needs a value/],
    [["export", game, "--out", "--to", "csv"], /--out needs a value/],
    [["--players", "Léa", "play"], /"play" must come before its options/],
  ]) {
    const result = yams(args);
    assert.deepEqual([result.status, result.stdout], [2, ""], args.join(" "));
    assert.match(result.stderr, cause);
  }
});

test("a file's name is taken as it is typed", () => {
  const cwd = newFolder();
  for (const name of ["[a,b]", "-h"]) {
    copyFileSync(game, join(cwd, name));
    const { stdout } = yams(["verify", "--json", "--", name], { cwd });
    assert.deepEqual([JSON.parse(stdout).file, JSON.parse(stdout).verdict], [name, "valid"]);
  }
  assert.match(yams(["verify", "-h"]).stdout, /Usage: yams verify/);
});

test("options may follow operands, whatever the environment, and the last of two counts", () => {
  const args = ["export", game, "--to", "json", "--to=csv"];
  const { stdout } = yams(args, { env: { POSIXLY_CORRECT: "1" } });
  assert.match(stdout, /Léa/);
  assert.equal(stdout, yams(["export", "--to", "csv", game]).stdout);
});

test("--out writes through a link to a new file, and after what standard output holds", () => {
  const cwd = newFolder();
  symlinkSync("real.csv", join(cwd, "link.csv"));
  yams(["export", game, "--out", "link.csv"], { cwd });
  assert.match(readFileSync(join(cwd, "real.csv"), "utf8"), /Léa/);

  const log = save("precious\n", "log", cwd);
  yams(["export", game, "--out", "/dev/stdout"], { stdio: ["pipe", openSync(log, "a"), "pipe"] });
  assert.match(readFileSync(log, "utf8"), /^precious\n\{/);
});

test("output that cannot be written is an error", () => {
  const result = yams(["show", game], { stdio: ["pipe", openSync("/dev/full", "w"), "pipe"] });
  assert.equal(result.status, 1);
  assert.match(result.stderr, /the disk is full/);
});

test("the layers check refuses an include that points the wrong way", () => {
  for (const [path, line] of [
    ["core/yams/a.cpp", '#include "core/record/report.hpp"'],
    ["core/view/a.hpp", '#include "native_cli/system/files.hpp"'],
    ["wasm/a.cpp", '#include "core/../native_cli/system/files.hpp"'],
    ["core/solver/a.cpp", "#include <thread>"],
  ]) {
    const tree = newFolder();
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    save(`${line}\n`, path, tree);
    const result = spawnSync("sh", [join(root, ".ci/layers"), tree], { encoding: "utf8" });
    assert.equal(result.status, 1);
    assert.ok(result.stderr.includes(`${path}:1:${line}`), result.stderr);
  }
});
