import type { CallName, Reply, Request } from "@wasm/yams";
import { call, nextTask } from "./client";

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

/** As many as one task can answer without the page seeming to freeze. */
const REQUESTS_AT_ONCE = 10;

/** `attempt` for each request, with pauses in which the browser draws and listens. */
export async function attemptEach<Name extends CallName>(name: Name, requests: Request<Name>[]) {
  const outcomes: Outcome<Reply<Name>>[] = [];
  for (const request of requests) {
    if (outcomes.push(attempt(name, request)) % REQUESTS_AT_ONCE === 0) await nextTask();
  }
  return outcomes;
}
