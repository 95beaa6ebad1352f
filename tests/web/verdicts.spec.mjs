// Several records at once lead with a table of verdicts.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, newFolder, readJson, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { PHONE } from "./support/play.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

test.use(PHONE);

test("a row opens its record, Back returns to it, and the table is the program's", async ({
  page,
}) => {
  const cwd = newFolder();
  const names = Array.from({ length: 18 }, (_, index) => `pupil-${index + 10}.json`);
  for (const [index, name] of names.entries()) {
    const record = readJson(fixture("records/format-1-yams.json"));
    for (const result of index === 14 ? record.final_result : []) result.score -= result.bonus;
    writeFileSync(join(cwd, name), index === 3 ? "{ oops" : JSON.stringify(record));
  }
  await page.goto("./");
  await page.getByTestId("file-input").setInputFiles(names.map((name) => join(cwd, name)));
  const rows = page.getByTestId("verdict-row");
  await expect(rows).toHaveCount(18);
  await expect(rows.nth(3)).toContainText(/pupil-13\.json.*unreadable.*not JSON/);
  await expect(rows.nth(14)).toContainText(
    /invalid.*Léa \(\d+\) · Basile \(\d+\).*bonus was left out/,
  );
  await expectSound(page);

  await rows.nth(14).scrollIntoViewIfNeeded();
  const { y } = await rows.nth(14).boundingBox();
  await rows.nth(14).click();
  await expect(page.getByTestId("view-game")).toBeVisible();
  await page.goBack();
  await expect(rows.nth(14).getByRole("button")).toBeFocused();
  expect(Math.abs((await rows.nth(14).boundingBox()).y - y)).toBeLessThan(2);

  const { path } = await downloadFrom(page.getByTestId("verdicts-csv"));
  expect(readFileSync(path, "utf8")).toBe(yams(["verify", ...names, "--csv"], { cwd }).stdout);
});
