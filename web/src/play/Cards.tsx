// Beside or below the turn: every player's card, and what is needed now and then.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../ui/lazy";
import { ScoreCard } from "../ui/ScoreCard";
import { Extras } from "./Extras";
import { text } from "./messages";
import type { PlayProps } from "./play-area";

const Renaming = lazy(async () => (await import("./table")).Renaming);

export function Cards(props: PlayProps & { children?: ComponentChildren }) {
  const { rules, players, cards, turn } = props.match;
  const [isRenaming, setRenaming] = useState(false);
  return (
    <div class="cards">
      <ScoreCard
        label={text().cards}
        rules={rules}
        players={players}
        cards={cards}
        active={turn?.player}
        winners={turn ? [] : players.flatMap(({ id }) => (cards[id - 1]?.rank === 1 ? id : []))}
      />
      {props.children}
      <details
        hidden={props.match.atTable}
        onToggle={(event) => setRenaming(event.currentTarget.open)}
      >
        <summary data-testid="rename-players">{text().renamePlayers}</summary>
        {isRenaming && <Renaming {...props} />}
      </details>
      <Extras {...props} keys={text().screenKeys} />
    </div>
  );
}
