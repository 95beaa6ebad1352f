// The worker: a second copy of the core, which answers slow calls in the order that they come.
import type { Yams } from "@wasm/yams";
import { instantiate } from "./instantiate";
import type { Answer, Question } from "./protocol";

async function answer(core: Promise<Yams>, { id, name, request }: Question): Promise<Answer> {
  try {
    return { id, reply: (await core).call(name, request) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = ({ data: binary }: MessageEvent<ArrayBuffer>) => {
  const core = instantiate(binary);
  self.onmessage = async ({ data }: MessageEvent<Question>) =>
    postMessage(await answer(core, data));
};
