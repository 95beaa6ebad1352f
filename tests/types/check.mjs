// Has tsc check real requests and replies of the module against wasm/types. Each is written as an
// object literal, in which a missing, extra or mistyped field is an error.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/support/yams.mjs";
import { CASES, loadModule } from "../released/calls.mjs";
import { SAMPLES } from "./samples.mjs";

/** The names in the module's tables of calls. */
function callNames() {
  const sources = readdirSync(join(root, "wasm")).filter((name) => name.endsWith(".cpp"));
  const text = sources.map((name) => readFileSync(join(root, "wasm", name), "utf8")).join("");
  return [...text.matchAll(/\bCall\{"(\w+)"/g)].map(([, name]) => name);
}

/** The frozen cases hold requests that are turned down, and so have no reply. */
function exchanges(module) {
  const ask = (call, request) => ({ call, request, reply: module.call(call, request) });
  const frozen = CASES.flatMap(([call, , request]) => {
    try {
      return [ask(call, request)];
    } catch {
      return [];
    }
  });
  return [...frozen, ...SAMPLES.map(([call, request]) => ask(call, request))];
}

const statement = ({ call, request, reply }, indent) =>
  `check(${[call, request, reply].map((value) => JSON.stringify(value, null, indent)).join(", ")});`;

/** Spoilt copies of a reply, which tsc must refuse. */
function spoilt(exchange) {
  return [{ label: undefined }, { extra: 1 }, { kept: [1] }].map((change) => {
    const copy = structuredClone(exchange);
    Object.assign(copy.reply.players[0].decisions[0].played, change);
    return `// @ts-expect-error\n${statement(copy)}`;
  });
}

const all = exchanges(await loadModule());
const untried = callNames().filter((name) => !all.some(({ call }) => call === name));
if (untried.length > 0) throw new Error(`tests/types/samples.mjs needs a request for ${untried}`);

const folder = join(root, "build/types");
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, "replies.ts"),
  [
    'import type { CallName, Language, Reply, Request } from "../../wasm/types/yams";',
    "declare function check<Name extends CallName>(",
    "  name: Name, request: Request<Name> & { lang?: Language }, reply: Reply<Name>): void;",
    `const tried: Record<CallName, true> = ${JSON.stringify(Object.fromEntries(all.map(({ call }) => [call, true])))};`,
    ...all.map((exchange) => statement(exchange, 1)),
    ...spoilt(all.find(({ call }) => call === "review")),
  ].join("\n"),
);
const compilerOptions = {
  strict: true,
  noEmit: true,
  types: [],
  lib: ["ES2023"],
  module: "Preserve",
};
writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
const tsc = join(root, "web/node_modules/.bin/tsc");
const { status, error } = spawnSync(tsc, ["--project", folder], { stdio: "inherit" });
if (error) throw error;
process.exit(status ?? 1);
