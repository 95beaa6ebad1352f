// Set-up, and play with screen dice.
import {
  BOXES,
  begin,
  dice,
  expectSavedButHelped,
  expectTurn,
  PHONE,
  playedInConsole,
  savedGames,
  score,
  scoreRounds,
  tap,
  undated,
  verifiedDownload,
} from "./support/play.mjs";
import { AWKWARD_NAMES, expectTotals, expectVerdict } from "./support/records.mjs";
import { expect, fileUrl, test } from "./support/test.mjs";

test.use(PHONE);

test("Start with the defaults begins a two-player game with new dice", async ({ page }) => {
  for (const _ of [1, 2]) {
    await page.goto("./");
    await tap(page, "new-game", "start");
    await expectTurn(page, "Player 1", 1);
  }
  const [first, second] = (await savedGames(page)).map((text) => JSON.parse(text));
  expect(first.players.map(({ pseudo }) => pseudo)).toEqual(["Player 1", "Player 2"]);
  expect(first.parameters.seed).not.toBe(second.parameters.seed);
  await expect(page.getByTestId("hint")).toBeHidden();
});

test("the set-up remembers last time's players and rules", async ({ page }) => {
  await begin(page, { players: ["Léa", "bot:casual", "Zoé"], choices: ["rules-yatzy"] });
  await page.goto("./#/new");
  await expect(page.getByTestId("name-3")).toHaveValue("Zoé");
  await expect(page.getByTestId("kind-2")).toHaveValue("casual");
  await expect(page.getByTestId("rules-yatzy")).toHaveAttribute("aria-pressed", "true");
});

test("the set-up gives the core's reason for a game that cannot be", async ({ page }) => {
  await page.goto("./?seed=12x#/new");
  await tap(page, "start");
  await expect(page.getByRole("alert")).toContainText("A seed is a whole number");
  await page.getByTestId("kind-2").selectOption("expert");
  await tap(page, "dice-real", "start");
  await expect(page.getByRole("alert")).toHaveText("A bot cannot roll real dice.");
  expect(await savedGames(page)).toEqual([]);
});

test("two people's whole game is the console's, byte for byte", async ({ page }) => {
  await begin(page);
  const lines = [];
  for (const box of BOXES) {
    const faces = await dice(page);
    await tap(page, "die-3", "die-4", "roll", "roll");
    await score(page, box);
    await score(page, box);
    const keep = `keep ${faces.slice(3)}`;
    lines.push(keep, keep, `score ${box}`, `score ${box}`);
  }
  const { text, record, report } = await verifiedDownload(page);
  const inConsole = playedInConsole(["--players", "Léa,Basile", "--seed", "5"], lines);
  expect(undated(text)).toBe(undated(inConsole));

  const winner = report.players[report.winners[0] - 1];
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    `${winner.pseudo} wins with ${winner.total} points.`,
  );
  await expectTotals(page, record);
});

test("a whole game against a bot is the console's too, from file://", async ({ page }) => {
  await begin(page, { address: fileUrl(), players: ["Léa", "bot:champion"] });
  for (const [round, box] of BOXES.entries()) {
    await score(page, box);
    // The first turn is left to run at its own pace. A quick bot may be done before the tap.
    if (round > 0) await page.evaluate(() => document.querySelector("[data-testid=skip]")?.click());
  }
  await expect(page.getByTestId("ending")).toBeVisible();
  const { text } = await verifiedDownload(page);
  const lines = BOXES.map((box) => `score ${box}`);
  const inConsole = playedInConsole(["--players", "Léa,bot:champion", "--seed", "5"], lines);
  expect(undated(text)).toBe(undated(inConsole));
});

test("every open box shows what it would score, and a zero asks first", async ({ page }) => {
  await begin(page);
  expect(await dice(page)).toBe("11445");
  await expect(page.getByTestId(/^box-/).locator("b")).toHaveText(
    [2, 0, 0, 8, 5, 0, 0, 0, 0, 0, 0, 0, 15].map(String),
  );
  await tap(page, "box-full");
  await expect(page.getByTestId("question")).toContainText("Score 0 in Full house?");
  await tap(page, "cancel");
  await expectTurn(page, "Léa", 1);
  await tap(page, "box-full", "confirm");
  await expectTurn(page, "Basile", 1);
});

test("a fourth roll, or one with all dice kept, changes nothing and says why", async ({ page }) => {
  await begin(page);
  await tap(page, "die-0", "die-1", "die-2", "die-3", "die-4");
  await expect(page.getByTestId("roll")).toBeDisabled();
  await page.keyboard.press("r");
  await expect(page.getByTestId("news")).toContainText("All five dice are kept");
  await tap(page, "die-0", "roll", "die-0", "die-1", "roll");
  const before = await savedGames(page);
  await page.keyboard.press("r");
  await expect(page.getByTestId("news")).toHaveText("No rolls left: choose a box.");
  expect(await savedGames(page)).toEqual(before);
});

test("a double tap is one move", async ({ page }) => {
  await begin(page);
  await page.getByTestId("roll").dblclick();
  await expect(page.getByTestId("roll")).toContainText("1 roll left");
  await page.getByTestId("box-chance").dblclick();
  await expectTurn(page, "Basile", 1);
});

test("undo takes back a box and the bot's turn, with no fresh dice", async ({ page }) => {
  await begin(page, { players: ["Léa", "bot:novice"] });
  await expect(page.getByTestId("undo")).toBeDisabled();
  await tap(page, "roll");
  const before = await savedGames(page);
  await score(page, "chance");
  await expectTurn(page, "Léa", 2);
  await tap(page, "undo");
  await expectTurn(page, "Léa", 1);
  await expectSavedButHelped(page, before);
});

test("the end leads to the views, the review and a rematch", async ({ page }) => {
  await begin(page, { players: ["Léa"] });
  await scoreRounds(page, BOXES, 1);
  await expect(page.getByTestId("share")).toBeVisible();
  for (const view of ["view-game", "view-turns", "view-review"]) {
    await tap(page, view);
    await expectVerdict(page, "valid");
    await expect(page.getByTestId(view)).toHaveAttribute("aria-pressed", "true");
    await page.goBack();
    await expect(page.getByTestId("ending")).toBeVisible();
  }
  await tap(page, "undo");
  await score(page, "chance");
  await tap(page, "rematch");
  await expectTurn(page, "Léa", 1);
  const [first, second] = (await savedGames(page)).map((text) => JSON.parse(text));
  expect(first.final_result).toHaveLength(1);
  expect(second.parameters.seed).not.toBe(first.parameters.seed);
});

test("names stay text, on the page and in the record", async ({ page }) => {
  const players = AWKWARD_NAMES.slice(2, 6);
  await begin(page, { players });
  await expect(page.getByTestId("turn")).toContainText(players[0]);
  const { record } = await verifiedDownload(page);
  expect(record.players.map(({ pseudo }) => pseudo)).toEqual(players);
});

test("a change of language keeps the turn as it stands", async ({ page }) => {
  await begin(page);
  await tap(page, "die-2", "lang-fr");
  await expect(page.getByTestId("box-brelan")).toContainText("Brelan");
  await expect(page.getByTestId("roll")).toHaveText("Relancer 4 dés encore 2 lancers");
});

test("dice are thrown with an animation, and with none under reduced motion", async ({ page }) => {
  await begin(page);
  const animation = () =>
    page.getByTestId("die-0").evaluate((die) => getComputedStyle(die.firstChild).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("throw");
});
