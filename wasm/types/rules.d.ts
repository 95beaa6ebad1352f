// Rule sets as files, and the same in words. docs/rules.md has the format.

import type { Finding } from "./record";

export type PaidDice = "none" | "matched" | "all";
export type SpreadKind = "difference" | "times-aces" | "ordered";
export type ColumnKind = "free" | "down" | "up" | "first-roll" | "dry" | "called";

export interface BoxFile {
  id: string;
  label?: string;
  /** Patterns, such as "aaabb", "1234" or "sum<=10". Absent, never empty, for any dice. */
  needs?: string[];
  points?: number;
  dice?: PaidDice;
}

/** The module leaves out every default when it writes one. */
export interface RulesFile {
  format?: number;
  name?: string;
  /** Those below the six upper boxes. */
  boxes: BoxFile[];
  spread?: SpreadKind;
  bonus?: { at: number; points: number; grows?: boolean };
  joker?: { extra: number };
  columns?: { kind: ColumnKind; times?: number }[];
}

/** A preset's id or an object; or a file, as text or as bytes in any encoding. */
export type RulesSource = { rules: string | RulesFile } | { text: string } | { base64: string };

/** Its `message` begins with its place. It has a line and a column only if it is of a file. */
export interface RulesFinding extends Finding {
  /** The message without its place, to stand beside the field that `path` names. */
  reason: string;
}

export interface BoxInWords {
  id: string;
  label: string;
  upper: boolean;
  /** "Three alike and a pair, or five alike". */
  needs: string;
  /** "The sum of the five dice + 20". */
  pays: string;
  /** For the margin of a paper sheet: "25", "total + 20". */
  paysShort: string;
  example: { dice: number[]; score: number };
}

export interface ColumnInWords {
  kind: ColumnKind;
  times: number;
  /** "Down", or "Free ×2". */
  label: string;
  /** A sentence or two. */
  takes: string;
}

/** A rule set, explained. */
export interface Sheet {
  /** That of the preset that these rules are equal to, or "". */
  id: string;
  /** Never blank. */
  label: string;
  /** What sets it apart, in a line. */
  summary: string;
  /** False where those rest on a learned estimate. */
  exact: boolean;
  /** In the card's order, the upper ones first. */
  boxes: BoxInWords[];
  columns: ColumnInWords[];
  /** Sentences, each null where the rules have no such thing. */
  bonus: string | null;
  spread: string | null;
  joker: string | null;
  striking: string | null;
  /** The lines of the sheet that are no boxes. `spread` is null where it has no such line. */
  labels: { subtotal: string; bonus: string; spread: string | null; extra: string; total: string };
  rounds: number;
  /** The rules in their clean form, which is the same for equal rules. */
  rules: RulesFile;
  /** The same, laid out as a file. */
  text: string;
}

/** One choice in the list of boxes that families use. Plus and Moins are one, with a spread. */
export interface UsualBox {
  label: string;
  needs: string;
  pays: string;
  boxes: BoxFile[];
  spread?: SpreadKind;
}

/** What rules are made of. */
export interface RulesParts {
  presets: { id: string; label: string; summary: string; rules: RulesFile }[];
  usualBoxes: UsualBox[];
  /** What a new box may ask, beside given faces and sums. The first is any dice: no pattern. */
  needs: { needs: string[]; label: string }[];
  paidDice: { dice: PaidDice; label: string }[];
  spreads: { spread: SpreadKind; label: string; counts: string }[];
  columns: ColumnInWords[];
  limits: {
    boxes: number;
    columns: number;
    patterns: number;
    points: number;
    times: number;
    bonusAt: number;
    /** Of a name, a label or an id. */
    characters: number;
    bytes: number;
  };
}

export interface RulesCalls {
  rulesParts: { request: object; reply: RulesParts };
  /** `sheet` is null if there is an error. `findings` has the errors, or else the warnings. */
  readRules: { request: RulesSource; reply: { sheet: Sheet | null; findings: RulesFinding[] } };
  /** An id for a box with this label, which is none of `taken`. */
  newBoxId: { request: { label: string; taken: string[] }; reply: { id: string } };
}
