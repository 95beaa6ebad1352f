// The games to go back to.
import type { PastGame } from "@wasm/g2048";
import { Icon } from "../ui/Icon";
import { resume } from "./actions";
import { text } from "./messages";

export function History({ games }: { games: PastGame[] }) {
  return (
    <section class="panel history" data-testid="history">
      <h2 tabIndex={-1}>{text().history}</h2>
      <p class="soft">{text().aboutHistory}</p>
      {games.length > 0 && (
        <ol>
          {games.map((game, index) => (
            <Row key={index} game={game} index={index} />
          ))}
        </ol>
      )}
    </section>
  );
}

function Row({ game, index }: { game: PastGame; index: number }) {
  const id = `past-game-${index}`;
  const details = [`${game.size}×${game.size}`, text().moves(game.moves)];
  if (game.over) details.push(text().finished);
  const label = game.over ? text().view : text().resume;
  return (
    <li data-testid="past-game">
      <span
        class="piece"
        role="img"
        aria-label={text().largestTile(game.tile)}
        data-value={game.tile}
        style={{ "--digits": String(game.tile).length }}
      >
        {game.tile}
      </span>
      <div id={id}>
        <p>
          <strong>{text().points(game.score)}</strong>{" "}
          {game.best && <span class="eyebrow">{text().best}</span>}
        </p>
        <p class="details soft">
          {details.map((detail) => (
            <span key={detail}>{detail} </span>
          ))}
        </p>
      </div>
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-describedby={id}
        data-testid="resume"
        onClick={() => resume(index)}
      >
        <span class="wide-only">{label}</span>
        <Icon name="next" />
      </button>
    </li>
  );
}
