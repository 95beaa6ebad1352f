// Making and changing rules in Our rules.
import { readJson } from "../cli/support/yams.mjs";
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { fillStorage, PHONE, tap, withStorage } from "./support/play.mjs";
import { FROZEN_STORAGE, LARGEST, storedRules, ZOE } from "./support/rules.mjs";
import { downloadFrom, expect, fileUrl, test } from "./support/test.mjs";

const boxIds = async (page) => (await storedRules(page))[0].boxes.map(({ id }) => id).join(" ");

const title = (page) => page.getByRole("heading", { level: 1 });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a family's four columns take 33 touches from Yam's, keys included", async ({ page }) => {
    let touches = 0;
    const touch = async (...ids) => {
      touches += ids.length;
      await tap(page, ...ids);
    };
    const type = async (id, digits) => {
      await touch(id);
      touches += digits.length;
      await page.keyboard.type(digits);
    };
    await page.goto("./#/rules/yams");
    await touch("remove-brelan", "remove-petite", "remove-grande", "remove-chance");
    await touch("add-box", "usual-plus", "usual-suite");
    await touch("edit-carre");
    await type("box-points", "40");
    await touch("down-carre", "down-carre", "edit-full");
    touches += 2;
    await page.getByTestId("need-1").selectOption("aaabb,aaaaa");
    await type("box-points", "20");
    await touch("box-dice-all", "edit-yams", "box-dice-all");
    await type("bonus-at", "60");
    await type("bonus-points", "30");
    await touch("add-down", "add-up", "add-dry");

    expect(touches).toBeLessThanOrEqual(33);
    const [made] = await storedRules(page);
    expect(made).toEqual({
      format: 1,
      name: "Yam’s, our way",
      boxes: [
        { id: "plus", dice: "all" },
        { id: "moins", dice: "all" },
        { id: "full", needs: ["aaabb", "aaaaa"], points: 20, dice: "all" },
        { id: "suite", needs: ["12345", "23456"], points: 30, dice: "all" },
        { id: "carre", needs: ["aaaa"], points: 40, dice: "matched" },
        { id: "yams", needs: ["aaaaa"], points: 50, dice: "all" },
      ],
      spread: "difference",
      bonus: { at: 60, points: 30 },
      columns: [{ kind: "free" }, { kind: "down" }, { kind: "up" }, { kind: "dry" }],
    });
    await expect(page.getByTestId("rules-sheet").getByRole("columnheader")).toHaveCount(5);
  });
});

test("a box is made up from lists, and its example follows", async ({ page }) => {
  await page.goto("./#/rules/yams");
  await tap(page, "make-box");
  await page.keyboard.type("Plus de chance ");
  await page.getByTestId("need-1").selectOption("faces");
  for (const die of [1, 2, 3, 4, 5]) await page.getByTestId(`need-1-die-${die}`).selectOption("6");
  await page.getByTestId("box-points").fill("15");
  await expect(page.getByTestId("box-example")).toContainText("scores 45");
  await expect(page.getByTestId("box-example").getByRole("img")).toHaveAccessibleName(/6 6 6 6 6/);
  await tap(page, "add-need");
  await page.getByTestId("need-2").selectOption("sum<=");
  await page.getByTestId("need-2-total").fill("8");
  expect((await storedRules(page))[0].boxes.at(-1)).toEqual({
    id: "plus_de_chance",
    label: "Plus de chance",
    needs: ["66666", "sum<=8"],
    points: 15,
    dice: "all",
  });
  await page.reload();
  await tap(page, "edit-plus_de_chance");
  await expect(page.getByTestId("need-1-die-5")).toHaveValue("6");
  await expect(page.getByTestId("need-2-total")).toHaveValue("8");
});

test("a look at a preset stores nothing, and changes outlast a reload and Back", async ({
  page,
}) => {
  await page.goto("./");
  await tap(page, "our-rules", "preset-yacht", "edit-full");
  expect(await storedRules(page)).toEqual([]);
  await page.getByTestId("rules-name").selectText();
  await page.keyboard.type("Chez nous");
  await page.reload();
  await expect(title(page)).toHaveText("Chez nous");
  await page.goBack();
  await expect(page.getByTestId("own-rules")).toHaveText([/Chez nous/]);
  await expect(page.getByTestId("preset-yacht")).toContainText("Yacht");
});

test("a slip is taken back: a box, a typed number, a column, a deletion", async ({ page }) => {
  await page.goto("./#/rules/famille-3");
  await tap(page, "remove-moins");
  expect(await boxIds(page)).toBe("full suite carre yams");
  await expect(page.getByTestId("put-back")).toBeFocused();
  await tap(page, "put-back");
  const [whole] = await storedRules(page);
  expect(whole).toMatchObject({ spread: "difference", boxes: { length: 6 } });

  await tap(page, "bonus-points");
  await page.keyboard.type("123");
  await tap(page, "remove-column-2", "undo", "undo");
  expect(await storedRules(page)).toEqual([whole]);
  await tap(page, "redo");
  await expect(page.getByTestId("bonus-points")).toHaveValue("123");

  await tap(page, "our-rules", "delete-rules", "cancel");
  expect(await storedRules(page)).toHaveLength(1);
  await tap(page, "delete-rules", "confirm");
  expect(await storedRules(page)).toEqual([]);
});

