// Where the page works from, and what it costs to load.
import { gzipSync } from "node:zlib";
import { expectVerdict } from "./support/records.mjs";
import { expect, fileUrl, test } from "./support/test.mjs";

const FIRST_LOAD_LIMIT = 250_000;

for (const [place, address] of [
  ["a static host, under a sub-path", "./"],
  ["file://", fileUrl()],
]) {
  test(`from ${place}, the page verifies, then reviews in a worker`, async ({ page }) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await page.goto(address);
    await page.getByTestId("example").click();
    await expectVerdict(page, "valid");
    await page.getByTestId("view-turns").click();
    await expect(page.getByTestId("round")).toHaveText("1");
    expect(page.workers(), "the worker starts when first needed").toHaveLength(0);
    expect(requests.join(), "and so does its module").not.toContain("whole.js");

    await page.getByTestId("view-review").click();
    await expect(page.getByTestId("headline")).toContainText("won by");
    expect(page.workers()).toHaveLength(1);
    expect(requests.filter((url) => url.endsWith("whole.js"))).toHaveLength(1);
  });
}

test("a catalogue is loaded only once its language is chosen, for the worker too", async ({
  page,
}) => {
  const catalogues = [];
  page.on("request", (asked) => asked.url().includes("lang-") && catalogues.push(asked.url()));
  await page.goto("./");
  await page.getByTestId("example").click();
  await page.getByTestId("view-review").click();
  await expect(page.getByTestId("headline")).toContainText("won by");
  expect(catalogues).toEqual([]);

  await page.getByTestId("lang-fr").click();
  await expect(page.getByTestId("headline")).toContainText("a gagné");
  expect(catalogues).toHaveLength(1);
});

test("the first load comes to 250 KB or less, gzipped, in French", async ({ page, request }) => {
  await page.addInitScript(() => localStorage.setItem("yams.language", "fr"));
  const urls = [];
  page.on("request", (asked) => urls.push(asked.url()));
  await page.goto("./");
  await page.getByTestId("example").click();
  await expectVerdict(page, "valid");

  let total = 0;
  for (const url of new Set([...urls, "icon.svg"].filter((url) => !url.startsWith("data:")))) {
    const reply = await request.get(url);
    expect(reply.status(), url).toBe(200);
    total += gzipSync(await reply.body()).length;
  }
  expect(urls.join()).toMatch(/binary\.js.*lang-fr\.js/);
  expect(total).toBeLessThanOrEqual(FIRST_LOAD_LIMIT);
});

test("a browser that cannot run the core is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("engine could not start");
});

test("a worker that does not load gives a message, and the views go on", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor() {
        super("missing.js");
      }
    };
  });
  await page.goto("./");
  await page.getByTestId("example").click();
  await page.getByTestId("view-review").click();
  await expect(page.getByRole("alert")).toContainText("The analysis failed");
  await page.getByTestId("view-game").click();
  await expect(page.getByTestId("total-1")).toBeVisible();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page and the core speak French until English is chosen", async ({ page }) => {
    await page.goto("./");
    await page.getByTestId("example").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(page.getByTestId("verdict")).toContainText("Partie valide");
    await expect(page.getByRole("rowheader", { name: "Petite suite" })).toBeVisible();

    await page.getByTestId("lang-en").click();
    await expect(page.getByRole("rowheader", { name: "Small straight" })).toBeVisible();
    await page.reload();
    await expect(page.getByTestId("verdict")).toContainText("Valid record");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
