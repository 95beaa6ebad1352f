import type { Game } from "@wasm/game";
import { text } from "./messages";
import { PlayerName } from "./PlayerName";
import { figure } from "./ScoreCard";

type Standings = Pick<Game, "players" | "cards" | "finished">;

export function Ranking({ game: { players, cards, finished } }: { game: Standings }) {
  const ranked = cards.flatMap((card, seat) => {
    const player = players[seat];
    return player ? { player, ...card } : [];
  });
  ranked.sort((a, b) => a.rank - b.rank);
  return (
    <section class="panel">
      <h2>{finished ? text().ranking : text().standings}</h2>
      <ol class="ranking">
        {ranked.map(({ player, rank, total }) => (
          <li key={player.id} class={finished && rank === 1 ? "first" : undefined}>
            <span class="rank">{rank}</span>
            <PlayerName player={player} />
            {player.bot && <small>{text().bot}</small>}
            <strong>{figure(total)}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
