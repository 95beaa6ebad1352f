import type { Game } from "@wasm/game";
import { text } from "./messages";
import { PlayerName } from "./PlayerName";
import { figure } from "./ScoreCard";

type Standings = Pick<Game, "players" | "cards" | "ranking" | "finished" | "stopped">;

export function Ranking({ game }: { game: Standings }) {
  const { players, cards, ranking, finished, stopped } = game;
  const ranked = ranking.flatMap((place) => {
    const player = players[place.player - 1];
    return player ? { ...place, player } : [];
  });
  return (
    <section class="panel">
      <h2>{finished ? text().ranking : text().standings}</h2>
      {stopped && <small>{text().stopped}</small>}
      <ol class="ranking" data-testid="ranking">
        {ranked.map(({ player, rank, total, left }) => (
          <li key={player.id} class={finished && rank === 1 ? "first" : undefined}>
            <span class="rank">{rank}</span>
            <PlayerName player={player} />
            {player.bot && <small>{text().bot}</small>}
            {left && <small>{cards[player.id - 1]?.status}</small>}
            <strong>{figure(total)}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
