import type { Player } from "@wasm/game";
import type { Match } from "@wasm/play";
import type { ComponentChildren } from "preact";
import { nameWithin, PlayerName, playerColour } from "../ui/PlayerName";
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

/** The room that a name has in a tally on a phone. */
const TALLY_LETTERS = 8;

interface TalliesProps {
  match: Match;
  active?: number;
  /** Brings a player's card into sight. Without it the tallies are only for the eye. */
  show?(id: number): void;
}

/** Every total at a glance. */
export function Tallies({ match: { players, cards }, active = 1, show }: TalliesProps) {
  // Where a short screen leaves some out, it is those whose turn is furthest off.
  const first = players.length > 6 && !show ? active - 1 : 0;
  const Tally = show ? "button" : "span";
  return (
    <div class="tallies" aria-hidden={!show} data-dense>
      {[...players.slice(first), ...players.slice(0, first)].map((player) => (
        <Tally
          key={player.id}
          class={player.id === active ? "running-total active" : "running-total"}
          style={playerColour(player.id)}
          data-testid={`tally-${player.id}`}
          onClick={() => show?.(player.id)}
        >
          <PlayerName player={{ ...player, name: nameWithin(player, players, TALLY_LETTERS) }} />
          {figure(cards[player.id - 1]?.total ?? 0)}
        </Tally>
      ))}
    </div>
  );
}
