// A family's evening with real dice and one phone, from the names to the link that is sent round.
import { expectSound } from "./support/checks.mjs";
import { middleOf, tapPoints } from "./support/fingers.mjs";
import { BOXES, begin, expectTurn, tap, verifiedDownload } from "./support/play.mjs";
import { expectVerdict } from "./support/records.mjs";
import { serveStatic } from "./support/static-server.mjs";
import { expect, test } from "./support/test.mjs";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

test.use(PHONE);

const X = "strike";

/** What each player says aloud, box after box. Mathieu goes home after nine rounds. */
const CALLED = {
  Camille: [3, 6, 9, 12, 15, 18, 12, 16, 25, 30, X, 50, 22],
  Caroline: [2, 4, 12, 8, 20, 12, 15, X, 25, 30, 40, X, 17],
  Mathieu: [4, 8, 12, 16, 20, 24, 18, 24, 25],
  Mathilde: [1, X, 6, 12, 10, 6, 9, X, X, 30, X, X, 19],
};

const TOTALS = { Camille: 253, Caroline: 185, Mathieu: 186, Mathilde: 93 };

test("an evening of four takes under 130 taps, and its link opens anywhere", async ({
  page,
  browser,
}) => {
  let taps = 0;
  // A finger on what is in sight: nothing is scrolled to.
  const touch = async (...testIds) => {
    for (const id of testIds) {
      await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
      await tapPoints(page, [await middleOf(page, id)]);
      taps++;
    }
  };
  const say = async (name, round, box = BOXES[round - 1], points = CALLED[name][round - 1]) => {
    await expectTurn(page, name, round);
    await touch(`box-${box}`, `write-${points}`);
  };
  const sayRound = async (round, names) => {
    for (const name of names) await say(name, round);
  };
  const everybody = Object.keys(CALLED);

  await begin(page, { players: ["Camille", "Carolnie", "Mathieu"], choices: ["dice-real"] });
  await say("Camille", 1);
  await touch("player-2");
  await page.getByTestId("rename-2").fill("Caroline");
  await touch("rename-2-ok");
  await sayRound(1, ["Caroline", "Mathieu"]);
  await sayRound(2, ["Camille", "Caroline", "Mathieu"]);

  await touch("players");
  await page.getByTestId("join").fill("Mathilde");
  await touch("join-ok");
  for (const round of [1, 2]) await say("Mathilde", round);

  // A wrong score, and then a score in the wrong box.
  await say("Camille", 3, "nombre3", 6);
  await say("Caroline", 3, "nombre4", 12);
  await sayRound(3, ["Mathieu", "Mathilde"]);
  await touch("correct-1-nombre3", "write-9");
  await touch("correct-2-nombre4", "mend-place", "empty-2-nombre3");

  for (const round of [4, 5, 6, 7, 8, 9]) await sayRound(round, everybody);
  await touch("player-3", "leave");
  await expectSound(page);
  for (const round of [10, 11, 12, 13]) await sayRound(round, everybody.toSpliced(2, 1));

  // Two for each of the 48 turns, and 11 for all the rest.
  expect(taps).toBe(107);
  expect(taps).toBeLessThan(130);
  const ranking = [/Camille253$/, /Caroline185$/, /Mathilde93$/, /Mathieuleft186$/];
  await expect(page.getByTestId("ranking").getByRole("listitem")).toHaveText(ranking);
  const played = await verifiedDownload(page);

  await tap(page, "share");
  const link = new URL(await page.getByTestId("share-link").inputValue());
  const host = await serveStatic();
  const elsewhere = await browser.newContext(PHONE);
  try {
    const friend = await elsewhere.newPage();
    await friend.goto(host.url + link.hash);
    await expectVerdict(friend, "valid");
    await expect(friend.getByTestId("ranking").getByRole("listitem")).toHaveText(ranking);
    await expect(friend.getByTestId("ranking")).toBeInViewport({ ratio: 1 });
    const { record } = await verifiedDownload(friend);
    expect(record).toEqual(played.record);
    const totals = record.final_result.map(({ id_player, score }) => [
      record.players[id_player - 1].pseudo,
      score,
    ]);
    expect(Object.fromEntries(totals)).toEqual(TOTALS);
  } finally {
    await elsewhere.close();
    host.close();
  }

  await tap(page, "rematch");
  await expectTurn(page, "Caroline", 1);
  await expect(page.getByTestId(/^player-\d$/)).toHaveText([/^Caroline/, /^Mathilde/, /^Camille/]);
});
