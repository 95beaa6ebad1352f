import { messages, tr } from "./i18n";

export const text = messages(() => ({
  full: tr("Not saved: the browser’s storage is full."),
  blocked: tr("Not saved: the browser blocks storage."),
  deletedOnIos: tr(
    "This device deletes a site’s games after a week without a visit. To keep yours, tap the browser’s Share button, then Add to Home Screen. That app starts empty, so export your games here first, and import them there.",
  ),
  deletedBySafari: tr(
    "Safari deletes a site’s games after a week without a visit. Export those that you want to keep.",
  ),
}));
