// What good play averages under the rules being edited.
import type { Sheet } from "@wasm/rules";
import type { Reply } from "@wasm/yams";
import { useEffect } from "preact/hooks";
import { callWorker } from "../../core/client";
import { recallRules } from "../../core/learning";
import { decimal } from "../../shell/format";
import { useStateFor } from "../../shell/hooks";
import { ProgressBar } from "../../ui/LearningBar";
import { text } from "./messages";

/** The worker is asked only once the changes pause. */
const PAUSE_MS = 400;

function useAverage({ rules }: Sheet) {
  // A new name or label changes no figure.
  const boxes = rules.boxes.map((box) => ({ ...box, label: "" }));
  const played = JSON.stringify({ ...rules, name: "", boxes });
  const [average, setAverage] = useStateFor<Reply<"average"> | "failed" | null>(played, null);
  useEffect(() => {
    let wanted = true;
    async function work() {
      await recallRules({ rules });
      while (wanted) {
        const step = await callWorker("average", { rules });
        setAverage(step);
        if (step.expected !== null) return;
      }
    }
    const timer = setTimeout(() => work().catch(() => setAverage("failed")), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [played]);
  return average;
}

export function Average({ sheet }: { sheet: Sheet }) {
  const average = useAverage(sheet);
  if (average === "failed") return null;
  const { expected = null, exact = false, progress = 0 } = average ?? {};
  const say = exact ? text().exactAverage : text().estimatedAverage;
  return (
    <div class="average">
      {expected === null ? (
        <ProgressBar label={text().findingAverage} value={progress} />
      ) : (
        <p data-testid="average">{say(decimal(expected, exact ? 1 : 0))}</p>
      )}
    </div>
  );
}
