// A browser that is too old gets a sentence, on each of the three pages.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fixture, newFolder, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { expect, test } from "./support/test.mjs";

/** What each one lacks. */
const BROWSERS = {
  "Safari 16.3": () => delete window.DecompressionStream,
  "Firefox 114": () => delete Array.prototype.with && delete Array.prototype.toSpliced,
  "Chrome 110": () => Object.assign(CSS, { supports: (_, value) => !/color-mix/.test(value) }),
  "Safari in Lockdown Mode": () => delete window.WebAssembly,
};

const VERSIONS = /Safari 16.4 \(iOS 16.4\), Chrome 111, Firefox 115/;

function exportedPage() {
  const path = join(newFolder(), "game.html");
  yams(["export", fixture("records/format-1-yams.json"), "--to", "html", "--out", path]);
  return pathToFileURL(path).href;
}

for (const [name, makeOld] of Object.entries(BROWSERS)) {
  test(`${name} is told what it takes, and gets no dead controls`, async ({ page }) => {
    await page.addInitScript(makeOld);
    for (const address of ["./#/new", "2048.html", exportedPage()]) {
      await page.goto(address);
      await expect(page.getByRole("alert")).toContainText(VERSIONS);
      await expect(page.getByRole("alert")).toContainText("trop ancien");
      await expect(page.getByRole("button")).toHaveCount(0);
    }
  });
}

test("the sentence needs none of the other scripts, and fits a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(BROWSERS["Safari 16.3"]);
  await page.route(/dist\/(app|binary|whole)\.js/, (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(VERSIONS);
  await expectSound(page);
});