test("a number out of range changes nothing, not even by its first digits", async ({ page }) => {
  await page.goto("./#/rules/yams");
  await tap(page, "bonus-at");
  await page.keyboard.type("700");
  await expect(page.getByTestId("bonus-at")).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("bonus-at")).toHaveValue("63");
  expect((await storedRules(page))[0].bonus).toEqual({ at: 63, points: 35 });
});

test("a second column takes the joker off, and says so", async ({ page }) => {
  await page.goto("./#/rules/yahtzee");
  await expect(page.getByTestId("joker-extra")).toHaveValue("100");
  await tap(page, "add-down");
  await expect(page.getByTestId("rules-note")).toContainText("The joker was taken off");
  await expect(page.getByTestId("has-joker")).toBeHidden();
  await tap(page, "undo");
  await expect(page.getByTestId("has-joker")).toBeChecked();
});

test("a box is moved by keyboard, which keeps its place", async ({ page }) => {
  await page.goto("./#/rules/yams");
  await page.getByTestId("edit-brelan").focus();
  for (const key of ["Enter", "Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("down-brelan")).toBeFocused();
  await expect(page.getByTestId("announcement")).toContainText("place 3 of 7");
  expect(await boxIds(page)).toBe("carre full brelan petite grande yams chance");
});

test("with a full storage, it says so, goes on, and offers an export", async ({ page }) => {
  await page.goto("./#/rules/yams");
  await fillStorage(page);
  await tap(page, "add-up");
  await expect(page.getByTestId("save-notice")).toContainText("Not saved");
  const { path } = await downloadFrom(page.getByTestId("rescue"));
  expect(readJson(path).rules).toMatchObject([{ columns: [{ kind: "free" }, { kind: "up" }] }]);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await tap(page, "add-dry");
  await expect(page.getByTestId("save-notice")).toBeHidden();
  expect((await storedRules(page))[0].columns).toHaveLength(3);
});

test("stored rules of format 1 still open, and damaged ones spoil no other", async ({ page }) => {
  const damaged = { "yams.rules.own-a": "{oops", "yams.rules.own-b": '{"format": 2, "boxes": []}' };
  await withStorage(page, { ...FROZEN_STORAGE, ...damaged }, "#/rules");
  await expect(page.getByTestId("own-rules")).toHaveText([/Zoé/, /Damaged/, /Damaged/]);
  await page.getByRole("link", { name: "Damaged" }).first().click();
  await expect(page.getByTestId("rules-refused")).toContainText("format");
  await page.goBack();
  await page.getByRole("link", { name: ZOE.name }).click();
  await expect(page.getByTestId("spread-times-aces")).toBeChecked();
  await expect(page.getByTestId("times-2")).toHaveValue("2");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the editor and its words load when it is opened, from file:// too", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(`${fileUrl()}#/new`);
    await page.getByTestId("start").waitFor();
    expect(requests.join()).not.toContain("dist/editor.");
    expect(await page.evaluate(() => JSON.stringify(YAMS_CATALOGUES))).not.toContain(
      "Inventer une case",
    );
    await tap(page, "our-rules", "preset-yams");
    await expect(page.getByTestId("make-box")).toHaveText("Inventer une case");
    await tap(page, "lang-en");
    await expect(page.getByTestId("make-box")).toHaveText("Make up a box");
  });
});

test("an editor that does not load says so, and is tried again", async ({ page }) => {
  await page.route("**/editor.js", (route) => route.abort(), { times: 1 });
  await page.goto("./#/rules");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.getByRole("link", { name: "Yam’s" }).click();
  await tap(page, "our-rules", "preset-yams", "lang-fr");
  await expect(page.getByTestId("make-box")).toHaveText("Inventer une case");
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${name}`, () => {
    test.use(settings);

    test("the list, the editor and the set-up are sound", async ({ page }) => {
      const largest = { "yams.rules.own-a": JSON.stringify(LARGEST) };
      await withStorage(page, { ...FROZEN_STORAGE, ...largest }, "#/rules");
      await page.getByTestId("preset-yams").waitFor();
      await expectSound(page);
      await page.getByRole("link", { name: ZOE.name }).click();
      await tap(page, "add-box", "usual-rigole", "edit-la_totale", "remove-column-1", "link-rules");
      await page.getByTestId("rules-link").waitFor();
      await expectSound(page);
      await page.goto("./#/rules/own-a");
      await expect(page.getByTestId("make-box")).toBeDisabled();
      await expectSound(page);
      await tap(page, "play-rules");
      await page.getByTestId("rules-list").waitFor();
      await expectSound(page);
    });
  });
}
