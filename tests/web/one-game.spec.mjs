// A game is one game, wherever its copies come from, and any file of ours is read.
import { readFileSync } from "node:fs";
import { fixture } from "../cli/support/yams.mjs";
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { freshGame } from "./support/g2048.mjs";
import { expectTurn, savedGames, tap, withStorage } from "./support/play.mjs";
import {
  asFile,
  drop,
  expectTotals,
  frozen,
  open,
  pick,
  withWrongScore,
} from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

/** The frozen game as it stood after some rounds, with real dice so that it can be edited. */
function after(rounds) {
  const { parameters, players, ...record } = frozen();
  return {
    parameters: { ...parameters, seed: undefined },
    players,
    rounds: record.rounds.slice(0, rounds),
    final_result: rounds < 13 ? [] : record.final_result,
  };
}

/** The same after four rounds, but for its last turn. */
function astray() {
  const record = after(4);
  record.rounds[3].results[1] = {
    id_player: 2,
    dice: [6, 6, 6, 6, 6],
    challenge: "yams",
    score: 50,
  };
  return record;
}

const stored = (...records) => ({
  ...Object.fromEntries(records.map((one, index) => [`yams.game.${index}`, JSON.stringify(one)])),
  "yams.last-played": "0",
});

const roundsSaved = async (page) =>
  (await savedGames(page)).map((text) => JSON.parse(text).rounds.length);

const exportOf = (...games) => JSON.stringify({ format: 1, games });

const importFile = (page, content) => page.getByTestId("import").setInputFiles(asFile(content));

test("an import replaces an earlier copy, and never a later one", async ({ page }) => {
  await withStorage(page, stored(after(3)), "#/games");
  await importFile(page, after(5));
  await expect(page.getByTestId("imported")).toContainText("replaced its earlier copy");
  await importFile(page, exportOf(after(2), after(4)));
  await expect(page.getByTestId("imported")).toContainText("further on in My games");
  expect(await roundsSaved(page)).toEqual([5]);
});

test("a game that was finished elsewhere is no longer offered once it is opened", async ({
  page,
}) => {
  await withStorage(page, stored(after(3)));
  await expect(page.getByTestId("resume-last")).toBeVisible();
  await pick(page, after(13));
  await expect(page.getByTestId("imported")).toContainText("replaced its earlier copy");
  await page.goBack();
  await expect(page.getByTestId("example")).toBeVisible();
  await expect(page.getByTestId("resume-last")).toHaveCount(0);
  await pick(page, frozen("yatzy"));
  await tap(page, "view-turns");
  expect(await roundsSaved(page)).toEqual([13]);
});

test("Go on playing, on an earlier copy, goes on from the later one", async ({ page }) => {
  await withStorage(page, stored(after(5)));
  await pick(page, after(3));
  await expect(page.getByTestId("imported")).toContainText("further on in My games");
  await tap(page, "resume");
  await expectTurn(page, "Léa", 6);
});

for (const [choice, kept] of [
  ["stored", [5]],
  ["incoming", [4]],
  ["both", [5, 4]],
]) {
  test(`copies that have diverged wait for an answer: ${choice}`, async ({ page }) => {
    await withStorage(page, stored(after(5)), "#/games");
    await importFile(page, astray());
    await expect(page.getByTestId("question")).toBeFocused();
    expect(await roundsSaved(page)).toEqual([5]);
    await tap(page, `keep-${choice}`);
    await expect(page.getByTestId("question")).toHaveCount(0);
    await expect(page.getByTestId("saved-game")).toHaveCount(kept.length);
    expect(await roundsSaved(page)).toEqual(kept);
  });
}

test("a backup gives each game once, and both of two diverged copies", async ({ page }) => {
  await page.goto("./#/games");
  await importFile(page, exportOf(after(2), after(5), after(5), astray()));
  await expect(page.getByTestId("saved-game")).toHaveCount(2);
  expect((await roundsSaved(page)).sort()).toEqual([4, 5]);
});

test("a damaged copy does not keep a sound one out", async ({ page }) => {
  await withStorage(page, stored(withWrongScore()), "#/games");
  await importFile(page, frozen());
  await expect(page.getByTestId("saved-game")).toHaveText([/Damaged game/, /wins with/]);
});

test("copies that an earlier release stored show as one game, the latest", async ({ page }) => {
  await withStorage(page, stored(after(4), after(5), after(2), after(5)), "#/games");
  await expect(page.getByTestId("saved-game")).toHaveCount(1);
  expect(await roundsSaved(page)).toEqual([4, 5, 2, 5]);
  await page.goto("./");
  await tap(page, "resume-last");
  await expectTurn(page, "Léa", 6);
  await tap(page, "undo");
  await expectTurn(page, "Basile", 5);
  expect(await roundsSaved(page)).toEqual([5]);
});

