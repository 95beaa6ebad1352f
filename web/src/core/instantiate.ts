import createYams from "generated:glue";
import type { Yams } from "@wasm/yams";

/** Starts a copy of the core from its binary. */
export const instantiate = (binary: ArrayBuffer): Promise<Yams> =>
  new Promise((resolve, reject) => {
    createYams({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance), reject);
        return {};
      },
    }).then(resolve, reject);
  });
