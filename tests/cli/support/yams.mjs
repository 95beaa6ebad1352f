// Runs the real program, in a folder and a home of its own.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const program = process.env.YAMS_PROGRAM ?? join(root, "build/yams");

export const fixture = (name) => join(root, "tests/fixtures", name);
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** The optional reference data beside the checkout. Pass `withShared` as a test's options. */
export const shared = join(root, "../shared");
export const withShared = { skip: !existsSync(shared) && "../shared is not there" };

const scratch = mkdtempSync(join(tmpdir(), "yams-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new, empty folder, removed when the tests end. */
export const newFolder = () => mkdtempSync(join(scratch, "case-"));

/** An environment that owes nothing to the machine's user. */
export const environment = (home, extra = {}) => ({
  PATH: process.env.PATH,
  HOME: home,
  LANG: "C.UTF-8",
  // Or a race in a server that the test kills would go unseen.
  TSAN_OPTIONS: "halt_on_error=1",
  ...extra,
});

/** Runs `yams` to its end and returns `{status, stdout, stderr}`. */
export function yams(args, { input = "", cwd = newFolder(), env = {}, ...options } = {}) {
  const result = spawnSync(program, args, {
    input,
    cwd,
    env: environment(cwd, env),
    encoding: "utf8",
    timeout: 120_000,
    maxBuffer: 1 << 28,
    ...options,
  });
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}
