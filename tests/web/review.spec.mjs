// The review, Try again, grades in the turn view, and the statistics.
import { drop, frozen, open, playedBy, withWrongScore } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

async function review(page, record, verdict) {
  await open(page, record, verdict);
  await page.getByTestId("view-review").click();
  await expect(page.getByTestId("headline")).toBeVisible();
}

/** One turn, in which a large straight on the first roll is broken up and then thrown away. */
const BLUNDER = {
  parameters: { code: "blunder", date: "2026-12-24" },
  players: [{ id: 1, pseudo: "Léa" }],
  rounds: [
    {
      id: 1,
      results: [
        {
          id_player: 1,
          dice: [1, 2, 3, 4, 4],
          challenge: "petite",
          score: 30,
          rolls: [
            { dice: [1, 2, 3, 4, 5], keep: [1, 2, 3, 4] },
            { dice: [1, 2, 3, 4, 6], keep: [1, 2, 3, 4] },
            { dice: [1, 2, 3, 4, 4] },
          ],
        },
      ],
    },
  ],
  final_result: [],
};

test("the review leads with a sentence, and each player's figures add up", async ({ page }) => {
  await review(page, frozen());
  await expect(page.getByTestId("headline")).toContainText("Basile won by 83");
  for (const { id_player, score } of frozen().final_result) {
    const figures = page
      .getByTestId("player-review")
      .nth(id_player - 1)
      .getByRole("definition");
    const [start, luck, lost, total] = (await figures.allTextContents()).map((text) =>
      Number(text.replace("−", "-")),
    );
    expect(total).toBe(score);
    expect(start + luck + lost).toBeCloseTo(total);
  }
  await page.getByTestId("lang-fr").click();
  await expect(page.getByTestId("headline")).toContainText("gagn");
});

test("a costly decision, a lucky turn and the chart each open their turn", async ({ page }) => {
  await review(page, frozen());
  const costliest = page.getByTestId("costliest");
  await expect(costliest.getByTestId("decision")).toHaveCount(3);
  for (const link of [
    costliest.getByRole("link").first(),
    page.getByRole("link", { name: /^Luckiest/ }).last(),
  ]) {
    const [, round] = (await link.innerText()).match(/Round (\d+)/);
    await link.click();
    await expect(page.getByTestId("round")).toHaveText(round);
    await expect(page.locator(":focus").getByTestId("grade").first()).toBeVisible();
    await page.goBack();
  }
  await costliest.getByTestId("grade").first().click();
  await expect(page.getByTestId("round")).toBeVisible();
  await page.goBack();
  await page.getByRole("img", { name: "Chance to win" }).getByText("4", { exact: true }).click();
  await expect(page).toHaveURL(/turns\/4\/2$/);
});

test("Try again hides the answer, and grades each move that is tried", async ({ page }) => {
  await review(page, BLUNDER);
  const card = page.getByTestId("costliest");
  await expect(card.getByTestId("grade")).toContainText("Blunder");
  await expect(card.getByRole("definition")).toHaveText(["Keep 1 2 3 4"]);
  await expect(card).not.toContainText("Large straight");

  await card.getByTestId("try-again").click();
  await expect(card.getByTestId("decision")).toHaveCount(0);
  const outcome = page.getByTestId("puzzle-outcome");
  await page.getByRole("button", { name: "Keep this 5" }).click();
  await page.getByTestId("puzzle-roll").click();
  await expect(outcome).toContainText("Keep 5");
  await expect(outcome.getByTestId("grade")).toHaveAttribute("data-grade", "blunder");
  await expect(outcome).not.toContainText("Large straight");
  await page.getByRole("button", { name: "Large straight for 40" }).click();
  await expect(outcome.getByTestId("grade")).toHaveAttribute("data-grade", "best");

  await page.getByTestId("puzzle-close").click();
  await expect(card.getByTestId("try-again")).toBeFocused();
  await expect(card.getByRole("definition")).toContainText(["Keep 1 2 3 4", "Large straight"]);
  await expect(card.getByTestId("reason")).toContainText("Large straight");
});

test("the turn view grades each roll's decision on request", async ({ page }) => {
  await open(page, BLUNDER);
  await page.getByTestId("view-turns").click();
  await expect(page.getByTestId("grade")).toHaveCount(0);
  await page.getByTestId("show-grades").click();
  await expect(page.getByTestId("turn").getByTestId("grade")).toContainText([
    "Blunder",
    "Best",
    "Best",
  ]);
});

test("every decision of a player is listed", async ({ page }) => {
  await review(page, frozen());
  const rolls = frozen().rounds.flatMap(({ results }) => results[0].rolls);
  const list = page.getByRole("group").filter({ hasText: "Léa" });
  await list.locator("summary").click();
  await expect(list.getByTestId("decision")).toHaveCount(rolls.length);
});

test("the review says what limits it", async ({ page }) => {
  await review(page, frozen("real-dice"));
  await expect(page.getByTestId("review-note")).toHaveCount(2);
  await expect(page.getByTestId("review")).toContainText("last dice");
  const record = withWrongScore();
  record.rounds[2].results[0].dice = [9];
  await review(page, record, "invalid");
  await expect(page.getByTestId("review-note").last()).toContainText(/round 3/i);
});

test("several records give statistics, and a bad file stops none", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByTestId("new-game")).toBeVisible();
  await drop(page, {
    "a.json": JSON.stringify(frozen()),
    "b.json": JSON.stringify(playedBy(["Basile", "Léa"])),
    "c.json": JSON.stringify(playedBy(["Zoé", "Léa"])),
    "notes.txt": "not a game",
  });
  const léa = page.getByTestId("player-stats").first();
  await expect(léa.getByRole("heading", { level: 3 })).toHaveText("Léa");
  await expect(léa.getByRole("definition")).toContainText(["3", "2", "67%", "217.3", "245"]);
  await expect(léa).toContainText("Basile1 – 0 – 1");
  await expect(page.getByTestId("player-stats")).toHaveCount(3);
  await expect(page.getByTestId("skipped")).toContainText("notes.txt");

  await page.getByRole("button", { name: "c.json" }).click();
  await expect(page.getByRole("columnheader", { name: "Zoé" })).toBeVisible();
});
