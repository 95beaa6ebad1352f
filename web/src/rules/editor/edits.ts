// Changes to the list of boxes, each as the part of the rules that it replaces.
import type { BoxFile, RulesFile, SpreadKind, UsualBox } from "@wasm/rules";
import { call } from "../../core/client";
import { parts } from "./core";

const usualIds = () => parts().usualBoxes.flatMap(({ boxes }) => boxes.map(({ id }) => id));

/** The two boxes that a spread counts, as it needs them. */
const spreadBoxes = () => parts().usualBoxes.find(({ spread }) => spread)?.boxes ?? [];

const has = (boxes: BoxFile[], { id }: BoxFile) => boxes.some((box) => box.id === id);

export const isInSpread = (rules: RulesFile, box: BoxFile) =>
  rules.spread !== undefined && has(spreadBoxes(), box);

export const mayHaveSpread = ({ boxes }: RulesFile) =>
  spreadBoxes().every((box) => has(boxes, box));

export const missingOf = ({ boxes }: RulesFile, usual: UsualBox) =>
  usual.boxes.filter((box) => !has(boxes, box));

export function withSpread({ boxes }: RulesFile, spread?: SpreadKind): Partial<RulesFile> {
  const fitted = (box: BoxFile) => {
    const needed = spread && spreadBoxes().find(({ id }) => id === box.id);
    return needed ? { ...needed, label: box.label } : box;
  };
  return { spread, boxes: boxes.map(fitted) };
}

/** Plus and Moins go at the top. Another box goes before the first that usually comes after it. */
export function withUsual(rules: RulesFile, usual: UsualBox): Partial<RulesFile> {
  const added = missingOf(rules, usual);
  if (usual.spread) return withSpread({ boxes: [...added, ...rules.boxes] }, usual.spread);
  const order = usualIds();
  const later = order.slice(order.indexOf(usual.boxes[0]?.id ?? ""));
  const next = rules.boxes.findIndex((box) => later.includes(box.id) && !has(spreadBoxes(), box));
  return { boxes: rules.boxes.toSpliced(next < 0 ? rules.boxes.length : next, 0, ...added) };
}

/** The boxes of a spread go together, and it with them. */
export function without(rules: RulesFile, gone: BoxFile[]): Partial<RulesFile> {
  const endsSpread = gone.some((box) => isInSpread(rules, box));
  const all = endsSpread ? [...gone, ...spreadBoxes()] : gone;
  return {
    boxes: rules.boxes.filter((box) => !has(all, box)),
    spread: endsSpread ? undefined : rules.spread,
  };
}

export const isUsual = ({ id }: BoxFile) => usualIds().includes(id);

/** Never a usual box's id, which has a meaning, and a label in each language. */
export const idFor = (label: string, others: BoxFile[]) =>
  call("newBoxId", { label, taken: [...usualIds(), ...others.map(({ id }) => id)] }).id;

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
