import type { Decision, PlayerReview, Review } from "@wasm/review";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../core/attempt";
import { announce } from "../shell/announce";
import { percent } from "../shell/format";
import { LineChart } from "../ui/LineChart";
import { PlayerName } from "../ui/PlayerName";
import { openTurn } from "../ui/TurnLink";
import { WorkerStatus } from "../ui/WorkerStatus";
import { DecisionNote, Moment } from "./Decision";
import { badgeOf, GradeBadge } from "./GradeBadge";
import { LuckAndSkill } from "./LuckAndSkill";
import { text } from "./messages";

interface Props {
  /** Null until it has been asked for. */
  review: Outcome<Review> | null;
  /** It goes by points alone, and comes sooner. */
  firstLook?: Review;
  askForReview(): void;
}

export function ReviewView({ review: outcome, firstLook, askForReview }: Props) {
  const whole = outcome?.reply;
  const review = whole ?? firstLook;
  useEffect(askForReview, []);
  useEffect(() => review && announce(review.headline), [review?.headline]);
  if (!review) return <WorkerStatus outcome={outcome ?? {}} />;
  return (
    <div class="review" data-testid="review">
      <div class="stack headline">
        <p data-testid="headline">{review.headline}</p>
        {review.notes.map(({ code, message }) => (
          <p key={code} class="soft prose" data-testid="review-note">
            {message}
          </p>
        ))}
      </div>
      <LuckAndSkill review={review} />
      <WorkerStatus outcome={outcome ?? {}} />
      {whole && whole.turns.length > 0 && (
        <>
          <Costliest review={whole} />
          {whole.players.length > 1 && <Chances review={whole} />}
          <EveryDecision review={whole} />
        </>
      )}
    </div>
  );
}

function Costliest({ review: { costliest, players } }: { review: Review }) {
  return (
    <section class="stack" data-testid="costliest">
      <h2>{text().costliest}</h2>
      {costliest.length === 0 && <p class="notice good">{text().flawless}</p>}
      <div class="tiles costliest">
        {costliest.map((decision, index) => (
          <CostlyDecision key={index} decision={decision} player={players[decision.player - 1]} />
        ))}
      </div>
    </section>
  );
}

function CostlyDecision({ decision, player }: { decision: Decision; player?: PlayerReview }) {
  const open = ({ target }: MouseEvent) => {
    if (!(target as Element).closest("a, button, .puzzle")) openTurn(decision);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the link inside does the same by keyboard
    <article class="panel" onClick={open}>
      <h3>{player && <PlayerName player={player} />}</h3>
      <Moment decision={decision} />
      <DecisionNote decision={decision} />
    </article>
  );
}

const Chances = ({ review }: { review: Review }) => (
  <section class="stack" data-testid="chances">
    <h2>{text().chances}</h2>
    <div class="panel">
      <Chart review={review} />
    </div>
  </section>
);

function Chart({ review: { players, turns, startChances, method } }: { review: Review }) {
  const series = players.map((player, seat) => ({
    player,
    values: [startChances, ...turns.map(({ chances }) => chances)].map((all) => all[seat] ?? 0),
  }));
  const steps = turns.map((turn, index) => ({
    label: `${text().round(turn.round)}, ${players[turn.player - 1]?.name}`,
    tick: turns[index + 1]?.round === turn.round ? undefined : String(turn.round),
    open: () => openTurn(turn),
  }));
  return (
    <>
      <LineChart
        label={text().chances}
        series={series}
        steps={steps}
        format={percent}
        levels={[0, 0.25, 0.5, 0.75, 1]}
      />
      <small class="prose">{method}</small>
    </>
  );
}

function EveryDecision({ review: { players, legend } }: { review: Review }) {
  return (
    <section class="stack">
      <h2>{text().everyDecision}</h2>
      <ul class="grade-legend">
        {legend.map((grade) => (
          <li key={grade.grade}>
            <GradeBadge {...grade} />
            <small>{grade.range}</small>
          </li>
        ))}
      </ul>
      {players.map((player) => (
        <DecisionsOf key={player.id} player={player} legend={legend} />
      ))}
    </section>
  );
}

/** Drawn only once opened: sixteen players make some six hundred decisions. */
function DecisionsOf({ player, legend }: { player: PlayerReview; legend: Review["legend"] }) {
  const [open, setOpen] = useState(false);
  const badges = player.decisions.map(badgeOf);
  const toWin = badges.find(({ grade }) => grade === "to-win") ?? [];
  return (
    <details class="decisions" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <PlayerName player={player} />
        <span class="tally">
          {[legend, toWin].flat().map(({ grade, gradeLabel, mark }) => (
            <span key={grade} class={`grade grade-${grade}`} title={gradeLabel}>
              <b role="img" aria-label={gradeLabel}>
                {mark}
              </b>
              {badges.filter((badge) => badge.grade === grade).length}
            </span>
          ))}
        </span>
      </summary>
      {open && (
        <ol>
          {player.decisions.map((decision, index) => (
            <li key={index}>
              <Moment decision={decision} />
              <DecisionNote decision={decision} />
            </li>
          ))}
        </ol>
      )}
    </details>
  );
}
