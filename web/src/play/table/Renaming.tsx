import type { Player } from "@wasm/game";
import type { PlayProps } from "../play-area";
import { text } from "./messages";
import { NameForm } from "./NameForm";

export const RenameForm = ({ player, play }: Pick<PlayProps, "play"> & { player: Player }) => (
  <NameForm
    label={text().nameOf(player.name)}
    testId={`rename-${player.id}`}
    initial={player.name}
    action={text().rename}
    submit={(name) => play({ rename: player.id, name })}
  />
);

/** A field for each person of a game of screen dice. */
export const Renaming = ({ match, play }: PlayProps) => (
  <div class="stack">
    {match.players.map(
      (player) =>
        !player.bot && <RenameForm key={player.id + player.name} player={player} play={play} />,
    )}
  </div>
);
