// Records for the page to open, made from the frozen ones, and the ways to hand them to it.
import { fixture, readJson } from "../../cli/support/yams.mjs";
import { expect } from "./test.mjs";

/** A fresh copy of a finished, seeded two-player game, or of another frozen record. */
export const frozen = (kind = "yams") => readJson(fixture(`records/format-1-${kind}.json`));

/** The frozen game for players of these names, who take turns at copying its two. */
export function playedBy(names) {
  const { parameters, rounds, final_result } = frozen();
  const forEach = (pair) => names.map((_, seat) => ({ ...pair[seat % 2], id_player: seat + 1 }));
  return {
    parameters: { ...parameters, seed: undefined },
    players: names.map((pseudo, seat) => ({ id: seat + 1, pseudo })),
    rounds: rounds.map(({ id, results }) => ({ id, results: forEach(results) })),
    final_result: forEach(final_result),
  };
}

/** Sixteen names, of which some are long, some in other scripts, and some look like code. */
export const AWKWARD_NAMES = [
  "W".repeat(120),
  "Marie-Charlotte de la Tour d'Auvergne-Lauraguais",
  '<img src=x onerror="throw 1">',
  '</script><b>"\\',
  "=1+1",
  "🎲👩‍👩‍👧",
  "ليلى",
  "山田太郎",
  ..."ABCDEFGH",
];

/** The frozen game, where the second player claims 7 points too many in round 7. */
export function withWrongScore() {
  const record = frozen();
  record.rounds[6].results[1].score += 7;
  return record;
}

/** `content` is a record, a text or bytes. */
export const asFile = (content, name = "game.json") => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(content.constructor === Object ? JSON.stringify(content, null, 2) : content),
});

export const expectVerdict = (page, verdict) =>
  expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", verdict);

/** Picks a file on the page as it stands, and waits for its verdict. */
export async function pick(page, content, verdict = "valid", name = "game.json") {
  await page.getByTestId("file-input").setInputFiles(asFile(content, name));
  await expect(page.getByText(name, { exact: true })).toBeVisible();
  await expectVerdict(page, verdict);
}

/** Opens the page, then picks a file. */
export async function open(page, content, verdict) {
  await page.goto("./");
  await pick(page, content, verdict);
}

export async function expectTotals(page, { final_result }) {
  for (const { id_player, score } of final_result) {
    await expect(page.getByTestId(`total-${id_player}`)).toHaveText(String(score));
  }
}

/** Drops files on the page. `files` holds their texts, by name. */
export const drop = (page, files) =>
  page.getByRole("main").evaluate((main, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** Pastes a text on the page, outside any field. */
export const paste = (page, text) =>
  page.getByRole("main").evaluate((main, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    main.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
