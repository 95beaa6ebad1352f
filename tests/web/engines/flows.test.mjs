// The main flows in the engines of Safari and Firefox, on the narrowest phone and in French.
// The Chromium tests go into the details; these find what one engine does differently.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { until } from "../../cli/support/until.mjs";
import { fixture, newFolder, readJson, yams } from "../../cli/support/yams.mjs";
import { serveStatic } from "../support/static-server.mjs";
import { launchFirefox } from "./firefox.mjs";
import { Tab } from "./tab.mjs";
import { launchWebKit } from "./webkit.mjs";

const ENGINES = { WebKit: launchWebKit, Firefox: launchFirefox };
const PHONE = { width: 320, height: 640 };
const RECORD = fixture("records/format-1-yams.json");

const diceOn = ({ driver }) =>
  driver.evaluate(() =>
    [...document.querySelectorAll("[data-face]")].map((die) => die.dataset.face).join(""),
  );

const styleOf = ({ driver }, selector, property) =>
  driver.evaluate(
    (selector, property) => getComputedStyle(document.querySelector(selector))[property],
    selector,
    property,
  );

/** A site of its own has an empty storage. */
async function withSite(flow) {
  const site = await serveStatic();
  await flow(site.url).finally(site.close);
}

async function expectTotals(tab) {
  for (const { id_player, score } of readJson(RECORD).final_result)
    await tab.shows(`total-${id_player}`, new RegExp(`^${score}$`));
}

async function playScreenDice(tab, site) {
  await tab.open(`${site}?seed=5#/new`);
  await tab.click("name-1");
  await tab.press([..."Ana", "Enter", ..."Bob"]);
  await tab.expectFit("setup");
  await tab.click("start");
  await tab.shows("turn", /^Ana/);
  assert.equal(await diceOn(tab), "11445");
  await tab.click("die-2", "die-3", "roll");
  await tab.shows("roll", /encore 1 lancer/);
  const rolled = await diceOn(tab);
  assert.match(rolled, /44/);

  await tab.driver.reload();
  await tab.shows("roll", /Relancer 3 dés\sencore 1 lancer/);
  assert.equal(await diceOn(tab), rolled);
  await tab.click("box-chance");
  await tab.shows("total-1", new RegExp(`^${[...rolled].reduce((sum, die) => sum + +die, 0)}$`));
  await tab.shows("turn", /^Bob/);
  await tab.click("box-yams");
  await tab.shows("question");
  await tab.expectFit("question");
  await tab.click("confirm");
  await tab.shows("turn", /^Ana/);
  await tab.expectFit("screen-dice");
  assert.equal(await styleOf(tab, ".written span", "textDecorationLine"), "none");
  await tab.click("box-nombre1");
  if ((await tab.text("question")) !== null) await tab.click("confirm");
  await tab.shows("turn", /^Bob/);
  assert.equal(await styleOf(tab, ".written.nil span", "textDecorationLine"), "line-through");
  assert.equal(await styleOf(tab, "[data-testid=lang-fr]", "textDecorationLine"), "underline");
}

async function playRealDice(tab, site) {
  await tab.open(`${site}#/new`);
  await tab.click("dice-real", "start", "face-3", "face-3", "face-5", "face-5", "face-5");
  await tab.shows("box-full", /25$/);
  await tab.press(["Enter"]);
  await tab.driver.reload();
  await tab.shows("box-full", /25$/);
  await tab.expectFit("real-dice");
  await tab.click("box-full");
  await tab.shows("total-1", /^25$/);
  await tab.press([..."66612", "ArrowUp", "Enter"]);
  await tab.shows("total-2", /^21$/);
  await tab.click("correct-2-chance", "die-0", "face-1");
  await tab.expectFit("correction");
  await tab.click("box-chance");
  await tab.shows("total-2", /^16$/);
}

