// The cards of a situation. A tap on a box asks what it holds.
import type { Player } from "@wasm/game";
import type { Change, Situation } from "@wasm/situation";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellLabel } from "../ui/card-lines";
import { CellScore, ScoreCard } from "../ui/ScoreCard";
import { text } from "./messages";

interface Props {
  situation: Situation;
  /** Absent where the cards are only for show. Returns the reason, if it is refused. */
  change?(change: Change): string | undefined;
}

interface Place {
  player: Player;
  cell: string;
}

const nameOf = ({ rules }: Situation, { player, cell }: Place) =>
  text().cellOf(player.name, cellLabel(rules, cell) ?? "");

export function CardsForm({ situation, change }: Props) {
  const { rules, players, cards } = situation;
  const [picked, pick] = useState<Place | null>(null);
  const box = (player: Player, cell: string) => {
    const card = cards[player.id - 1];
    return (
      change &&
      card && (
        <button
          type="button"
          class="cell-button"
          data-testid={`cell-${player.id}-${cell}`}
          onClick={() => pick({ player, cell })}
        >
          <span class="visually-hidden">{nameOf(situation, { player, cell })}</span>
          <CellScore card={card} cell={cell} />
        </button>
      )
    );
  };
  return (
    <div class="stack cards-form" data-dense>
      <ScoreCard
        label={text().cards}
        rules={rules}
        players={players}
        cards={cards}
        active={players.length > 1 ? situation.player : undefined}
        box={box}
      />
      {picked && change && (
        <Holdings key={picked} {...{ situation, change, place: picked }} close={() => pick(null)} />
      )}
    </div>
  );
}

function Holdings(props: Required<Props> & { place: Place; close(): void }) {
  const { situation, change, place, close } = props;
  const { player, cell } = place;
  const [refusal, setRefusal] = useState<string>();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
    return () => opener?.focus();
  }, []);
  const line = situation.rules.lines.find(({ cells }) => cells.includes(cell));
  const choice = (holds: number | "struck" | null, label: string) => (
    <button
      key={holds}
      type="button"
      class="button"
      data-testid={`holds-${holds ?? "nothing"}`}
      onClick={() => {
        const reason = change({ player: player.id, cell, holds });
        if (reason) setRefusal(reason);
        else close();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="panel" ref={panel} tabIndex={-1} role="group" aria-label={nameOf(situation, place)}>
      <h3>{nameOf(situation, place)}</h3>
      <div class="row holdings">
        {situation.scores[line?.id ?? ""]?.map((score) => choice(score, String(score)))}
      </div>
      {refusal && (
        <p class="notice bad" role="alert">
          {refusal}
        </p>
      )}
      <div class="row">
        {choice(null, text().open)}
        {choice("struck", text().strike)}
        <button type="button" class="button quiet" onClick={close}>
          {text().cancel}
        </button>
      </div>
    </div>
  );
}
