// The end of a daily game.
import { useEffect, useMemo } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { training } from "../games/training";
import { decimal } from "../shell/format";
import { CopyField } from "../ui/CopyField";
import { Figures } from "../ui/Figures";
import { WorkerStatus } from "../ui/WorkerStatus";
import { text } from "./daily-messages";

export function DailyResult({ record }: { record: string }) {
  const request = useMemo(() => ({ record, training: training.get() }), [record]);
  const outcome = useWorkerCall("dailyResult", request);
  const { reply } = outcome;
  useEffect(() => reply && training.absorb(reply.training), [reply]);
  if (!reply) return <WorkerStatus outcome={outcome} />;
  const { total, expert, lost, exact, streak, lines } = reply.result;
  return (
    <section class="panel daily-result" data-testid="daily-result">
      <Figures
        figures={[
          [text().score, String(total)],
          [text().expert, String(expert)],
          [text().lost, (exact ? "" : "≈\u00A0") + decimal(lost)],
          [text().streak, String(streak)],
        ]}
      />
      <CopyField label={text().share} value={lines} testId="daily-lines" buttonId="copy-daily" />
    </section>
  );
}
