import { messages, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  navigation: tr("Main"),
  language: tr("Language"),
  noCore: (safari: string, chrome: string, firefox: string) =>
    trIn(
      "no engine",
      "The game’s engine could not start. It needs WebAssembly, and Safari {0} (iOS {0}), Chrome {1}, Firefox {2} or a later one.",
      safari,
      chrome,
      firefox,
    ),
}));
