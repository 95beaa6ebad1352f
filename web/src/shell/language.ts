// The page's language, and the loading of its catalogue.
import translated from "generated:catalogues";
import type { Language } from "@wasm/yams";
import { load } from "./load";
import { slot } from "./storage";
import { createStore } from "./store";

export const LANGUAGES: Language[] = [...translated, "en"];

globalThis.YAMS_CATALOGUES ??= {};

const chosen = slot("localStorage", "yams.language");

const isLanguage = (code: string | null | undefined): code is Language =>
  LANGUAGES.includes(code ?? "");

/** The whole page is drawn again when this changes. Its catalogue is always loaded. */
export const language = createStore<Language>("en");

/** What a language's own speakers call it. */
export const nameOf = (code: Language) =>
  new Intl.DisplayNames(code, { type: "language" })
    .of(code)
    ?.replace(/^./, (first) => first.toUpperCase());

const isLoaded = (code: Language) => YAMS_CATALOGUES[code]?.pluralForm !== undefined;

let wanted: Language;

/** The language stays as it is where the catalogue does not come, or another has been asked for. */
async function speak(code: Language) {
  wanted = code;
  const ready = code === "en" || isLoaded(code) || (await load(`lang-${code}.js`));
  if (ready && wanted === code) language.set(code);
}

/** Takes an exported page's own language, else the one last chosen, else the browser's. */
export function startLanguage(): Promise<void> {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]);
  const { language: exported } = document.documentElement.dataset;
  return speak([exported, chosen.read(), ...browsers].find(isLanguage) ?? "en");
}

export function chooseLanguage(code: Language) {
  chosen.write(code);
  speak(code);
}
