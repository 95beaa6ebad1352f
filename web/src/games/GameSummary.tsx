import type { Summary } from "@wasm/play";
import type { Standings } from "@wasm/stats";
import { longDate } from "../shell/format";
import { PlayerName } from "../ui/PlayerName";

export type People = Standings["people"];

interface Props {
  game: Summary;
  /** It follows the date and the rules. */
  note?: string;
  /** Those among them have the colour of the standings, and not that of their seat. */
  people?: People;
}

/** Who plays and where they stand. */
export const GameSummary = ({ game, note, people }: Props) => (
  <>
    <span class="row totals">
      {game.players.map((player) => (
        <span key={player.id} class="running-total">
          <PlayerName player={people?.find(({ name }) => name === player.name) ?? player} />
          {player.total}
        </span>
      ))}
    </span>
    <span>{game.standing}</span>
    <small>{[longDate(game.date), game.rulesLabel, note].filter(Boolean).join(" · ")}</small>
  </>
);
