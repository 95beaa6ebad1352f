// Choosing rules for a new game.
import { PHONE, savedGames, tap, withStorage } from "./support/play.mjs";
import { FROZEN_STORAGE, ZOE } from "./support/rules.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

const chosen = (page) => page.getByTestId("rules-list").locator(":checked");

test("the set-up leads to the editor and back, with its names and the new rules", async ({
  page,
}) => {
  await page.goto("./#/new");
  await page.getByTestId("name-1").fill("Léa");
  await tap(page, "rules-other");
  await page.getByTestId("rules-list").selectOption("yacht");
  await tap(page, "change-rules", "remove-chance", "play-rules");
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await expect(chosen(page)).toHaveText("Yacht, our way");
    await expect(page.getByTestId("name-1")).toHaveValue("Léa");
  }
});

test("a game takes a copy of one's own rules, as they were remembered", async ({ page }) => {
  await withStorage(page, FROZEN_STORAGE, "#/new");
  await expect(chosen(page)).toHaveText(ZOE.name);
  await expect(page.getByTestId("start")).toBeInViewport({ ratio: 1 });
  await tap(page, "start");
  await page.getByTestId("turn").waitFor();
  expect(JSON.parse((await savedGames(page))[0]).parameters.rules).toEqual(ZOE);
});

test("once the chosen rules are deleted, the set-up has Yam's and the same names", async ({
  page,
}) => {
  await withStorage(page, FROZEN_STORAGE, "#/new");
  await tap(page, "our-rules", "delete-rules", "confirm");
  await page.goBack();
  await expect(page.getByTestId("rules-yams")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("name-1")).toHaveValue("Léa");
});
