// Each `import("./File")` of the page is a part, which loads when it is first needed. esbuild cuts
// the sources into ES modules, its chunks. Those do not load from file://, so this links them into
// classic scripts, which src/shell/parts.ts loads and starts. A chunk's name holds a hash of its
// code, so a tab of one release never starts the part of another.
import { basename, dirname, extname } from "node:path";

/** An esbuild plugin for `import "style:NAME"`, which adds css/NAME.css to the file's part. */
export const styleImports = {
  name: "style imports",
  setup(bundler) {
    bundler.onResolve({ filter: /^style:/ }, ({ path }) => ({
      path: `./css/${path.slice("style:".length)}.css`,
      namespace: "style",
    }));
    bundler.onLoad({ filter: /./, namespace: "style" }, () => ({ contents: "" }));
  },
};

/** The style sheets among the inputs of a build. */
export const stylesAmong = (inputs) =>
  inputs.flatMap((input) => input.match(/^style:(.*)/)?.[1] ?? []);

/** All that `start` needs at once, in a graph of esbuild's metafile. */
function neededBy(graph, start) {
  const found = new Set([start]);
  for (const name of found) {
    for (const { path, kind } of graph[name].imports) {
      if (kind !== "dynamic-import" && path in graph) found.add(path);
    }
  }
  return [...found];
}

/** How chunks name each other. */
const keyOf = (output) => `./${basename(output)}`;

function partName(source) {
  const stem = basename(source, extname(source));
  return stem === "index" ? basename(dirname(source)) : stem;
}

/** The script of the first load: its chunks as one, and what the parts need to find them. */
async function linkFirst(build, codes, main, shared, files) {
  const modules = shared.map((key, index) => `${JSON.stringify(key)}: m${index}`);
  const contents = `
    ${shared.map((key, index) => `import * as m${index} from ${JSON.stringify(key)};`).join("")}
    import ${JSON.stringify(main)};
    globalThis.YAMS_PARTS = { started: {${modules}}, files: ${JSON.stringify(files)} };`;
  const chunks = {
    name: "chunks",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: "chunk" }));
      bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: codes[path] }));
    },
  };
  return (await build({ stdin: { contents }, plugins: [chunks] })).outputFiles[0].text;
}

/** A script that only declares these chunks. One that two parts hold is still started once. */
async function linkPart(build, codes, keys) {
  let script = "globalThis.YAMS_CHUNKS??={};";
  for (const key of keys) {
    const options = { stdin: { contents: codes[key] }, external: ["*"], format: "cjs" };
    const code = (await build(options)).outputFiles[0].text;
    script += `YAMS_CHUNKS[${JSON.stringify(key)}]=function(require,module){${code}};\n`;
  }
  return script;
}

/**
 * Cuts the page that starts at `entry` into `first` and its `parts`, by name. Each has a `script`
 * and a list of `styles`. `build` is esbuild's, with the page's settings.
 */
export async function splitPage(build, entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    splitting: true,
    format: "esm",
    outdir: "dist",
  });
  const { inputs, outputs } = metafile;
  const codes = Object.fromEntries(
    outputFiles.map(({ path, text }) => [
      keyOf(path),
      text.replace(/\bimport\((?="\.\/)/g, "yamsImport("),
    ]),
  );
  const entries = Object.keys(outputs).filter((output) => outputs[output].entryPoint);
  const main = entries.find((output) => outputs[output].entryPoint === entry);
  const firstChunks = neededBy(outputs, main);
  const firstStyles = stylesAmong(neededBy(inputs, entry));

  const parts = {};
  const files = {};
  for (const output of entries.filter((output) => output !== main)) {
    const source = outputs[output].entryPoint;
    const name = partName(source);
    if (name in parts) throw new Error(`two parts are named ${name}: rename ${source}`);
    const chunks = neededBy(outputs, output).filter((chunk) => !firstChunks.includes(chunk));
    const styles = stylesAmong(neededBy(inputs, source)).filter((s) => !firstStyles.includes(s));
    parts[name] = { script: await linkPart(build, codes, chunks.map(keyOf)), styles };
    files[keyOf(output)] = styles.length > 0 ? [`${name}.js`, `${name}.css`] : [`${name}.js`];
  }
  const shared = firstChunks.filter((chunk) => chunk !== main).map(keyOf);
  const script = await linkFirst(build, codes, keyOf(main), shared, files);
  return { first: { script, styles: firstStyles }, parts };
}
