// Share with no server: the link that holds the game, the picture and the text.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { launchOptions } from "./support/chromium.mjs";
import { PHONE, tap, verifiedDownload, withStorage } from "./support/play.mjs";
import {
  AWKWARD_NAMES,
  expectTotals,
  expectVerdict,
  frozen,
  open,
  paste,
  pick,
  playedBy,
  withWrongScore,
} from "./support/records.mjs";
import { downloadFrom, expect, fileUrl, test } from "./support/test.mjs";

async function share(page) {
  await tap(page, "share");
  return page.getByTestId("share-link").inputValue();
}

const LINES = "Basile wins with 245 points.\n1. Basile: 245\n2. Léa: 162\nYam’s · 24 December 2026";

test("a game's link opens on another phone, at its ranking, and nothing is uploaded", async ({
  page,
  browser,
  site,
}) => {
  const record = playedBy(["Camille", "Caroline", "Mathieu", "Mathilde", "Léa", "Basile"]);
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await withStorage(page, { "yams.game.1": JSON.stringify(record) }, "?seed=5#/play/1");
  const link = await share(page);
  expect(link.startsWith(`${site.url}#/record/game/v1.`)).toBe(true);
  await expect(page.locator(".notice.bad")).toHaveCount(0);
  expect(requests.filter((line) => !line.startsWith("GET") || line.includes("api"))).toEqual([]);

  const phone = await browser.newPage({ ...PHONE, locale: "fr-FR", serviceWorkers: "block" });
  await phone.goto(link);
  await expectTotals(phone, record);
  await expect(phone.locator(".ranking")).toBeInViewport({ ratio: 1 });
  const boxOf = (testId) => phone.getByTestId(testId).boundingBox();
  expect((await boxOf("verdict")).height).toBeLessThanOrEqual(44);
  expect((await boxOf("download")).y).toBeGreaterThan((await boxOf("total-1")).y);
  expect((await verifiedDownload(phone)).record.rounds).toEqual(record.rounds);
  await phone.close();
});

