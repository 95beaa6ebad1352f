import type { Player } from "@wasm/game";
import type { Match } from "@wasm/play";
import type { ComponentChildren } from "preact";
import { PlayerName } from "../ui/PlayerName";
import { figure } from "../ui/ScoreCard";

interface Props {
  player: Player;
  /** Under the name. */
  detail: string;
  /** The buttons at the line's end. */
  children: ComponentChildren;
}

export const Heading = ({ player, detail, children }: Props) => (
  <div class="heading">
    <h1 data-testid="turn">
      <PlayerName player={player} />
      <small>{detail}</small>
    </h1>
    {children}
  </div>
);

/** The totals at a glance. The card has them too, for screen readers and for a large table. */
export function Tallies({ match: { players, cards }, active }: { match: Match; active: number }) {
  // Beyond a few, the line starts from the player at turn and ends where the room does.
  const first = players.length > 4 ? active - 1 : 0;
  return (
    <div class="tallies" aria-hidden="true">
      {[...players.slice(first), ...players.slice(0, first)].map((player) => (
        <span
          key={player.id}
          class={player.id === active ? "running-total active" : "running-total"}
        >
          <PlayerName player={player} />
          {figure(cards[player.id - 1]?.total ?? 0)}
        </span>
      ))}
    </div>
  );
}
