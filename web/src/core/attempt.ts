import type { CallName, Reply, Request } from "@wasm/yams";
import { call } from "./client";
import type { Thought } from "./use-thought";

/** `call`, for a request that the core may well turn down: its reason comes back as a value. */
export function attempt<Name extends CallName>(
  name: Name,
  request: Request<Name>,
): Thought<Reply<Name>> {
  try {
    return { reply: call(name, request) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