test("the address holds the game through its views, a reload, Back and a paste", async ({
  page,
}) => {
  await open(page, frozen());
  const link = await share(page);
  await pick(page, frozen("yatzy"), "valid", "other.json");
  const other = await share(page);

  await page.goto(link);
  await expectTotals(page, frozen());
  await tap(page, "view-turns");
  await expect(page).toHaveURL(/#\/record\/turns\/v1\./);
  await page.reload();
  await expect(page.getByTestId("round")).toHaveText("1");
  await page.evaluate(() => location.assign("#/record/turns/7"));
  await expect(page).toHaveURL(link.replace("/game/", "/turns/7/"));
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.getByTestId("round")).toHaveText("7");

  await paste(page, `Look (${other.replace(/^.*#/, "https://elsewhere.test/#")}).\nSee you!`);
  await expectTotals(page, frozen("yatzy"));
  await expect(page).toHaveURL(other);
  await page.goBack();
  await expect(page.getByTestId("round")).toHaveText("7");
  await page.getByRole("link", { name: "Yam’s" }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.getByTestId("game-id").fill(link);
  await tap(page, "load-game");
  await expectTotals(page, frozen());
  await pick(page, frozen("yahtzee"));
  await expect(page).toHaveURL(/#\/record\/game$/);
});

test("a wrong score and forged dice are still found after sharing", async ({ page }) => {
  const forged = frozen();
  forged.parameters.seed = "2";
  for (const record of [withWrongScore(), forged]) {
    await open(page, record, "invalid");
    const findings = await page.getByTestId("finding").allTextContents();
    const link = await share(page);
    await expect(page.getByTestId("share-text")).toHaveValue(/\nInvalid record/);
    await page.goto("about:blank");
    await page.goto(link);
    await expectVerdict(page, "invalid");
    await expect(page.getByTestId("finding")).toHaveText(findings);
  }
});

test("a valid record's warnings wait behind its one line", async ({ page }) => {
  const record = frozen();
  record.rounds[0].results[0].score = "30";
  await page.setViewportSize(PHONE.viewport);
  await open(page, record);
  await expect(page.getByTestId("finding")).toBeHidden();
  expect((await page.getByTestId("verdict").boundingBox()).height).toBeLessThanOrEqual(44);
  await tap(page, "show-warnings");
  await expect(page.getByTestId("finding")).toBeVisible();
  await expectSound(page);
});

test("a link that is cut, too new or too large says so", async ({ page }) => {
  await open(page, playedBy(["Léa", "Basile", "Zoé"]));
  const link = await share(page);
  expect(link.length).toBeLessThanOrEqual(2000);
  await page.goto(link.slice(0, -40));
  await expect(page.getByTestId("bad-link")).toContainText("cut off or damaged");
  await expectSound(page);
  await page.goto(link.replace("/v1.", "/v7."));
  await expect(page.getByTestId("bad-link")).toContainText("later release");

  const spacious = JSON.stringify(frozen()) + " ".repeat(30 << 20);
  const halves = [spacious, ""].map((half) => deflateSync(half).toString("base64url"));
  await page.goto(`./#/record/game/v1.${halves.join(".")}z`);
  await expectVerdict(page, "unreadable");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-code", "too-large");
});

test("from the disk, the link says where it opens, and does", async ({ page }) => {
  await page.goto(fileUrl());
  await pick(page, frozen());
  const link = await share(page);
  await expect(page.getByTestId("share-reach")).toContainText("opens here only");
  const tab = await page.context().newPage();
  await tab.goto(link);
  await expectTotals(tab, frozen());
});

test("a share sheet gets the link or the picture within the tap", async ({ page }) => {
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...rest }) => {
      const named = files.map(({ name, type }) => `${name} ${type}`);
      window.sent.push({ ...rest, files: named, during: window.event?.type });
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
  await open(page, frozen());
  const url = await share(page);
  await tap(page, "send-link", "send-picture");
  expect(await page.evaluate(() => window.sent)).toEqual([
    { text: LINES, url, files: [], during: "click" },
    { text: LINES, files: ["yams-2026-12-24-Léa-Basile.png image/png"], during: "click" },
  ]);
  await page.evaluate(() => Object.assign(window, { refusal: "AbortError" }));
  await tap(page, "send-link");
  await page.evaluate(() => Object.assign(window, { refusal: "NotAllowedError" }));
  await tap(page, "send-picture");
  await expect(page.getByRole("alert")).toHaveText([/would not share/]);
});

test("over plain HTTP, the picture downloads and the text is copied", async ({
  playwright,
  site,
}) => {
  const args = ["--host-resolver-rules=MAP table.local 127.0.0.1"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(site.url.replace("127.0.0.1", "table.local"));
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await pick(page, frozen());
  await share(page);
  await expect(page.getByTestId("share-reach")).toContainText("on that network only");
  const { name, path } = await downloadFrom(page.getByTestId("download-picture"));
  expect(name).toMatch(/^yams-2026-12-24-.*\.png$/);
  const png = readFileSync(path);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  await expect(page.getByTestId(/^send-/)).toHaveCount(0);

  await tap(page, "copy-text");
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.getByText("Paste a record’s text").click();
  await page.getByLabel("The record, in JSON").press("ControlOrMeta+v");
  await expect(page.getByLabel("The record, in JSON")).toHaveValue(LINES);
  await browser.close();
});

for (const [setting, options] of Object.entries(SETTINGS)) {
  test.describe(setting, () => {
    test.use(options);

    test("Share is sound for sixteen awkward names", async ({ page }) => {
      await open(page, playedBy(AWKWARD_NAMES));
      await share(page);
      await expect(page.getByTestId("download-picture")).toBeVisible();
      await expectSound(page);
    });
  });
}
