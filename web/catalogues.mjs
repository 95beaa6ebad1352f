// The page's scripts for each language, from the catalogues that the module's build compiled.

const DECLARATION = /^var YAMS_CATALOGUES = (.*);\n/m;

/** Takes the catalogues out of the module's source. */
export function splitCatalogues(source) {
  const catalogues = JSON.parse(source.match(DECLARATION)[1]);
  return { catalogues, rest: source.replace(DECLARATION, "") };
}

/** A script that adds a catalogue to those that src/shell/i18n.ts and the module read. */
export const catalogueScript = (id, { plural, texts }) =>
  `(globalThis.YAMS_CATALOGUES??={})[${JSON.stringify(id)}]=` +
  `{pluralForm:n=>+(${plural}),texts:${JSON.stringify(texts)}};\n`;

/** The one text of this context, in English and in each catalogue's language. */
export function inEveryLanguage(catalogues, context) {
  const all = Object.entries(catalogues);
  const key = Object.keys(all[0][1].texts).find((key) => key.startsWith(`${context}|`));
  const translated = all.map(([id, { texts }]) => ({ id, text: texts[key][0] }));
  return [{ id: "en", text: key.slice(context.length + 1) }, ...translated];
}

/** Parts the texts of this context, by language, from the catalogues of all the others. */
export function takeContext(catalogues, context) {
  const taken = {};
  const rest = {};
  for (const [id, catalogue] of Object.entries(catalogues)) {
    taken[id] = {};
    rest[id] = { ...catalogue, texts: {} };
    for (const [key, forms] of Object.entries(catalogue.texts)) {
      (key.startsWith(`${context}|`) ? taken[id] : rest[id].texts)[key] = forms;
    }
  }
  return { taken, rest };
}
