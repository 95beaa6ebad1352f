// Runs clang-tidy on every source. Most of its time goes to the libraries' headers, so it reads the
// build's unity batches, which include those once a batch. A few checks look only at the file that
// clang was given, so each file of a batch is then read alone too, over a precompiled header.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";

const [build, jobs, ...sources] = process.argv.slice(2);
const scratch = resolve(build, "tidy");

const MAIN_FILE_CHECK = "misc-unused-using-decls";
const USING_DECLARATION = /^\s*using (?!namespace)[^=]*;/m;

const PRECOMPILED = [
  "algorithm",
  "array",
  "chrono",
  "filesystem",
  "functional",
  "map",
  "optional",
  "span",
  "string",
  "vector",
  "fmt/format.h",
];

async function run(program, ...words) {
  try {
    await promisify(execFile)(program, words, { maxBuffer: 1 << 28 });
  } catch (error) {
    console.error(error.stdout || error.stderr ? error.stdout + error.stderr : error.message);
    process.exitCode = 1;
  }
}

async function runAll(tasks) {
  const work = async () => {
    while (tasks.length > 0) await tasks.shift()();
  };
  await Promise.all(Array.from({ length: Number(jobs) }, work));
}

// The module's own sources are read as native code, with Emscripten's header to fall back on.
const emscripten = execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim();
const EXTRA_FLAGS = [
  "-Wno-unknown-warning-option",
  "-fno-caret-diagnostics",
  `-idirafter${emscripten}/sysroot/include`,
];
const OPTIONS = [
  "--quiet",
  "--config-file=.clang-tidy",
  ...EXTRA_FLAGS.map((flag) => `--extra-arg=${flag}`),
];

const tidy = (database, file, ...words) =>
  run("clang-tidy", "-p", database, ...OPTIONS, ...words, file);

const filesIn = ({ file }) =>
  file.endsWith(".cxx")
    ? Array.from(readFileSync(file, "utf8").matchAll(/^#include "(.*)"/gm), ([, path]) => path)
    : [file];

/** What stands in a unit's command between the compiler and the output. */
const flagsOf = ({ command }) => command.slice(command.indexOf(" "), command.lastIndexOf(" -o "));

const units = JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8"));
const batches = units.filter(({ file }) => file.endsWith(".cxx"));
const built = new Set(units.flatMap(filesIn));
// clang-tidy gives these the flags of a file nearby.
const unbuilt = sources.map((path) => resolve(path)).filter((path) => !built.has(path));

const flagSets = [...new Set(batches.map(flagsOf))];
const headerFor = (flags) => `${scratch}/${flagSets.indexOf(flags)}.pch`;

function precompile(flags, index) {
  const { directory } = batches.find((batch) => flagsOf(batch) === flags);
  const isTest = flags.includes("GTEST");
  const headers = isTest ? [...PRECOMPILED, "gmock/gmock.h", "nlohmann/json.hpp"] : PRECOMPILED;
  const source = `${scratch}/${index}.hpp`;
  writeFileSync(source, headers.map((name) => `#include <${name}>\n`).join(""));
  const script = `cd "$0" && clang++ ${flags} -w -fpch-instantiate-templates "$1" -o "$2"`;
  return run("sh", "-c", script, directory, source, headerFor(flags));
}

const alone = batches.flatMap((batch) =>
  filesIn(batch).map((file) => {
    const flags = flagsOf(batch);
    const command = `clang++ ${flags} -include-pch "${headerFor(flags)}" -fsyntax-only "${file}"`;
    return { directory: batch.directory, file, command };
  }),
);

/** The compiler's warnings, such as that of an unused constant, come sooner without clang-tidy. */
const readAlone = ({ directory, file, command }) =>
  USING_DECLARATION.test(readFileSync(file, "utf8"))
    ? tidy(scratch, file, `--checks=-*,${MAIN_FILE_CHECK}`)
    : run("sh", "-c", `cd "$0" && ${command} "$@"`, directory, ...EXTRA_FLAGS);

mkdirSync(scratch, { recursive: true });
writeFileSync(`${scratch}/compile_commands.json`, JSON.stringify(alone));
await runAll(flagSets.map((flags, index) => () => precompile(flags, index)));
await runAll([
  ...[...units.map(({ file }) => file), ...unbuilt].map((file) => () => tidy(build, file)),
  ...alone.map((unit) => () => readAlone(unit)),
]);