test("deleting a game brings back no earlier copy", async ({ page }) => {
  await withStorage(page, stored(after(4), after(5)), "#/games");
  await expect(page.getByTestId("saved-game")).toHaveCount(1);
  await tap(page, "delete-game", "confirm");
  await expect(page.getByTestId("saved-game")).toHaveCount(0);
  expect(await savedGames(page)).toEqual([]);
});

test("an export opens on the home screen, and can be added from there", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("file-input").setInputFiles(fixture("browser/export-1.json"));
  await expect(page.getByTestId("statistics")).toBeVisible();
  expect(await savedGames(page)).toEqual([]);
  await tap(page, "import-all");
  await expect(page.getByTestId("imported")).toHaveText("2 games imported.");
});

test("an export that is cut off gives its whole games, and says so", async ({ page }) => {
  const cut = { "cut.json": exportOf(frozen(), frozen("yatzy")).slice(0, -500) };
  await page.goto("./");
  await page.getByTestId("example").waitFor();
  await drop(page, cut);
  await expect(page.getByTestId("cut-off")).toContainText("cut.json");
  await expect(page.getByTestId("player-stats")).toHaveCount(2);
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByTestId("import").waitFor();
  await drop(page, cut);
  await expect(page.getByTestId("imported")).toContainText(/1 game imported.*is cut off/);
});

test("an export of one game opens as that game", async ({ page }) => {
  await open(page, exportOf(frozen()));
  await expectTotals(page, frozen());
});

test("an export that gives no game says why", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("file-input").setInputFiles(asFile(exportOf(), "empty.json"));
  await expect(page.getByTestId("refused")).toHaveText(/empty.json.*holds no game/);
});

test("a 2048 save is said to be one, with the way there", async ({ page }) => {
  await open(page, freshGame(4, 1), "unreadable");
  await expect(page.getByTestId("finding")).toContainText("2048");
  await expect(page.getByTestId("to-2048")).toHaveAttribute("href", "2048.html");
  await page.getByRole("link", { name: "My games" }).click();
  await importFile(page, freshGame(4, 1));
  await expect(page.getByTestId("imported")).toContainText("2048");
});

test.describe("the corrected record", () => {
  test("of a sound record has nothing to list", async ({ page }) => {
    await open(page, frozen());
    await downloadFrom(page.getByTestId("download"));
    await expect(page.getByTestId("changes")).toHaveCount(0);
  });

  test("lists its changes", async ({ page }) => {
    await open(page, withWrongScore(), "invalid");
    await downloadFrom(page.getByTestId("download"));
    await expect(page.getByTestId("changes").getByRole("listitem")).toHaveText([/Round 7, Basile/]);
    await expect(page.getByTestId(/seed-dropped|still-invalid/)).toHaveCount(0);
  });

  test("says that it drops the seed of forged dice", async ({ page }) => {
    const forged = astray();
    forged.parameters = frozen().parameters;
    await open(page, forged, "invalid");
    const { path } = await downloadFrom(page.getByTestId("download"));
    expect(readFileSync(path, "utf8")).not.toContain('"seed"');
    await expect(page.getByTestId("seed-dropped")).toBeInViewport();
  });

  test("says that it is still invalid", async ({ page }) => {
    const record = after(13);
    record.rounds[2].results.shift();
    await open(page, record, "invalid");
    await downloadFrom(page.getByTestId("download"));
    await expect(page.getByTestId("still-invalid")).toContainText("Round 3");
  });
});

test.describe("on a phone, in French", () => {
  test.use(SETTINGS["a phone, dark, in French"]);

  test("the question and the changes fit, and the answer leads to the game", async ({ page }) => {
    await withStorage(page, stored(after(5)));
    const forged = { ...astray(), parameters: frozen().parameters };
    forged.rounds[1].results.shift();
    await pick(page, forged, "invalid");
    await downloadFrom(page.getByTestId("download"));
    await expect(page.getByTestId("changes")).toBeFocused();
    await expectSound(page);
    await pick(page, astray(), "valid", "astray.json");
    await expect(page.getByTestId("question")).toBeVisible();
    await expectSound(page);
    await tap(page, "resume");
    await expect(page.getByTestId("question")).toBeFocused();
    await tap(page, "keep-both");
    await expect(page.getByTestId("turn")).toContainText("5");
  });
});
