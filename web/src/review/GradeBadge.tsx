import type { Graded, Judged } from "@wasm/review";
import { withMinusSign } from "../shell/format";

/** A grade as a sign, a word and a colour. */
export const GradeBadge = ({ grade, gradeLabel, mark }: Graded) => (
  <span class={`grade grade-${grade}`} data-testid="grade" data-grade={grade}>
    <b aria-hidden="true">{mark}</b>
    {gradeLabel}
  </span>
);

/** A move's grade, then its cost if it has one. */
export const Judgement = ({ judged }: { judged: Judged }) => (
  <p class="row">
    <GradeBadge {...judged} />
    {judged.grade !== "best" && <strong>{withMinusSign(judged.costLabel)}</strong>}
  </p>
);
