// What an `import()` does in index.html: it loads a part's script and style, then starts its chunks.
// See parts.mjs.
import { load } from "./load";

/** A chunk runs once, as a CommonJS module. */
function start(key: string): unknown {
  const { started } = YAMS_PARTS;
  if (!(key in started)) {
    const chunk = globalThis.YAMS_CHUNKS?.[key];
    if (!chunk) throw new Error(`${key} is of another release`);
    const module = { exports: {} };
    chunk(start, module);
    started[key] = module.exports;
  }
  return started[key];
}

globalThis.yamsImport = async (key) => {
  const loaded = await Promise.all((YAMS_PARTS.files[key] ?? []).map(load));
  if (!loaded.every(Boolean)) throw new Error(`${key} did not load`);
  return start(key);
};

/** Loads every part, and starts none. */
export const loadAllParts = () => Promise.all(Object.values(YAMS_PARTS.files).flat().map(load));
