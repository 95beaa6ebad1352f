// Rules as files, links and paper, and in Export all.
import { readFileSync } from "node:fs";
import { fixture } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { tap, withStorage } from "./support/play.mjs";
import { asFile, drop } from "./support/records.mjs";
import { FROZEN_STORAGE, LARGEST, linkOf, paste, storedRules, ZOE } from "./support/rules.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

const expectOpen = (page, name) => expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

async function openZoe(page) {
  await withStorage(page, FROZEN_STORAGE, "#/rules");
  await page.getByRole("link", { name: ZOE.name }).click();
}

async function asSomeoneElse(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await page.getByTestId("example").waitFor();
}

test("a link holds the rules, which are stored once, and only on request", async ({ page }) => {
  await openZoe(page);
  await tap(page, "link-rules");
  const link = await page.getByTestId("rules-link").inputValue();
  await asSomeoneElse(page);
  await page.goto(`${link}).`);
  await expectOpen(page, ZOE.name);
  await expectSound(page);
  expect(await storedRules(page)).toEqual([]);
  await tap(page, "keep-rules");
  await page.getByTestId("rules-name").waitFor();
  await page.goBack();
  await tap(page, "play-rules");
  await expect(page.getByTestId("rules-list").locator(":checked")).toHaveText(ZOE.name);
  expect(await storedRules(page)).toEqual([ZOE]);
});

test("a link of format 1 still opens, pasted in a message from any site", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("example").waitFor();
  await paste(
    page,
    `Nos règles : ${readFileSync(fixture("browser/rules-link-1.txt"), "utf8")}Bises`,
  );
  await expectOpen(page, ZOE.name);
});

test("a link that is cut, too large or against the limits is refused", async ({ page }) => {
  for (const [address, reason] of [
    [linkOf(ZOE).slice(0, -9), "cut off or damaged"],
    [linkOf(`${" ".repeat(20_000_000)}{}`), "64"],
    ["./#/rules/link/", "cut off or damaged"],
    [linkOf({ ...ZOE, columns: Array(7).fill({ kind: "free" }) }), "columns"],
  ]) {
    await page.goto(address);
    await expect(page.getByTestId("rules-refused")).toContainText(reason);
  }
  expect(await storedRules(page)).toEqual([]);
});

test("a stranger's names stay text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await page.goto(linkOf({ name, boxes: [{ id: "constructor", label: name }] }));
  await expectOpen(page, name);
  await tap(page, "keep-rules", "edit-constructor");
  await expect(page.getByTestId("box-name")).toHaveValue(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file opens from the home screen: dropped, pasted, or picked in UTF-16", async ({
  page,
}) => {
  await openZoe(page);
  const { name, path } = await downloadFrom(page.getByTestId("download-rules"));
  expect(name).toBe("Chez-Tante-Zoé.json");
  const text = readFileSync(path, "utf8");
  const utf16 = asFile(Buffer.from(`\ufeff${text}`, "utf16le"));
  for (const handOver of [
    () => drop(page, { [name]: text }),
    () => paste(page, text),
    () => page.getByTestId("file-input").setInputFiles(utf16),
  ]) {
    await asSomeoneElse(page);
    await handOver();
    await expectOpen(page, ZOE.name);
  }
  await page.reload();
  await expectOpen(page, ZOE.name);
});

test("a wrong file of rules gets its reason and its place", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("example").waitFor();
  await drop(page, { "ours.json": '{"boxes": [\n{"id": "six", "needs": ["aaaaaa"]}]}' });
  await expect(page.getByTestId("rules-refused")).toContainText(/line 2.*aaaaaa/i);
  await page.getByTestId("rules-input").setInputFiles(asFile(ZOE));
  await expectOpen(page, ZOE.name);
});

test("Export all takes the rules, with or without games, and Import adds them once", async ({
  page,
}) => {
  const game = { "yams.game.1": readFileSync(fixture("records/format-1-yams.json"), "utf8") };
  for (const games of [{}, game]) {
    await withStorage(page, { ...FROZEN_STORAGE, ...games }, "#/games");
    const { path } = await downloadFrom(page.getByTestId("export-all"));
    await page.evaluate(() => localStorage.clear());
    for (let times = 0; times < 2; times++) {
      await page.reload();
      await page.getByTestId("import").setInputFiles(path);
      await expect(page.getByTestId("imported")).toContainText("1 rule set is in Our rules.");
      await expect(page.getByTestId("saved-game")).toHaveCount(Object.keys(games).length);
      expect(await storedRules(page)).toEqual([ZOE]);
    }
    await page.evaluate(() => localStorage.clear());
  }
});

test("an export of format 1 with rules still opens", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("file-input").setInputFiles(fixture("browser/export-1-rules.json"));
  await expectOpen(page, ZOE.name);
});

test("several files of rules are kept together, but for the wrong one", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("example").waitFor();
  await drop(page, { "a.json": JSON.stringify(ZOE), "b.json": '{"boxes": [{"id": "É"}]}' });
  await tap(page, "keep-rules");
  await expect(page.getByTestId("imported")).toContainText(/1 rule set.*b\.json was not kept/);
  expect(await storedRules(page)).toEqual([ZOE]);
});

test.describe("on paper", () => {
  test.use({ locale: "fr-FR", colorScheme: "dark" });

  const A4_WIDTH_PX = 718;
  const margin = { top: "20mm", bottom: "20mm", left: "10mm", right: "10mm" };

  for (const [name, address, rows] of [
    ["Yahtzee", "./#/rules/yahtzee", 18],
    ["the largest rules", linkOf(LARGEST), 26],
  ]) {
    test(`the blank sheet of ${name} is whole on one A4 page`, async ({ page }) => {
      await page.goto(address);
      await page.getByTestId("print-rules").waitFor();
      const pdf = (await page.pdf({ format: "A4", margin })).toString("latin1");
      expect(pdf.match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

      await page.setViewportSize({ width: A4_WIDTH_PX, height: 1000 });
      await page.emulateMedia({ media: "print" });
      await expect(page.getByTestId("rules-sheet")).toBeHidden();
      const sheet = page.getByTestId("blank-sheet");
      await expect(sheet.locator(".blank-line")).toHaveCount(rows);
      const spilling = await sheet.evaluate((all) =>
        [all, ...all.querySelectorAll(".blank-lines, .blank-line")]
          .filter((one) => one.scrollHeight > one.clientHeight + 1)
          .map((one) => one.className),
      );
      expect(spilling).toEqual([]);
    });
  }
});
