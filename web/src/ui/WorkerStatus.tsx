import type { Outcome } from "../core/attempt";
import { Die } from "./Die";
import { text } from "./messages";

/** What stands in for the worker's reply: a wait, or the reason that there is none. */
export function WorkerStatus({ outcome: { reply, error } }: { outcome: Outcome<unknown> }) {
  if (reply) return null;
  return error ? (
    <p class="notice bad" role="alert">
      {text().failed} {error}
    </p>
  ) : (
    <p class="thinking" role="status">
      <Die face={3} decorative />
      {text().thinking}
    </p>
  );
}
