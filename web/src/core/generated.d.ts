// What build.mjs supplies.

/** The module's binary, gzipped and in base64, from the last loaded of the two below. */
declare const YAMS_BINARY: string;

/** True for dist/whole.js, and false for dist/binary.js, which only plays and reads records. */
declare const YAMS_IS_WHOLE: boolean;

/**
 * The translations loaded so far, keyed by "context|English". dist/lang-*.js has those of the first
 * load and the plural rule, and any other script brings its own.
 */
declare var YAMS_CATALOGUES: Record<
  string,
  { pluralForm?(count: number): number; texts: Record<string, string[]> }
>;

/** The shipped weights loaded so far, in base64, by file name. dist/FILE.js adds one. */
declare var YAMS_WEIGHTS: Record<string, string> | undefined;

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

/** The chunks that have started, and the files of dist/ that each part needs. See parts.mjs. */
declare const YAMS_PARTS: { started: Record<string, unknown>; files: Record<string, string[]> };

/** The chunks of the parts that have loaded. */
declare var YAMS_CHUNKS:
  | Record<string, (require: (key: string) => unknown, module: { exports: unknown }) => void>
  | undefined;

/** What stands for `import()` in dist/app.js and its parts. */
declare var yamsImport: (key: string) => Promise<unknown>;

/** `import "style:NAME"` has css/NAME.css load with the file that says so. */
declare module "style:*" {}
