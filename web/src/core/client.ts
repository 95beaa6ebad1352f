// The page's one way to the core. Replies are in the page's language.
import type { RecordSource } from "@wasm/record";
import type { CallName, Reply, Request, Yams } from "@wasm/yams";
import { language } from "../shell/language";
import { load } from "../shell/load";
import { fromBase64 } from "./base64";
import { SolverThread } from "./solver-thread";

let core: Yams;
let isWhole = false;
let thread: SolverThread | undefined;
let starting: Promise<SolverThread> | undefined;

function unpackBinary(): Promise<ArrayBuffer> {
  const packed = new Blob([fromBase64(YAMS_BINARY)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Must have ended before any call. */
export async function loadCore(): Promise<void> {
  const willBeWhole = YAMS_IS_WHOLE;
  core = await yamsRuntime.instantiate(await unpackBinary());
  isWhole = willBeWhole;
}

/** index.html leaves the whole module out of its first load. */
async function loadWholeScript() {
  if (!YAMS_IS_WHOLE && !(await load("whole.js"))) throw new Error("whole.js did not load");
}

/** Once this has ended, `call` also answers what wasm/light_calls.cpp leaves out. */
export async function loadWholeCore(): Promise<void> {
  await loadWholeScript();
  if (!isWhole) await loadCore();
}

async function startThread(): Promise<SolverThread> {
  await loadWholeScript();
  return new SolverThread(await unpackBinary());
}

/** Answers a cheap call at once. Throws an Error where the core turns it down. */
export const call = <Name extends CallName>(name: Name, request: Request<Name>): Reply<Name> =>
  core.call(name, { ...request, lang: language.get() });

/** Answers a call that solves or searches in the worker, which starts on first use. */
export async function callWorker<Name extends CallName>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  if (!thread || thread.failed) {
    starting ??= startThread().finally(() => {
      starting = undefined;
    });
    thread = await starting;
  }
  return thread.ask(name, { ...request, lang: language.get() });
}

/** In characters: as much as one task can read without the page seeming to freeze. */
const LONG_INPUT = 40_000;

/** Answers a call that reads records: at once if they are short, else in the worker. */
export async function callReader<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  sources: RecordSource[],
): Promise<Reply<Name>> {
  const lengths = sources.map(
    (source) => ("record" in source ? source.record : source.base64).length,
  );
  const here = () => call(name, request);
  return lengths.reduce((a, b) => a + b, 0) > LONG_INPUT
    ? callWorker(name, request).catch(here)
    : here();
}

/** Lets the browser draw and listen between two slow calls. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
