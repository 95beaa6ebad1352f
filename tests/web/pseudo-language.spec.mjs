// The page in a made-up language whose texts are a third longer and have no ASCII letter. A text that
// is cut off, or that no catalogue holds, then shows.
import { readFileSync } from "node:fs";
import { fixture } from "../cli/support/yams.mjs";
import { overflows, sidewaysScroll } from "./support/overflow.mjs";
import { begin, PHONE, tap, withStorage } from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

/** In the page: turns the French texts that have come so far into that language. */
function makeUpTexts() {
  const LETTERS = "àƀçđéƒĝĥîĵķĺɱñôþǫŕšţûṽŵẋýž";
  const respelt = (text) =>
    text.toLowerCase().replace(/[a-z]/g, (letter) => LETTERS[letter.charCodeAt(0) - 97]);
  const texts = globalThis.YAMS_CATALOGUES?.fr?.texts ?? {};
  for (const [key, forms] of Object.entries(texts)) {
    const [context, english] = key.split(/\|(.*)/s);
    // A context may set a text's length.
    const more = context || english.length < 12 ? "" : " ŵîđé".repeat(english.length / 15);
    texts[key] = forms.map(() => respelt(english) + more);
  }
}

/** The names of games and presets, the record's own words, and the dates that the browser words. */
const UNTRANSLATED =
  /Yam’s|Yahtzee|Yatzy|Yacht|Famille|Triple|Léa|Basile|soiree-1|JSON|CSV|décembre|janvier|\S*\.json|https?:\S*/g;

async function expectWhole(page, testId) {
  await page.getByTestId(testId).first().waitFor();
  const shown = await page.locator("main").innerText();
  expect
    .soft(shown.replace(UNTRANSLATED, "").match(/.*[a-z]{3}.*/gi), `never translated, by ${testId}`)
    .toBeNull();
  expect
    .soft([...(await sidewaysScroll(page)), ...(await overflows(page))], `cut off, by ${testId}`)
    .toEqual([]);
}

test.use({ ...PHONE, locale: "fr-FR" });

test.beforeEach(({ context }) =>
  context.route("**/dist/*.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: `${script};(${makeUpTexts})()` });
  }),
);

test("playing", async ({ page }) => {
  await page.goto("./");
  await expectWhole(page, "new-game");
  await tap(page, "new-game");
  await expectWhole(page, "start");
  await begin(page, { choices: ["coach-hints"] });
  await tap(page, "hint", "hint-list");
  await expectWhole(page, "ranked");
  await begin(page, { choices: ["dice-real"] });
  await tap(page, "box-full");
  await expectWhole(page, "score-keys");
  await page.goto("./#/table");
  await expectWhole(page, "rules-yams");
});

test("viewing and training", async ({ page }) => {
  const game = readFileSync(fixture("records/format-1-yams.json"), "utf8");
  await withStorage(page, { "yams.game.1": game }, "#/play/1");
  await expectWhole(page, "ending");
  for (const [view, part] of [
    ["game", "total-1"],
    ["turns", "turn"],
    ["review", "costliest"],
  ]) {
    await tap(page, `view-${view}`);
    await expectWhole(page, part);
  }
  for (const [path, part] of [
    ["games", "export-all"],
    ["train", "progress"],
    ["train/bonus", "drill"],
    ["analysis", "ranked"],
  ]) {
    await page.goto(`./#/${path}`);
    await expectWhole(page, part);
  }
});
