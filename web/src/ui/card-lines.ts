// How a card is laid out, wherever it is drawn.
import type { Line, Rules } from "@wasm/game";
import { text } from "./messages";

/** One column that takes any open box, and counts once. */
export const isPlain = ({ columns }: Rules) =>
  columns.length === 1 && columns.every(({ kind, times }) => kind === "free" && times === 1);

/** The lower boxes, in two parts: the spread's line, where it has one, stands between them. */
export function lowerLines({ lines, spread }: Rules) {
  const lower = lines.filter(({ upper }) => !upper);
  const hasSpread = spread !== null && spread !== "ordered";
  const end = lower.findLastIndex(({ id }) => id === "plus" || id === "moins") + 1;
  return { before: lower.slice(0, end), hasSpread, after: lower.slice(end) };
}

export const upperLines = ({ lines }: Rules) => lines.filter(({ upper }) => upper);

/** `column` counts from 0. */
export const keyOf = ({ cells }: Line, column: number) => cells[column] ?? "";

/** "Full house", or "Full house, column 2". Undefined for a key that the card does not have. */
export function cellLabel({ lines, columns }: Rules, key: string | null | undefined) {
  const line = lines.find(({ cells }) => key && cells.includes(key));
  if (!line || !key || columns.length === 1) return line?.label;
  return text().inColumn(line.label, line.cells.indexOf(key) + 1);
}

export const withStrike = (label: string, struck: boolean) =>
  struck ? text().struckBox(label) : label;

/** As few groups of at most `most` as there can be, and as even. */
export function inGroups<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
