// Builds dist/ from src/, css/ and the WASM module. Every script is a classic one, since ES modules
// do not load from file://.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { catalogueScript, inEveryLanguage, shareOutTexts, splitCatalogues } from "./catalogues.mjs";
import { splitPage, styleImports, stylesAmong } from "./parts.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const wholePath = process.env.YAMS_MODULE ?? "../build/wasm/yams.js";
const lightPath = wholePath.replace(/\.js$/, "-light.js");
process.chdir(here);

const oldestBrowsers = JSON.parse(await readFile("src/frame/oldest-browsers.json", "utf8"));
const SUPPORTED = Object.entries(oldestBrowsers).map(([name, version]) => name + version);

/**
 * The binary, gzipped and then put in base64: gzip does a third worse the other way round. Zopfli
 * saves 10 KB on zlib but takes seconds, so the last build's result is used while it is the same.
 */
async function pack(binary, name) {
  const last = await readFile(`dist/${name}`, "utf8").catch(() => "");
  const packed = last.match(/YAMS_BINARY="(H4sI[^"]+)"/)?.[1];
  if (packed && gunzipSync(Buffer.from(packed, "base64")).equals(binary)) return packed;
  return Buffer.from(await zopfli.gzipAsync(binary, { numiterations: 5 })).toString("base64");
}

/** Parts Emscripten's single file into its glue code, its binary and the catalogues. */
async function splitModule(modulePath) {
  if (!existsSync(modulePath)) throw new Error(`${modulePath} is missing: run "make wasm" first`);
  const { catalogues, rest: source } = splitCatalogues(await readFile(modulePath, "utf8"));
  const base64 = source.match(/AGFzbQ[A-Za-z0-9+/]+=*/)?.[0];
  if (!base64) throw new Error(`${modulePath} holds no WASM binary in base64`);
  return { glue: source.replace(base64, ""), binary: Buffer.from(base64, "base64"), catalogues };
}

/** Serves the imports that src/core/generated.d.ts declares. */
const generated = (modules) => ({
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
    bundler.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => modules[path]);
  },
});

/** esbuild, with the page's settings. */
const builder = (modules) => (options) =>
  build({
    absWorkingDir: here,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: SUPPORTED,
    // The glue asks for these under node only.
    external: ["fs", "path", "crypto", "node:*"],
    plugins: [generated(modules), styleImports],
    metafile: true,
    write: false,
    ...options,
  });

async function bundle(entry, modules, options) {
  return (await builder(modules)({ entryPoints: [entry], ...options })).outputFiles[0].text;
}

async function styleSheet(paths) {
  const contents = paths.map((path) => `@import "${path}";`).join("");
  const stdin = { contents, loader: "css", resolveDir: here };
  return (await builder({})({ stdin })).outputFiles[0].text;
}

/** A page that has no parts: what it imports with `import()` is in its script too. */
async function wholePage(entry, style, modules) {
  const { outputFiles, metafile } = await builder(modules)({ entryPoints: [entry] });
  const styles = stylesAmong(Object.keys(metafile.inputs));
  return { script: outputFiles[0].text, style: await styleSheet([style, ...styles]) };
}

/** The script dist/NAME, which holds a module, and the part of it that a worker runs. */
async function moduleScript(name, { glue, binary }, isWhole) {
  const code = await bundle("src/core/runtime.ts", { "generated:glue": { contents: glue } });
  // In a function, whose text is what a page under file:// makes its worker from.
  const runtime = `(function yamsScript(){${code}})();\n`;
  const globals = `var YAMS_IS_WHOLE=${isWhole},YAMS_BINARY="${await pack(binary, name)}";\n`;
  return { runtime, script: runtime + globals };
}

