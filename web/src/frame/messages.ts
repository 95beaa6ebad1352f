import { messages, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  navigation: tr("Main"),
  language: tr("Language"),
  noCore: (safari: string, chrome: string, firefox: string) =>
    trIn(
      "no engine",
      "The game’s engine could not start: this browser may be too old, or have WebAssembly turned off. Use Safari {0} (iOS {0}), Chrome {1}, Firefox {2} or a later one.",
      safari,
      chrome,
      firefox,
    ),
}));