async function keepScore(tab, site) {
  const names = ["Camille", "Caroline", "Mathieu", "Mathilde", "Jules"];
  const players = names.map((name) => ({ name, bot: null }));
  await tab.open(site);
  await tab.driver.evaluate(
    (setup) => localStorage.setItem("yams.setup", setup),
    JSON.stringify({ format: 1, players, rules: "yams", realDice: true }),
  );
  await tab.open(`${site}#/new`);
  await tab.click("start", "box-chance");
  await tab.expectFit("score-keys");
  await tab.click("write-22", "box-full", "write-strike", "players", "join");
  await tab.press([..."Zoe", "Enter"]);
  await tab.shows("player-6", /^Zoe/);
  await tab.click("correct-1-chance", "mend-place", "empty-6-chance");
  await tab.shows("total-6", /^22$/);
  await tab.expectFit("whole-sheet");
  const bottom = await tab.driver.evaluate(
    () => document.querySelector(".dock").getBoundingClientRect().bottom - innerHeight,
  );
  assert.ok(bottom < 1, `the dock ends ${bottom} px below the screen`);
}

async function viewRecord(tab, site) {
  await tab.open(site);
  await tab.expectFit("home");
  await tab.upload("file-input", RECORD);
  await tab.shows("verdict", /Partie valide/);
  await expectTotals(tab);
  await tab.expectFit("whole-game");
  await tab.click("view-turns", "next", "next");
  await tab.shows("round", /^3$/);
  await tab.driver.reload();
  await tab.shows("round", /^3$/);
  await tab.expectFit("turns");

  await tab.click("view-review");
  await tab.shows("headline");
  await tab.click("try-again", "puzzle-chance");
  await tab.shows("puzzle-outcome", /Chance/);
  await tab.expectFit("review");
}

async function keepGames(tab, site) {
  await tab.open(`${site}#/games`);
  await tab.upload("import", RECORD);
  await tab.shows("statistics");
  await tab.driver.reload();
  await tab.shows("statistics");
  await tab.expectFit("my-games");
  await tab.click("open-game");
  await tab.shows("ending");
  await expectTotals(tab);
  await tab.expectFit("ending");
}

async function play2048(tab, site) {
  const moves = () =>
    tab.driver.evaluate(() => JSON.parse(localStorage.getItem("yams.2048.game"))?.moves);
  const start = { format: "yams-2048", version: 1, size: 8, seed: "1", score: 0, moves: "" };
  const file = join(newFolder(), "2048.json");
  writeFileSync(file, JSON.stringify(start));
  await tab.open(`${site}2048.html`);
  await tab.upload("file-input", file);
  await tab.shows("size", /^8×8$/);
  await tab.press(["ArrowUp", "ArrowLeft"]);
  await tab.click("down", "right");
  await until(async () => (await moves()) === "ULDR");
  await tab.driver.reload();
  await tab.click("undo");
  await until(async () => (await moves()) === "ULD");
  await tab.click("hint");
  await until(() => tab.driver.evaluate(() => document.querySelector(".arrows .primary") !== null));
  await tab.expectFit("2048");
}

async function viewExportedPage(tab) {
  const page = join(newFolder(), "game.html");
  assert.equal(yams(["export", RECORD, "--to", "html", "--out", page]).status, 0);
  await tab.open(pathToFileURL(page).href);
  await expectTotals(tab);
  await tab.click("view-review");
  await tab.shows("headline");
}

const FLOWS = {
  "a game with screen dice goes on after a reload": playScreenDice,
  "real dice are tapped, typed and corrected": playRealDice,
  "six players keep their score on one sheet": keepScore,
  "a record opens in both views and the review": viewRecord,
  "My games keeps an imported game": keepGames,
  "2048 loads a game, plays it and keeps it": play2048,
  "an exported page reviews its game from file://": viewExportedPage,
};

for (const [engine, launch] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let tab;
    before(async () => {
      tab = new Tab(engine, await launch());
      await tab.driver.resize(PHONE);
    });
    after(() => tab?.driver.close());
    for (const [name, flow] of Object.entries(FLOWS))
      it(name, () => withSite((site) => flow(tab, site)));
  });
}
