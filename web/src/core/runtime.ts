// What runs the WASM module. It is one script with two roles, so that Emscripten's glue is fetched
// once: a page finds it beside the binary, and a worker is nothing else.
import createYams from "generated:glue";
import type { Yams } from "@wasm/yams";
import type { WorkerReply, WorkerRequest } from "./protocol";

/** The function that build.mjs wraps this script in. */
declare const yamsScript: () => void;

declare global {
  var yamsRuntime: { instantiate: typeof instantiate; source: string };
}

/** Starts a copy of the core from its binary. */
const instantiate = (binary: ArrayBuffer): Promise<Yams> =>
  new Promise((resolve, reject) => {
    createYams({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance), reject);
        return {};
      },
    }).then(resolve, reject);
  });

async function answer(
  core: Promise<Yams>,
  { id, name, request, catalogues }: WorkerRequest,
): Promise<WorkerReply> {
  globalThis.YAMS_CATALOGUES = { ...globalThis.YAMS_CATALOGUES, ...catalogues };
  try {
    return { id, reply: (await core).call(name, request) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

/** The worker's life: it is sent the binary, then answers slow calls in the order that they come. */
function serve({ data: binary }: MessageEvent<ArrayBuffer>) {
  const core = instantiate(binary);
  self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) =>
    postMessage(await answer(core, data));
}

if ("importScripts" in globalThis) self.onmessage = serve;
else globalThis.yamsRuntime = { instantiate, source: `(${yamsScript})()` };
