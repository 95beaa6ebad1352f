import type { Outcome } from "../core/attempt";
import { learning } from "../core/learning";
import { useStore } from "../shell/store";
import { Die } from "./Die";
import { LearningBar } from "./LearningBar";
import { text } from "./messages";

/** What stands in for the worker's reply: a wait, or the reason that there is none. */
export function WorkerStatus({ outcome: { reply, error } }: { outcome: Outcome<unknown> }) {
  const isLearning = useStore(learning) !== null;
  if (reply) return null;
  if (error) {
    return (
      <p class="notice bad" role="alert">
        {text().failed} {error}
      </p>
    );
  }
  return (
    <p class="thinking" role="status">
      <Die face={3} decorative />
      {isLearning ? <LearningBar /> : text().thinking}
    </p>
  );
}
