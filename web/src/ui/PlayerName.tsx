import type { Player } from "@wasm/game";

/** How many `--player-N` colours css/tokens.css has. */
const COLOURS = 8;

/**
 * A style that sets `--player` to the colour of the player with this id. Where the colours come
 * round again, `--hollow` is 1: dots are rings and lines are dashed.
 */
export const playerColour = (id: number) => ({
  "--player": `var(--player-${((id - 1) % COLOURS) + 1})`,
  "--hollow": id > COLOURS ? 1 : 0,
});

/** A name after its colour. It is cut to the room it has, and cannot reorder the text around it. */
export const PlayerName = ({ player }: { player: Pick<Player, "id" | "name"> }) => (
  <span class="player-name" style={playerColour(player.id)} title={player.name}>
    <bdi>{player.name}</bdi>
  </span>
);

/** For a room of so many `letters`: the name, or its short form where a cut one could be another's. */
export function nameWithin({ id, name, short }: Player, players: Player[], letters: number) {
  const start = name.slice(0, Math.max(1, letters - 3));
  const isAlike = players.some((other) => other.id !== id && other.name.startsWith(start));
  return name.length > letters && isAlike ? short : name;
}
