// The `yams` rules given as a file, against a baseline, on one thread and in one run.
//
// YAMS_BASELINE names another build of the program, such as one whose rules were compiled in.
// Without it, the baseline is this program with the preset. Each time is the best of several rounds.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, program, yams } from "../cli/support/yams.mjs";

const ROUNDS = 40;
const baseline = process.env.YAMS_BASELINE ?? program;

const file = join(newFolder(), "yams.json");
writeFileSync(file, yams(["rules", "yams", "--json"]).stdout);

const solve = (solver, rules) =>
  JSON.parse(execFileSync(solver, ["solve", "--rules", rules, "--threads", "1", "--json"]));

const runs = Array.from({ length: ROUNDS }, () => [solve(baseline, "yams"), solve(program, file)]);
if (runs.some(([before, now]) => before.expected !== now.expected)) {
  throw new Error("the baseline and the program disagree");
}
const [before, now] = [0, 1].map(
  (side) => 1000 * Math.min(...runs.map((run) => run[side].seconds)),
);
console.log(`yams table, preset, by ${baseline}: ${before.toFixed(1)} ms`);
console.log(
  `yams table, from a file: ${now.toFixed(1)} ms, ${(now / before).toFixed(2)}x that (target: 1x at most)`,
);
