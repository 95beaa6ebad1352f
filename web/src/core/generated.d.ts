// What build.mjs supplies.

/** The module's binary, gzipped and in base64, from the last loaded of the two below. */
declare const YAMS_BINARY: string;

/** True for dist/whole.js, and false for dist/binary.js, which only plays and reads records. */
declare const YAMS_IS_WHOLE: boolean;

/** The catalogues loaded so far, from dist/lang-*.js. Texts are keyed by "context|English". */
declare var YAMS_CATALOGUES: Record<
  string,
  { pluralForm?(count: number): number; texts: Record<string, string[]> }
>;

/** The languages that have a catalogue. */
declare module "generated:catalogues" {
  const ids: string[];
  export default ids;
}

/** What is said where the core cannot start, in every language. */
declare module "generated:no-engine" {
  const sentences: { id: string; text: string }[];
  export default sentences;
}

/** Emscripten's glue code, without the binary. */
declare module "generated:glue" {
  export default function createYams(hooks: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<import("@wasm/yams").Yams>;
}

/** The text of the example game's record. */
declare module "generated:example" {
  const record: string;
  export default record;
}

/** The page's files, relative to index.html, and a name that changes with their content. */
declare module "generated:release" {
  const release: { name: string; files: string[] };
  export default release;
}

/** Runs dist/editor.js, once it has loaded. That of another release gives nothing. */
declare module "generated:editor" {
  export default function startEditor(): unknown;
}

/** The translations that only dist/editor.js holds, by language. */
declare module "generated:editor-texts" {
  const texts: Record<string, Record<string, string[]>>;
  export default texts;
}
