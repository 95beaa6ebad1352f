import type { Turn } from "@wasm/game";
import { Icon } from "../../ui/Icon";
import { Score } from "../../ui/ScoreCard";
import { text } from "../messages";

/** A turn's points, after those that the file claims if they differ. */
export const TurnScore = ({ turn: { score, struck, claimed, faulty } }: { turn: Turn }) => (
  <span class="turn-score">
    {claimed !== null && (
      <s role="img" aria-label={text().claimedScore(claimed)} title={text().claimedScore(claimed)}>
        {claimed}
      </s>
    )}
    {claimed === null && faulty && <Icon name="alert" label={text().faulty} />}
    <Score points={score} struck={struck} />
  </span>
);
