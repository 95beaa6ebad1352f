// Who is at a table, and the ways to leave it or to move one's seat.
import { useState } from "preact/hooks";
import { CopyField } from "../ui/CopyField";
import { PlayerName } from "../ui/PlayerName";
import { Question } from "../ui/Question";
import { text } from "./messages";
import type { OpenTable, TableView } from "./open-table";
import { isSeatSaved, privateLink } from "./seats";

export type TableProps = TableView & { table: OpenTable };

/** The server says whether a guest may yet remove the host. */
export function Seated({ table, seat, seen }: TableProps) {
  const [leaving, setLeaving] = useState<number>();
  const { players = [], cards = [] } = seen?.step.match ?? {};
  const present = players.filter(({ id }) => !cards[id - 1]?.left);
  const isSeated = present.some(({ id }) => id === seat.player);
  const mayRemove = (id: number) => isSeated && [seat.player, id].includes(seen?.host ?? null);
  const answer = (yes: boolean) => {
    if (yes) table.send(leaving === seat.player ? "leave" : `remove ${leaving}`, true);
    setLeaving(undefined);
  };
  return (
    <>
      <ul class="seated" aria-label={text().players}>
        {present.map((player) => (
          <li key={player.id} data-testid="seated">
            <PlayerName player={player} />
            <small>{player.id === seen?.host && text().host}</small>
            {(player.id === seat.player || mayRemove(player.id)) && (
              <button
                type="button"
                class="button quiet"
                data-testid={`remove-${player.id}`}
                onClick={() => setLeaving(player.id)}
              >
                {player.id === seat.player ? text().leave : text().remove}
              </button>
            )}
          </li>
        ))}
      </ul>
      {leaving && (
        <Question
          key={leaving}
          yes={leaving === seat.player ? text().leave : text().remove}
          no={text().cancel}
          cautious
          answer={answer}
        >
          {leaving === seat.player
            ? text().sureToLeave
            : text().sureToRemove(players[leaving - 1]?.name ?? "")}
        </Question>
      )}
    </>
  );
}

export function PrivateLink({ table, seat }: TableProps) {
  if (!seat.key) return null;
  const isSaved = isSeatSaved(table.id);
  return (
    <details open={!isSaved}>
      <summary data-testid="other-device">{text().otherDevice}</summary>
      <div class="stack">
        {!isSaved && <p class="notice warn">{text().seatNotSaved}</p>}
        <CopyField
          label={text().privateLink}
          value={privateLink(table.id, seat)}
          testId="seat-link"
          buttonId="copy-seat-link"
        />
      </div>
    </details>
  );
}
