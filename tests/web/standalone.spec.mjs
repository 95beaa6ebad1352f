// The one-file page that `yams export --to html` writes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newFolder, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { expectTotals, expectVerdict, playedBy } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

test("an exported page holds both views and the review, and fetches nothing", async ({ page }) => {
  const names = ["</script><!--", "__YAMS_LANG__"];
  const cwd = newFolder();
  writeFileSync(join(cwd, "game.json"), JSON.stringify(playedBy(names)));
  const run = yams(["export", "game.json", "--to", "html", "--out", "game.html", "--lang", "fr"], {
    cwd,
  });
  expect(run.status, run.stderr).toBe(0);

  const address = pathToFileURL(join(cwd, "game.html")).href;
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await expectVerdict(page, "valid");
  await expect(page.getByTestId("verdict")).toContainText("Partie valide");
  await expect(page.getByRole("columnheader").locator("bdi")).toHaveText(names);
  await expectTotals(page, playedBy(names));
  await expectSound(page);

  await page.getByTestId("view-turns").click();
  await page.getByTestId("next").click();
  await expect(page.getByTestId("round")).toHaveText("2");
  await page.getByTestId("view-review").click();
  await expect(page.getByTestId("headline")).toContainText(names[1]);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});
