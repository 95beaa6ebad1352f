// What the page says of a storage that is full, blocked or soon to be deleted.
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { begin, fillStorage, savedGames, score, tap, withStorage } from "./support/play.mjs";
import { frozen } from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

const ONE_GAME = { "yams.game.1": JSON.stringify(frozen()) };

const goTo = (page, hash) => page.evaluate((hash) => void location.assign(hash), hash);

test("a game that is not saved is said on every screen, until there is room", async ({ page }) => {
  await withStorage(page, ONE_GAME);
  await begin(page, { players: ["Léa"] });
  await fillStorage(page);
  await score(page, "chance");
  const notice = page.getByTestId("save-notice");
  for (const hash of ["#/new", "#/"]) {
    await goTo(page, hash);
    await expect(page.getByTestId("turn")).toHaveCount(0);
    await expect(notice).toContainText("storage is full");
  }
  await tap(page, "example");
  await expect(page.getByTestId("verdict")).toBeVisible();
  expect((await downloadFrom(page.getByTestId("rescue"))).name).toBe("yams-my-games.json");

  await goTo(page, "#/games");
  await page.getByTestId("delete-game").nth(1).click();
  await tap(page, "confirm");
  await expect(notice).toHaveCount(0);
  expect(await savedGames(page)).toEqual([expect.stringContaining('"chance"')]);
});

test("a blocked storage is said before a game begins", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto("./#/new");
  await expect(page.getByTestId("save-notice")).toContainText("blocks storage");
});

test("the page asks for lasting storage once it has a game to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("./#/new");
  await page.getByTestId("start").waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await tap(page, "start", "roll");
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await goTo(page, "#/games");
  await expect(page.getByTestId("saved-game")).toBeVisible();
  await expect(page.getByTestId("deletion-notice")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({
    ...SETTINGS["a phone, dark, in French"],
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1",
  });

  test("the page says to export, then to install, unless it is installed", async ({ page }) => {
    await withStorage(page, ONE_GAME);
    await expect(page.getByTestId("deletion-notice")).toContainText("exportez d’abord");
    await expectSound(page);
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.reload();
    await expect(page.getByTestId("new-game")).toBeVisible();
    await expect(page.getByTestId("deletion-notice")).toHaveCount(0);
  });
});
