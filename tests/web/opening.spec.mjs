// Every way to open a record, and what bad files get.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, shared } from "../cli/support/yams.mjs";
import {
  asFile,
  drop,
  expectTotals,
  expectVerdict,
  frozen,
  open,
  pick,
  playedBy,
  withWrongScore,
} from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

const paste = (page, text) =>
  page.getByRole("main").evaluate((main, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    main.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

const WAYS = {
  picked: (page, text) => page.getByTestId("file-input").setInputFiles(asFile(text)),
  dropped: (page, text) => drop(page, { "game.json": text }),
  pasted: paste,
  "pasted into the field": async (page, text) => {
    await page.getByText("Paste a record’s text").click();
    await page.getByLabel("The record, in JSON").fill(text);
    await page.getByTestId("open-pasted").click();
  },
  "saved by Notepad as UTF-16": (page, text) =>
    page.getByTestId("file-input").setInputFiles(asFile(Buffer.from(`\ufeff${text}`, "utf16le"))),
  "saved as Windows-1252": (page, text) =>
    page.getByTestId("file-input").setInputFiles(asFile(Buffer.from(text, "latin1"))),
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`a record that is ${way} is verified`, async ({ page }) => {
    await page.goto("./");
    await expect(page.getByTestId("new-game")).toBeVisible();
    await give(page, JSON.stringify(frozen()));
    await expectVerdict(page, "valid");
    await expectTotals(page, frozen());
    await expect(page.getByRole("columnheader", { name: "Léa" })).toBeVisible();
  });
}

test("stray words that are pasted are refused, unless a game is on show", async ({ page }) => {
  await page.goto("./");
  await paste(page, "hello");
  await expectVerdict(page, "unreadable");
  await pick(page, frozen());
  await paste(page, "hello");
  await page.getByTestId("view-turns").click();
  await expectVerdict(page, "valid");
});

test("the example is a finished game with rolls, and has no finding", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("example").click();
  await expectVerdict(page, "valid");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("wins");
  await expect(page.getByTestId("finding")).toHaveCount(0);
  await page.getByTestId("view-turns").click();
  await expect(page.getByText("Roll 1")).toHaveCount(2);
});

test("a record on show has New game too", async ({ page }) => {
  await open(page, frozen());
  await page.getByTestId("new-game").click();
  await expect(page.getByTestId("start")).toBeVisible();
});

test("a wrong score is shown beside the right one, and leads to its turn", async ({ page }) => {
  const right = frozen().rounds[6].results[1].score;
  await open(page, withWrongScore(), "invalid");
  await expectTotals(page, frozen());
  const finding = page.getByTestId("finding");
  await expect(finding).toContainText("/rounds/6/results/1/score");
  await expect(finding.getByRole("definition")).toHaveText([`${right + 7}`, `${right}`]);
  await expect(page.getByRole("img", { name: `the file says ${right + 7}` })).toBeVisible();

  await finding.getByRole("link").click();
  await expect(page.getByTestId("round")).toHaveText("7");
  const turn = page.getByTestId("turn").filter({ hasText: "Basile" });
  await expect(turn).toBeFocused();
  await expect(turn).toBeInViewport();
  await expect(turn).toContainText(`not ${right + 7}`);
});

test("a cause comes before the errors that it explains", async ({ page }) => {
  const record = frozen();
  record.final_result[1].score -= record.final_result[1].bonus;
  await open(page, record, "invalid");
  await expect(page.getByTestId(/^(cause|finding)$/)).toContainText([
    "bonus was left out",
    "Error",
  ]);
});

test("each bad file is refused by name, and the next good one opens", async ({ page }) => {
  const text = JSON.stringify(frozen(), null, 2);
  const files = [
    ["", "not-json"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1, 2, 0xff]), "not-json"],
    [text.replace("Léa", 'L"éa'), "not-json"],
    ["[1, 2]", "not-a-record"],
    [playedBy([..."ABCDEFGHIJKLMNOPQ"]), "too-large"],
    ["[".repeat(200_000), "too-deep"],
    [text.padEnd(5 << 20), "too-large"],
    [text.replace('"format": 1', '"format": 3'), "newer-format"],
  ];
  await page.goto("./");
  for (const [index, [content, code]] of files.entries()) {
    await pick(page, content, "unreadable", `bad-${index}.json`);
    await expect(page.getByTestId("finding").first()).toHaveAttribute("data-code", code);
    await expect(page.getByTestId("total-1")).toHaveCount(0);
    await pick(page, text);
    await expectTotals(page, frozen());
  }
});

test("the place where a text stops being JSON is marked", async ({ page }) => {
  await open(page, JSON.stringify(frozen(), null, 2).replace("Basile", 'Ba"sile'), "unreadable");
  await expect(page.getByTestId("finding").locator("pre")).toContainText('"pseudo": "Ba"sile"');
  await expect(page.getByTestId("finding").locator("mark")).toHaveText("s");
});

test("a file that the browser cannot read is named", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByTestId("new-game")).toBeVisible();
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await drop(page, { games: "" });
  await expect(page.getByRole("alert")).toContainText("“games” could not be opened");
});

test("a slow file gets no other's verdict, and does not replace a later one", async ({ page }) => {
  await open(page, frozen());
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      Blob.prototype.arrayBuffer = arrayBuffer;
      const bytes = await this.arrayBuffer();
      return new Promise((resolve) => {
        window.arrive = () => resolve(bytes);
      });
    };
  });
  await page.getByTestId("file-input").setInputFiles(asFile("{", "slow.json"));
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await pick(page, withWrongScore(), "invalid", "later.json");
  await page.evaluate(() => window.arrive());
  await page.getByTestId("view-turns").click();
  await expectVerdict(page, "invalid");
});

test("the tab's copy of a record opens in its first format, and a damaged one is ignored", async ({
  page,
}) => {
  const reloadWith = async (text) => {
    await page.evaluate((text) => sessionStorage.setItem("yams.opened", text), text);
    await page.reload();
  };
  await page.goto("./#/record/game");
  await reloadWith(readFileSync(fixture("browser/opened-v1.json"), "utf8"));
  await expect(page.getByTestId("total-1")).toHaveText("25");
  for (const damaged of ["{", "null", '{"format":1,"name":"a","base64":"%"}']) {
    await reloadWith(damaged);
    await expect(page.getByRole("heading", { name: "Open a game" })).toBeVisible();
  }
});

test("the page works with its storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await open(page, frozen());
  await page.getByTestId("lang-fr").click();
  await expect(page.getByTestId("verdict")).toContainText("Partie valide");
});

test("other programs' records get their expected verdicts and totals, in every view", async ({
  page,
}) => {
  test.skip(!existsSync(shared), "../shared is not there");
  test.slow();
  const lines = readFileSync(join(shared, "records/expected.tsv"), "utf8").trim().split(/\r?\n/);
  await page.goto("./");
  for (const [name, verdict, totals] of lines.slice(1).map((line) => line.split("\t"))) {
    await pick(page, readFileSync(join(shared, "records", name)), verdict, name);
    if (verdict === "unreadable") continue;
    await expect(page.getByTestId(/^total-/), name).toHaveText(totals.match(/\d+/g));
    await page.getByTestId("view-turns").click();
    await page.getByTestId("view-review").click();
    await expect(page.getByTestId("headline"), name).toBeVisible();
  }
});
