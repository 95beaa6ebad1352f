import type { Summary } from "@wasm/play";
import { longDate } from "../shell/format";
import { PlayerName } from "../ui/PlayerName";

/** Who plays and where they stand. `note` follows the date and the rules. */
export const GameSummary = ({ game, note }: { game: Summary; note?: string }) => (
  <>
    <span class="row totals">
      {game.players.map((player) => (
        <span key={player.id} class="running-total">
          <PlayerName player={player} />
          {player.total}
        </span>
      ))}
    </span>
    <span>{game.standing}</span>
    <small>{[longDate(game.date), game.rulesLabel, note].filter(Boolean).join(" · ")}</small>
  </>
);
