// Browsers and their drivers are the system's own, so that none is downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of `names` that is on the PATH. */
export function findProgram(...names) {
  const path = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH`);
  return path;
}
