import type { Graded, Judged } from "@wasm/review";
import { withMinusSign } from "../shell/format";

type Badge = Omit<Graded, "grade"> & { grade: Graded["grade"] | "to-win" };

/** A grade as a sign, a word and a colour. */
export const GradeBadge = ({ grade, gradeLabel, mark }: Badge) => (
  <span class={`grade grade-${grade}`} data-testid="grade" data-grade={grade}>
    <b aria-hidden="true">{mark}</b>
    {gradeLabel}
  </span>
);

/** A play to win is shown as one, whatever its grade. */
export const badgeOf = (judged: Judged): Badge =>
  judged.playToWin ? { ...judged, grade: "to-win", mark: "!?" } : judged;

/** A move's grade, then what it cost in points and in chance to win. */
export const Judgement = ({ judged }: { judged: Judged }) => (
  <p class="row">
    <GradeBadge {...badgeOf(judged)} />
    {judged.grade !== "best" && <strong>{withMinusSign(judged.costLabel)}</strong>}
    {judged.winCostLabel && <strong>{withMinusSign(judged.winCostLabel)}</strong>}
  </p>
);
