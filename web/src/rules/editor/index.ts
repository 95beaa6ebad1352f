// dist/editor.js: what ../WithEditor.tsx loads.
import translations from "generated:editor-texts";
import { language } from "../../shell/language";

export { Reference } from "./Reference";
export { RulesScreen } from "./RulesScreen";

const addTranslations = (code: string) =>
  Object.assign(YAMS_CATALOGUES[code]?.texts ?? {}, translations[code]);

addTranslations(language.get());
language.subscribe(addTranslations);
