// What the core says about rules, asked again only when they or the language change.
import type { RulesParts, RulesSource } from "@wasm/rules";
import { useMemo } from "preact/hooks";
import { call } from "../../core/client";
import { messages } from "../../shell/i18n";
import { language } from "../../shell/language";

export const parts = messages<RulesParts>(() => call("rulesParts", {}));

export const useReading = (source: RulesSource) =>
  useMemo(() => call("readRules", source), [JSON.stringify(source), language.get()]);
