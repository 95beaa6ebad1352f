import { messages, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  rules: tr("Rules"),
  otherRules: trIn("rules", "Others"),
  whichRules: tr("Other rules"),
  presets: tr("Ready-made rules"),
  changeRules: trIn("rules", "Change"),
}));
