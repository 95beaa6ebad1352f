import type { Summary } from "@wasm/play";
import { useState } from "preact/hooks";
import { announce } from "../shell/announce";
import { list } from "../shell/format";
import { href } from "../shell/router";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { Question } from "../ui/Question";
import { downloadGame } from "./archive";
import { GameSummary, type People } from "./GameSummary";
import { text } from "./messages";
import { deleteGame, isSaved } from "./save-store";
import type { Entry } from "./use-entries";

export function GameRow({ id, record, summary, error, people }: Entry & { people?: People }) {
  const [asking, setAsking] = useState(false);
  const name = summary ? list(summary.players.map(({ name }) => name)) : text().damaged;
  const remove = () => {
    document.querySelector("main")?.focus({ preventScroll: true });
    deleteGame(id);
    announce(text().deleted);
  };
  return (
    <li class="saved-game" data-testid="saved-game">
      {summary ? (
        <Overview id={id} game={summary} people={people} />
      ) : (
        <p class="overview">
          <strong>{name}</strong>
          <small>{error}</small>
        </p>
      )}
      <IconButton
        icon="download"
        label={text().downloadOne(name)}
        testId="download-game"
        onClick={() => downloadGame(record)}
      />
      <IconButton
        icon="bin"
        label={text().deleteOne(name)}
        testId="delete-game"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Question
          yes={text().delete}
          no={text().keep}
          cautious
          answer={(yes) => (yes ? remove() : setAsking(false))}
        >
          {text().sure}
        </Question>
      )}
    </li>
  );
}

const Overview = ({ id, game, people }: { id: string; game: Summary; people?: People }) => (
  <a class="overview" href={href(["play", id])} data-testid="open-game">
    <GameSummary game={game} people={people} note={isSaved(id) ? undefined : text().notSaved} />
    {!game.finished && (
      <strong class="row">
        <Icon name="play" />
        {text().goOnPlaying}
      </strong>
    )}
  </a>
);
