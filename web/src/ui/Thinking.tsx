import type { Thought } from "../core/use-thought";
import { Die } from "./Die";
import { text } from "./messages";

/** What stands in for the worker's reply: a wait, or the reason that there is none. */
export function Thinking({ thought: { reply, error } }: { thought: Thought<unknown> }) {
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
