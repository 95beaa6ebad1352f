// Learning five columns in Chromium against the native program with AVX2, in one run. Each time is
// the best of several rounds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { newFolder, root, yams } from "../cli/support/yams.mjs";
import { launchOptions } from "../web/support/chromium.mjs";

const ROUNDS = 4;

// One point more, so that no weights ship for them.
const rules = JSON.parse(yams(["rules", "famille-5", "--json"]).stdout);
rules.bonus.points += 1;
const file = join(newFolder(), "rules.json");
writeFileSync(file, JSON.stringify(rules));

const browser = await chromium.launch(launchOptions);
const runs = { native: [], wasm: [] };
try {
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(root, "build/wasm/yams.js") });
  for (let round = 0; round < ROUNDS; round++) {
    runs.native.push(
      JSON.parse(yams(["solve", "--rules", file, "--isa", "avx2", "--json"]).stdout),
    );
    const learned = await page.evaluate(async (rules) => {
      const core = await globalThis.createYams();
      const start = performance.now();
      const { expected } = core.call("solve", { rules });
      return { expected, seconds: (performance.now() - start) / 1000 };
    }, rules);
    runs.wasm.push(learned);
  }
} finally {
  await browser.close();
}

if (runs.wasm.some(({ expected }) => expected !== runs.native[0].expected)) {
  throw new Error("the module and the program disagree");
}
const best = (name) => Math.min(...runs[name].map(({ seconds }) => seconds));
console.log(`five columns, native avx2: ${best("native").toFixed(2)} s`);
const ratio = (best("wasm") / best("native")).toFixed(2);
console.log(
  `five columns, Chromium: ${best("wasm").toFixed(2)} s, ${ratio}x native (target: 3x at most)`,
);
