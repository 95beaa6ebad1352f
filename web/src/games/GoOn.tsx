// The ways back into an unfinished game, from outside My games.
import { attempt } from "../core/attempt";
import type { RecordAction } from "../record/view";
import { list } from "../shell/format";
import { href } from "../shell/router";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import { useLatestCopies } from "./copies";
import { goOnWith } from "./imports";
import { text } from "./messages";
import { lastPlayed, readGame, revision } from "./save-store";

/** In the viewer, for a game that was begun elsewhere, such as in the console. */
export const GoOnWithRecord: RecordAction = ({ file, game }) => {
  if (game.finished || !attempt("summary", file).reply) return null;
  return (
    <button
      type="button"
      class="button primary"
      data-testid="resume"
      onClick={() => goOnWith(file)}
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
  // No copy is later than a finished game, so the others need not be read.
  return id && !summaryOf(id)?.finished ? <GoOnWithLatestCopy of={id} /> : null;
}

const summaryOf = (id: string) => attempt("summary", { record: readGame(id) ?? "" }).reply;

function GoOnWithLatestCopy({ of }: { of: string }) {
  const latest = useLatestCopies();
  const id = latest?.get(of) ?? of;
  const game = summaryOf(id);
  if (!latest || !readGame(id) || game?.finished) return null;
  return (
    <a class="button last-game" href={href(["play", id])} data-testid="resume-last">
      <Icon name={game ? "play" : "alert"} />
      <span>
        {game ? text().goOnWith(list(game.players.map(({ name }) => name))) : text().lastDamaged}
      </span>
    </a>
  );
}
