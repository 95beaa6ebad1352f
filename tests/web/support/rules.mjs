// Rule sets for the tests of Our rules, and what the page has stored of them.
import { deflateSync } from "node:zlib";
import { fixture, readJson } from "../../cli/support/yams.mjs";

/** What a browser held after someone had made rules and chosen them. */
export const FROZEN_STORAGE = readJson(fixture("browser/rules-1.json"));

export const ZOE = JSON.parse(Object.values(FROZEN_STORAGE)[0]);

const KINDS = ["free", "down", "up", "first-roll", "dry", "called"];

const words = (start) => `${start} ${"et encore un mot ".repeat(9)}`.slice(0, 100).trim();

/** 32 different patterns. */
const MANY_NEEDS = [
  ...Array.from({ length: 20 }, (_, n) => `sum<=${n + 5}`),
  ...[1, 2, 3, 4, 5, 6].flatMap((face) => [`${face}666`, `${face}6666`]),
];

/** At every limit, with all the lines and notes that a sheet can have at once. */
export const LARGEST = {
  name: words("Les plus grandes"),
  boxes: [
    { id: "plus", dice: "all" },
    { id: "moins", dice: "all" },
    ...Array.from({ length: 10 }, (_, n) => ({
      id: `box_${n}`,
      label: words(`Case ${n}`),
      needs: MANY_NEEDS,
      points: 1000,
      dice: "matched",
    })),
  ],
  spread: "times-aces",
  bonus: { at: 105, points: 1000, grows: true },
  columns: KINDS.map((kind) => ({ kind, times: 10 })),
};

/** The address of a link that holds this text, or these rules. */
export function linkOf(rules) {
  const text = typeof rules === "string" ? rules : JSON.stringify(rules);
  return `./#/rules/link/${deflateSync(text).toString("base64url")}`;
}

/** Oldest first. */
export const storedRules = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("yams.rules."))
      .sort()
      .map((key) => JSON.parse(localStorage[key])),
  );

export const paste = (page, text) =>
  page.getByRole("main").evaluate((main, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    main.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
