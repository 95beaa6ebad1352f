import type { Graded } from "@wasm/review";

/** A grade as a sign, a word and a colour. */
export const GradeBadge = ({ grade, gradeLabel, mark }: Graded) => (
  <span class={`grade grade-${grade}`} data-testid="grade" data-grade={grade}>
    <b aria-hidden="true">{mark}</b>
    {gradeLabel}
  </span>
);
