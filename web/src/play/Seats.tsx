import type { Choices, Entrant } from "@wasm/play";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { playerColour } from "../ui/PlayerName";
import { text } from "./messages";
import { BLANK_SEAT } from "./preferences";

interface Props {
  choices: Choices;
  players: Entrant[];
  change(players: Entrant[]): void;
}

/** Who plays, in playing order. */
export function Seats(props: Props) {
  const { choices, players, change } = props;
  const list = useRef<HTMLOListElement>(null);
  const count = useRef(players.length);
  // The focus goes to a new seat's name, and does not vanish with a seat that is removed.
  useLayoutEffect(() => {
    const last = list.current?.lastElementChild;
    if (players.length > count.current) last?.querySelector("input")?.focus();
    else if (players.length < count.current && document.activeElement === document.body)
      last?.querySelector("button")?.focus();
    count.current = players.length;
  }, [players.length]);
  return (
    <div class="seats">
      <ol ref={list} aria-label={text().players}>
        {players.map((player, seat) => (
          <Seat key={seat} {...props} player={player} seat={seat} />
        ))}
      </ol>
      {players.length < choices.seats.length && (
        <button
          type="button"
          class="button quiet"
          data-testid="add-player"
          onClick={() => change([...players, BLANK_SEAT])}
        >
          <Icon name="plus" />
          {text().addPlayer}
        </button>
      )}
    </div>
  );
}

/** Enter goes to the next person's name. Only in the last one does it start the game. */
function goToNextName(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  if (event.key !== "Enter" || event.isComposing) return;
  const list = event.currentTarget.closest("ol");
  const names = [...(list?.querySelectorAll<HTMLInputElement>("input:enabled") ?? [])];
  const next = names[names.indexOf(event.currentTarget) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

function Seat({
  choices,
  players,
  change,
  player,
  seat,
}: Props & { player: Entrant; seat: number }) {
  const number = seat + 1;
  const botWith = (level: string | null) => choices.bots.find(({ id }) => id === level);
  const update = (part: Partial<Entrant>) => change(players.with(seat, { ...player, ...part }));
  const isLastName = players.slice(number).every(({ bot }) => bot);
  return (
    <li style={playerColour(number)}>
      <input
        class="input"
        aria-label={text().nameOf(number)}
        placeholder={choices.seats[seat]}
        value={player.bot ? text().bot : player.name}
        disabled={player.bot !== null}
        autocomplete="off"
        autocapitalize="words"
        enterKeyHint={isLastName ? "go" : "next"}
        data-testid={`name-${number}`}
        onInput={(event) => update({ name: event.currentTarget.value })}
        onKeyDown={goToNextName}
      />
      <select
        class="input"
        aria-label={text().kindOf(number)}
        value={player.bot ?? ""}
        data-testid={`kind-${number}`}
        onChange={(event) => update({ bot: botWith(event.currentTarget.value)?.id ?? null })}
      >
        <option value="">{text().person}</option>
        <optgroup label={text().bots}>
          {choices.bots.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      </select>
      <IconButton
        icon="cross"
        label={text().remove(number)}
        testId={`remove-${number}`}
        disabled={players.length === 1}
        onClick={() => change(players.toSpliced(seat, 1))}
      />
    </li>
  );
}
