// A part of the page that loads when it is first needed, as a classic script. It holds the files of
// its folder. All else that it imports, such as Preact and the stores, app.js hands to it, so that
// each exists once.
import { createHash } from "node:crypto";
import { relative, resolve, sep } from "node:path";

/** An esbuild plugin that leaves out what is not in `folder`, and adds its path to `shared`. */
export const sharing = (folder, shared) => ({
  name: "sharing",
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.|preact)/ }, ({ path, resolveDir }) => {
      const file = path.startsWith(".") && relative(".", resolve(resolveDir, path));
      const name = file ? `./${file.replaceAll(sep, "/")}` : path;
      if (name.startsWith(`./${folder}/`)) return undefined;
      shared.add(name);
      return { path: name, external: true };
    });
  },
});

/**
 * The part's `script`, from its CommonJS code, and the `link` module through which app.js starts it.
 * They meet under a hash of the code, so a tab of one release never starts the part of another.
 */
export function linkPart(code, shared) {
  const name = `YAMS_PART_${createHash("sha256").update(code).digest("hex").slice(0, 8)}`;
  const paths = [...shared].sort().map((path) => JSON.stringify(path));
  return {
    script: `function ${name}(require,module){${code}return module.exports}\n`,
    link: `${paths.map((path, index) => `import * as m${index} from ${path};`).join("")}
      const modules = {${paths.map((path, index) => `${path}: m${index}`)}};
      export default () => globalThis.${name}?.((path) => modules[path], {});`,
  };
}
