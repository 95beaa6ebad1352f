import type { Language } from "@wasm/yams";
import { slot } from "./storage";
import { createStore } from "./store";

export const LANGUAGES: Record<Language, string> = { fr: "Français", en: "English" };

const chosen = slot("localStorage", "yams.language");

export const isLanguage = (code: string | null): code is Language =>
  code !== null && Object.hasOwn(LANGUAGES, code);

const preferred = [chosen.read(), ...navigator.languages.map((tag) => tag.slice(0, 2))];

/** The whole page is drawn again when this changes. */
export const language = createStore<Language>(preferred.find(isLanguage) ?? "en");

export function chooseLanguage(code: Language) {
  chosen.write(code);
  language.set(code);
}

/**
 * A feature's messages: strings, or functions that return one. The French ones must match the
 * English ones key for key. The result gives those of the page's language.
 */
export const messages =
  <Messages>(all: { en: Messages; fr: NoInfer<Messages> }) =>
  (): Messages =>
    all[language.get()];
