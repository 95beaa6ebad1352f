// The ways back into an unfinished game, from outside My games.
import { attempt } from "../core/attempt";
import type { RecordAction } from "../record/view";
import { list } from "../shell/format";
import { href, navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import { storeGame } from "./archive";
import { text } from "./messages";
import { lastPlayed, readGame, revision } from "./save-store";

/** In the viewer, for a game that was begun elsewhere, such as in the console. */
export const GoOnWithRecord: RecordAction = ({ file, game }) => {
  const step = game.finished ? undefined : attempt("resume", file).reply;
  if (!step) return null;
  return (
    <button
      type="button"
      class="button primary"
      data-testid="resume"
      onClick={() => navigate(["play", storeGame(step)])}
    >
      <Icon name="play" />
      {text().goOnPlaying}
    </button>
  );
};

/** On the home screen, so that a closed tab is one tap from its roll. */
export function GoOnWithLast() {
  useStore(revision);
  const id = lastPlayed.read();
  const record = id && readGame(id);
  if (!record) return null;
  const game = attempt("summary", { record }).reply;
  if (game?.finished) return null;
  return (
    <a class="button last-game" href={href(["play", id])} data-testid="resume-last">
      <Icon name={game ? "play" : "alert"} />
      <span>
        {game ? text().goOnWith(list(game.players.map(({ name }) => name))) : text().lastDamaged}
      </span>
    </a>
  );
}