/** The template with its style and scripts inside. `yams export` fills in the record. */
async function standalonePage(inlineScripts, oldBrowserScript, modules) {
  const page = await wholePage("src/standalone.tsx", "./css/viewer.css", modules);
  const script = inlineScripts + page.script;
  if (/<\/script|<!--/i.test(script)) throw new Error("the script cannot be put inline");
  const parts = { STYLE: page.style, OLD_BROWSER: oldBrowserScript, SCRIPT: script };
  const template = await readFile("src/standalone.html", "utf8");
  return template.replace(/\/\* (STYLE|OLD_BROWSER|SCRIPT) \*\//g, (_, name) => parts[name]);
}

/** What the service worker keeps, and a name for it that changes with any byte. */
async function releaseOf(built) {
  const pages = (await readdir(".")).filter((name) => /\.(html|svg|webmanifest)$/.test(name));
  const unkept = ["standalone.html", "binary.js"];
  const scripts = Object.keys(built).filter((name) => !unkept.includes(name));
  const hash = createHash("sha256");
  for (const name of pages) hash.update(await readFile(name));
  for (const name of scripts) hash.update(built[name]);
  const files = [...pages, ...scripts.map((name) => `dist/${name}`)];
  return { name: hash.digest("hex").slice(0, 16), files };
}

const languageScripts = (catalogues) =>
  Object.entries(catalogues).map(([id, each]) => [`lang-${id}.js`, catalogueScript(id, each)]);

/** A script for each preset whose weights ship, since a page under file:// may fetch nothing. */
async function weightScripts() {
  const folder = "../core/solver/weights";
  const scripts = {};
  for (const name of await readdir(folder)) {
    const base64 = await readFile(`${folder}/${name}`, "base64");
    scripts[`${name}.js`] = `(globalThis.YAMS_WEIGHTS??={})["${name}"]="${base64}";\n`;
  }
  return scripts;
}

const weights = await weightScripts();
const { catalogues, ...wholeModule } = await splitModule(wholePath);
const lightModule = await splitModule(lightPath);
const whole = await moduleScript("whole.js", wholeModule, true);
const light = await moduleScript("binary.js", lightModule, false);
const json = (value) => ({ contents: JSON.stringify(value), loader: "json" });
const modules = {
  "generated:catalogues": json(Object.keys(catalogues)),
  "generated:no-engine": json(inEveryLanguage(catalogues, "no engine")),
  "generated:example": { contents: await readFile("src/home/example.json"), loader: "text" },
};
const oldBrowserScript = await bundle("src/old-browser.ts", modules, { target: "es5" });
const { first, parts } = await splitPage(builder(modules), "src/main.tsx");
const g2048 = await wholePage("src/g2048/main.tsx", "./css/2048.css", modules);

// A page in one file has nowhere to load a language or weights from.
const inlineScripts = [
  whole.script,
  ...languageScripts(catalogues).map(([, s]) => s),
  ...Object.values(weights),
].join("");

const files = {
  ...weights,
  "old-browser.js": oldBrowserScript,
  "app.js": first.script,
  "app.css": await styleSheet(["./css/app.css", ...first.styles]),
  "binary.js": light.script,
  "whole.js": whole.script,
  "worker.js": whole.runtime,
  "2048.js": g2048.script,
  "2048.css": g2048.style,
  "standalone.html": await standalonePage(inlineScripts, oldBrowserScript, modules),
};
const laterCode = { "whole.js": wholeModule.binary, "2048.js": g2048.script };
for (const [name, { script, styles }] of Object.entries(parts)) {
  if (`${name}.js` in files) throw new Error(`a part may not be named ${name}`);
  laterCode[`${name}.js`] = files[`${name}.js`] = script;
  if (styles.length > 0) files[`${name}.css`] = await styleSheet(styles);
}
const texts = shareOutTexts(catalogues, [first.script, lightModule.binary], laterCode);
for (const [name, script] of Object.entries(texts.scripts)) files[name] = script + files[name];
Object.assign(files, Object.fromEntries(languageScripts(texts.rest)));
modules["generated:release"] = json(await releaseOf(files));
files["offline.js"] = await bundle("src/offline/service-worker.ts", modules);

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const [name, text] of Object.entries(files)) await writeFile(`dist/${name}`, text);
