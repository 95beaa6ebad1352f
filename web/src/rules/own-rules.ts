// The rules that this browser keeps: one key a rule set, which holds its ordinary file.
import type { RulesSource, Sheet } from "@wasm/rules";
import { call, nextTask } from "../core/client";
import { askToKeepStorage, namesUnder, slot } from "../shell/storage";
import { createStore } from "../shell/store";

const PREFIX = "yams.rules.";

const slotOf = (id: string) => slot("localStorage", PREFIX + id);

/** The files that the storage refused. They last as long as the page. */
export const unsavedRules = new Map<string, string>();

/** Changes whenever a rule set does, in this tab or another. */
export const rulesRevision = createStore(0);

const touch = () => rulesRevision.set(rulesRevision.get() + 1);

addEventListener("storage", touch);
addEventListener("pageshow", touch);

/** They sort by age, and none is a preset's. */
export function newRulesId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `own-${Date.now().toString(36)}-${random.toString(36)}`;
}

/** Oldest first. */
export const ownRulesIds = () =>
  [...new Set([...(namesUnder(PREFIX) ?? []), ...unsavedRules.keys()])].sort();

export const readOwnRules = (id: string) => unsavedRules.get(id) ?? slotOf(id).read();

/** Null deletes them. */
export function writeOwnRules(id: string, file: string | null) {
  if (file === null) {
    unsavedRules.delete(id);
    slotOf(id).write(null);
  } else {
    unsavedRules.set(id, file);
    askToKeepStorage();
  }
  for (const [each, text] of unsavedRules) if (slotOf(each).write(text)) unsavedRules.delete(each);
  touch();
}

export interface OwnRules {
  id: string;
  /** Their name, with a number where older ones have it too. */
  label: string;
  /** Null where they are damaged. */
  sheet: Sheet | null;
}

/** Newest first. */
export function ownRules(): OwnRules[] {
  const counts = new Map<string, number>();
  const all = ownRulesIds().map((id) => {
    const { sheet } = call("readRules", { text: readOwnRules(id) ?? "" });
    const name = sheet?.label ?? "";
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { id, sheet, label: count > 1 ? `${name} (${count})` : name };
  });
  return all.reverse();
}

/** A file of rules that the page was handed. */
export type RulesCopy = RulesSource & { name: string };

/** Stores those that are not here yet. `ids` has the id of each that could be read. */
export async function keepRules(copies: RulesCopy[]) {
  const ids: string[] = [];
  const failures: { name: string; reason: string }[] = [];
  const known = new Map(copies[0] && ownRules().map(({ id, sheet }) => [sheet?.text, id]));
  for (const { name, ...source } of copies) {
    const { sheet, findings } = call("readRules", source);
    if (sheet) {
      const id = known.get(sheet.text) ?? newRulesId();
      if (!known.has(sheet.text)) writeOwnRules(id, sheet.text);
      known.set(sheet.text, id);
      ids.push(id);
    } else failures.push({ name, reason: findings[0]?.message ?? "" });
    if (copies.length > 1) await nextTask();
  }
  return { ids, failures };
}
