// `yams verify` on ten times the files, and on the inputs that cost it the most memory.
import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, newFolder, program } from "../cli/support/yams.mjs";

/** The fastest of five runs, and its peak memory as GNU time reports it. */
function measure(path) {
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { stderr } = spawnSync("/usr/bin/time", ["-f", "%M", program, "verify", "--json", path], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    return { ms: performance.now() - start, mb: Number(stderr.trim().split("\n").at(-1)) / 1024 };
  });
  return runs.sort((a, b) => a.ms - b.ms)[0];
}

function folderOf(count) {
  const folder = newFolder();
  for (let i = 0; i < count; i++) {
    copyFileSync(fixture("records/format-1-yams.json"), join(folder, `${i}.json`));
  }
  return folder;
}

function fileOf(text) {
  const path = join(newFolder(), "junk.json");
  writeFileSync(path, text);
  return path;
}

const line = (name, { ms, mb }) => `${name}: ${ms.toFixed(0)} ms, ${mb.toFixed(1)} MB`;

const few = measure(folderOf(2000));
const many = measure(folderOf(20000));
console.log(line("2,000 files", few));
console.log(line("20,000 files", many));
console.log(
  `ten times the files: ${(many.ms / few.ms).toFixed(1)}x the time (target: 10x),`,
  `${(many.mb / few.mb).toFixed(2)}x the memory (target: 1x)`,
);

const zeros = Array(524000).fill(0);
const junk = `{"players":[{"id":1}],"rounds":[{"id":1,"results":[${zeros},]}]}`;
console.log(line("1 MiB of bad results", measure(fileOf(junk))), "(target: 64 MB at most)");
console.log(line("an endless stream", measure("/dev/zero")), "(target: 64 MB at most)");
