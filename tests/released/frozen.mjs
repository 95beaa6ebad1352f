// What a frozen reply holds, and how a reply of today is compared with it.
import { readFileSync } from "node:fs";

/** Sentences, times and estimates. Of these, and of all within them, only the types are frozen. */
const FREE = [
  ...["message", "label", "labels", "headline", "standing", "situation", "said", "summary"],
  ...["costLabel", "gradeLabel", "roundLabel", "rerollsLabel", "comment", "figures", "method"],
  ...["range", "words", "outcome", "refusal", "error", "version", "seconds", "isa"],
  ...["chances", "startChances", "meanMargin", "shareMargin", "nodes", "steps", "ms_per_move"],
];

/** The solver's values are sums of 32-bit floats. */
const TOLERANCE = 0.002;

const kindOf = (value) => (value === null ? "null" : Array.isArray(value) ? "list" : typeof value);
const anyOf = (value) => `<${kindOf(value)}>`;

/** A reply as it is stored: `"<string>"` stands for any string. `free` adds to the usual keys. */
export function freeze(value, free = [], isFree = false) {
  if (Array.isArray(value)) return value.map((item) => freeze(item, free, isFree));
  if (kindOf(value) === "object") {
    const field = ([key, item]) => {
      const isSentence = key === "verdict" && item.includes(" ");
      return [key, freeze(item, free, isFree || isSentence || [...FREE, ...free].includes(key))];
    };
    return Object.fromEntries(Object.entries(value).map(field));
  }
  if (isFree) return anyOf(value);
  return typeof value === "number" ? Number(value.toFixed(4)) : value;
}

/** A list may gain items anywhere, unless it holds dice, seats or other plain values by position. */
function listDifferences(frozen, actual, path) {
  if ([...frozen, ...actual].some((item) => ["number", "boolean"].includes(typeof item))) {
    if (frozen.length !== actual.length) return [`${path}: [${frozen}] became [${actual}]`];
    return frozen.flatMap((item, index) => differences(item, actual[index], `${path}/${index}`));
  }
  let rest = actual;
  for (const [index, item] of frozen.entries()) {
    const found = rest.findIndex((other) => differences(item, other).length === 0);
    if (found < 0) return differences(item, rest[0], `${path}/${index}`);
    rest = rest.slice(found + 1);
  }
  return [];
}

/** Each way in which `actual` breaks the promise of `frozen`, as a line that starts with its path. */
export function differences(frozen, actual, path = "") {
  if (actual === undefined) return [`${path}: it is gone`];
  if (frozen === anyOf(actual) || frozen === actual) return [];
  if (kindOf(frozen) === kindOf(actual)) {
    if (Array.isArray(frozen)) return listDifferences(frozen, actual, path);
    if (typeof frozen === "number" && Math.abs(frozen - actual) < TOLERANCE) return [];
    if (typeof frozen === "object") {
      const field = ([key, item]) => differences(item, actual[key], `${path}/${key}`);
      return Object.entries(frozen).flatMap(field);
    }
  }
  return [`${path}: ${JSON.stringify(frozen)} became ${JSON.stringify(actual)}`];
}

export const frozenFile = (name) => new URL(`${name}.jsonl`, import.meta.url);

/** The frozen replies of a file, by the name of their case. */
export function readFrozen(name) {
  const lines = readFileSync(frozenFile(name), "utf8").split("\n").filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)));
}
