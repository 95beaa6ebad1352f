import type { CallName, Reply, Request } from "@wasm/yams";
import { call } from "./client";

/** A reply, or the reason that there is none. Neither is set while the worker is at it. */
export interface Outcome<Value> {
  reply?: Value;
  error?: string;
}

/** `call`, for a request that the core may well turn down: its reason comes back as a value. */
export function attempt<Name extends CallName>(
  name: Name,
  request: Request<Name>,
): Outcome<Reply<Name>> {
  try {
    return { reply: call(name, request) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
