import type { PlayerReview, Review, ReviewedTurn } from "@wasm/review";
import { signed, withMinusSign } from "../shell/format";
import { Figures } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import { PlayerName } from "../ui/PlayerName";
import { TurnLink } from "../ui/TurnLink";
import { text } from "./messages";

/** A turn that moved the expectation by less is not worth pointing out. */
const NOTABLE = 0.05;

export function LuckAndSkill({ review }: { review: Review }) {
  const scale = Math.max(1, ...review.players.flatMap(({ luck, lost }) => [Math.abs(luck), lost]));
  return (
    <section class="stack">
      <h2>{text().luckAndSkill}</h2>
      <p class="soft prose">{text().explanation}</p>
      <div class="tiles">
        {review.players.map((player) => (
          <article key={player.id} class="panel" data-testid="player-review">
            <h3>
              <PlayerName player={player} />
            </h3>
            <Sum player={player} finished={review.finished} />
            <div aria-hidden="true">
              <Bar label={text().luck} share={player.luck / scale} kind="luck" />
              <Bar label={text().lost} share={-player.lost / scale} kind="lost" />
            </div>
            <Extremes turns={review.turns.filter((turn) => turn.player === player.id)} />
          </article>
        ))}
      </div>
    </section>
  );
}

const Sum = ({
  player: { figures, lost },
  finished,
}: {
  player: PlayerReview;
  finished: boolean;
}) => (
  <Figures
    figures={[
      [text().start, figures.start],
      [text().luck, withMinusSign(figures.luck)],
      [text().lost, lost < NOTABLE ? figures.lost : `−${figures.lost}`],
      [finished ? text().total : text().expected, figures.total],
    ]}
  />
);

/** From the middle: to the right for points won, to the left for points lost. */
const Bar = ({ label, share, kind }: { label: string; share: number; kind: string }) => (
  <div class={`bar bar-${kind}`}>
    <small>{label}</small>
    <span style={{ "--share": Math.max(0, -share) }} />
    <span style={{ "--share": Math.max(0, share) }} />
  </div>
);

/** Links to the turns that weighed most. */
function Extremes({ turns }: { turns: ReviewedTurn[] }) {
  const line = (label: string, sign: 1 | -1, weight: (turn: ReviewedTurn) => number) => {
    const [turn] = [...turns].sort((a, b) => weight(b) - weight(a));
    if (!turn || weight(turn) < NOTABLE) return null;
    return (
      <TurnLink class="extreme" to={turn}>
        <span>{label}</span>
        <small>{text().round(turn.round)}</small>
        <strong>{signed(sign * weight(turn))}</strong>
        <Icon name="next" />
      </TurnLink>
    );
  };
  return (
    <div>
      {line(text().luckiest, 1, ({ luck }) => luck)}
      {line(text().unluckiest, -1, ({ luck }) => -luck)}
      {line(text().costliestTurn, -1, ({ lost }) => lost)}
    </div>
  );
}
