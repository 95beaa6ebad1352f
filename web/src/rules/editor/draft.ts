// The rules that are being changed. A change is saved at once if the core takes it, and else is not
// made, so that the stored rules can always be played.
import type { RulesFile, Sheet } from "@wasm/rules";
import { useState } from "preact/hooks";
import { call } from "../../core/client";
import { announce } from "../../shell/announce";
import { navigate } from "../../shell/router";
import { newRulesId, ownRules, readOwnRules, writeOwnRules } from "../own-rules";
import { text } from "./messages";

/** The earlier and the undone files of each rule set, for as long as the page lasts. */
const histories = new Map<string, { past: string[]; undone: string[] }>();

let continuesStep = false;

/** Changes are undone together up to the next call, so that a typed word is one step. */
export function beginStep() {
  continuesStep = false;
}

function historyOf(id: string) {
  const history = histories.get(id) ?? { past: [], undone: [] };
  histories.set(id, history);
  return history;
}

function copyName(presetLabel: string): string {
  const taken = ownRules().map(({ label }) => label);
  const first = text().ourWay(presetLabel);
  let name = first;
  for (let number = 2; taken.includes(name); number++) name = `${first} ${number}`;
  return name;
}

const read = (rules: RulesFile) => call("readRules", { rules });

export const isPlayable = (rules: RulesFile) => read(rules).sheet !== null;

interface Outcome {
  /** Null where the change was refused. */
  sheet: Sheet | null;
  /** Why, or what else the change has taken with it. */
  note?: string;
}

function check(before: RulesFile, rules: RulesFile): Outcome {
  const { sheet, findings } = read(rules);
  if (sheet) return { sheet };
  const withoutJoker = before.joker && read({ ...rules, joker: undefined }).sheet;
  if (withoutJoker) return { sheet: withoutJoker, note: text().jokerDropped };
  return { sheet: null, note: findings[0]?.reason };
}

export class Draft {
  /** `id` is that of one's own rules, or of a preset, whose first change makes a copy. */
  constructor(
    readonly id: string,
    readonly sheet: Sheet,
  ) {}

  get rules() {
    return this.sheet.rules;
  }

  get isPreset() {
    return readOwnRules(this.id) === null;
  }

  change(part: Partial<RulesFile>): Outcome {
    const { isPreset } = this;
    const before = isPreset ? { ...this.rules, name: copyName(this.sheet.label) } : this.rules;
    const outcome = check(before, { ...before, ...part });
    if (!outcome.sheet) return outcome;
    const id = isPreset ? newRulesId() : this.id;
    const earlier = (isPreset && read(before).sheet?.text) || this.sheet.text;
    if (!isPreset && outcome.sheet.text === earlier) return outcome;
    const history = historyOf(id);
    if (!continuesStep) history.past.push(earlier);
    continuesStep = true;
    history.undone = [];
    writeOwnRules(id, outcome.sheet.text);
    if (isPreset) navigate(["rules", id], { replace: true });
    return outcome;
  }

  can(way: "undo" | "redo") {
    return historyOf(this.id)[way === "undo" ? "past" : "undone"].length > 0;
  }

  go(way: "undo" | "redo") {
    const { past, undone } = historyOf(this.id);
    const [from, to] = way === "undo" ? [past, undone] : [undone, past];
    const file = from.pop();
    if (file === undefined) return;
    to.push(this.sheet.text);
    beginStep();
    writeOwnRules(this.id, file);
    announce(way === "undo" ? text().undone : text().redone);
  }
}

/** What a list shows in the place of the item that was just taken out of it. */
export interface Removal {
  index: number;
  label: string;
}

/** Changes made in one section. What comes of one is shown there until the rules change again. */
export function useChanges(draft: Draft) {
  const [last, setLast] = useState<{ file: string; note?: string; removal?: Removal }>();
  const change = (part: Partial<RulesFile>, removal?: Removal) => {
    const { sheet, note } = draft.change(part);
    setLast({ file: (sheet ?? draft.sheet).text, note, removal: sheet ? removal : undefined });
    return sheet;
  };
  const { note, removal } = last?.file === draft.sheet.text ? last : {};
  return { change, note, removal };
}

export type Change = ReturnType<typeof useChanges>["change"];
