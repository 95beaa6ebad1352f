import assert from "node:assert/strict";
import { test } from "node:test";
import { yams } from "./support/yams.mjs";

const solve = (...args) => JSON.parse(yams(["solve", "--json", ...args]).stdout);

for (const [rules, expected] of [
  ["yams", 237.027449],
  ["yahtzee", 254.587729],
  ["yatzy", 248.439989],
]) {
  test(`solve finds the expected score of ${rules}`, () => {
    const result = solve("--rules", rules);
    assert.deepEqual(Object.keys(result), ["expected", "exact", "seconds", "isa"]);
    assert.ok(Math.abs(result.expected - expected) < 0.001, `${result.expected}`);
    assert.ok(result.seconds > 0);
  });
}

test("the number of threads does not change the result", () => {
  const results = ["1", "2", "7"].map((threads) => solve("--threads", threads).expected);
  assert.equal(new Set(results).size, 1);
});

test("each instruction set gives the same result, or says that the processor lacks it", () => {
  const { expected } = solve();
  for (const isa of ["scalar", "sse2", "avx2", "avx512"]) {
    const { status, stdout, stderr } = yams(["solve", "--json", "--isa", isa]);
    if (status === 0) {
      assert.equal(JSON.parse(stdout).isa, isa);
      assert.equal(JSON.parse(stdout).expected, expected);
    } else {
      assert.notEqual(isa, "scalar");
      assert.equal(status, 2);
      assert.match(stderr, new RegExp(`--isa: this processor lacks ${isa}\\. It can run scalar`));
    }
  }
});

test("solve speaks both languages", () => {
  assert.match(yams(["solve"]).stdout, /^Yam’s: best play scores 237\.027 points.*\nSolved in /);
  assert.match(yams(["solve", "--lang", "fr"]).stdout, /237,027 points en moyenne.*\nRésolu en /);
});

test("a wrong value is refused, with the option's name", () => {
  for (const args of [
    ["--threads", "0"],
    ["--threads", "many"],
    ["--isa", "mmx"],
    ["--rules", "poker"],
  ]) {
    const { status, stdout, stderr } = yams(["solve", ...args]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.includes(args[0]), stderr);
  }
});
