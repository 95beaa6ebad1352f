// Every preset, and every example where they are at hand, is played to its end with both kinds of dice.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readJson, shared } from "../cli/support/yams.mjs";
import { beginWith, playOn } from "./support/house-rules.mjs";
import { tap, verifiedDownload } from "./support/play.mjs";
import { expectVerdict } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

const FIRST_PRESETS = ["yams", "yahtzee", "yatzy"];
const PRESETS = [
  ...FIRST_PRESETS,
  "famille",
  "famille-3",
  "famille-4",
  "famille-5",
  "yacht",
  "triple",
];

const folder = join(shared, "rules");
const files = existsSync(folder) ? readdirSync(folder).filter((name) => /\.json$/.test(name)) : [];

const ALL = [
  ...PRESETS.map((id) => [id, id]),
  ...files.map((name) => [name, readJson(join(folder, name))]),
];

for (const [name, rules] of ALL) {
  test(`${name} is played to its end, and its record verifies`, async ({ page }) => {
    for (const dice of ["screen", "real"]) {
      await beginWith(page, rules, { dice });
      await playOn(page);
      const total = await page.getByTestId("total-1").textContent();
      const { record } = await verifiedDownload(page);
      expect(String(record.final_result[0].score)).toBe(total.replace("−", "-"));
      if (PRESETS.includes(name) && dice === "screen")
        expect(record.parameters.format === 2).toBe(!FIRST_PRESETS.includes(name));
      if (rules.boxes) {
        expect(record.rounds).toHaveLength((6 + rules.boxes.length) * (rules.columns?.length ?? 1));
      }
      await tap(page, "view-game");
      await expectVerdict(page, "valid");
      await expect(page.getByTestId("total-1")).toHaveText(total);
    }
  });
}
