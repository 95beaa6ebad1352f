// The page's scripts for each language, from the catalogues that the module's build compiled.

const DECLARATION = /^var YAMS_CATALOGUES = (.*);\n/m;

/** Takes the catalogues out of the module's source. */
export function splitCatalogues(source) {
  const catalogues = JSON.parse(source.match(DECLARATION)[1]);
  return { catalogues, rest: source.replace(DECLARATION, "") };
}

/** A script that adds to the catalogue that src/shell/i18n.ts and the module read. */
const adding = (id, texts) =>
  `Object.assign(((globalThis.YAMS_CATALOGUES??={}).${id}??={texts:{}}).texts,` +
  `${JSON.stringify(texts)});\n`;

/** dist/lang-ID.js. */
export const catalogueScript = (id, { plural, texts }) =>
  `${adding(id, texts)}YAMS_CATALOGUES.${id}.pluralForm=n=>+(${plural});\n`;

/** The one text of this context, in English and in each catalogue's language. */
export function inEveryLanguage(catalogues, context) {
  const all = Object.entries(catalogues);
  const key = Object.keys(all[0][1].texts).find((key) => key.startsWith(`${context}|`));
  const translated = all.map(([id, { texts }]) => ({ id, text: texts[key][0] }));
  return [{ id: "en", text: key.slice(context.length + 1) }, ...translated];
}

/** Whether a script or a binary may say a text. It then holds its context and its English. */
const says = (bytes, key) => key.split(/[|"'\\\n]/).every((piece) => bytes.includes(piece));

/**
 * Takes the texts that only `later` says out of the catalogues. `first` is the code of the first
 * load, and `later` that of each other script, by name. `scripts` has what to add to each of those.
 */
export function shareOutTexts(catalogues, first, later) {
  const firstBytes = Buffer.concat(first.map((code) => Buffer.from(code)));
  const scripts = Object.fromEntries(Object.keys(later).map((name) => [name, ""]));
  const rest = {};
  for (const [id, { plural, texts }] of Object.entries(catalogues)) {
    rest[id] = { plural, texts: { ...texts } };
    const unsaid = Object.entries(texts).filter(([key]) => !says(firstBytes, key));
    for (const [name, code] of Object.entries(later)) {
      const bytes = Buffer.from(code);
      const own = unsaid.filter(([key]) => says(bytes, key));
      scripts[name] += adding(id, Object.fromEntries(own));
      for (const [key] of own) delete rest[id].texts[key];
    }
  }
  return { scripts, rest };
}
