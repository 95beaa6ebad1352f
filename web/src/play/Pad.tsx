// One player's boxes in two columns, so that a phone shows them all under the dice.
import type { Card, Line, Rules } from "@wasm/game";
import type { Offers } from "@wasm/play";
import { useRef } from "preact/hooks";
import { Die } from "../ui/Die";
import { text as uiText } from "../ui/messages";
import { text } from "./messages";
import { useShortcuts } from "./play-area";

interface Props {
  rules: Rules;
  card: Card;
  offers: Offers;
  /** The box to draw the eye to. */
  marked?: string;
  /** Absent while the boxes are only for show. */
  choose?(box: string): void;
}

export function Pad(props: Props) {
  const { lines } = props.rules;
  const pad = useRef<HTMLDivElement>(null);
  const moveFocus = (step: number) => {
    const boxes = [...(pad.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const place = boxes.indexOf(document.activeElement as HTMLElement);
    boxes.at(place < 0 ? Math.min(step, 0) : (place + step) % boxes.length)?.focus();
  };
  useShortcuts({ arrowdown: () => moveFocus(1), arrowup: () => moveFocus(-1) });

  const cells = [
    ...lines
      .filter(({ upper }) => upper)
      .map((line, index) => <Box key={line.id} {...props} line={line} face={index + 1} />),
    <Bonus key="bonus" {...props} />,
    ...lines
      .filter(({ upper }) => !upper)
      .map((line) => <Box key={line.id} {...props} line={line} />),
  ];
  const half = Math.ceil(cells.length / 2);
  return (
    <div class="pad" role="group" aria-label={text().boxes} ref={pad}>
      <div>{cells.slice(0, half)}</div>
      <div>{cells.slice(half)}</div>
    </div>
  );
}

function Box({ card, offers, marked, choose, line, face }: Props & { line: Line; face?: number }) {
  const offer = offers[line.id];
  const written = card.scores[line.id];
  const points = offer?.score ?? written;
  const state = offer ? "offered" : written === undefined ? "empty" : "written";
  return (
    <button
      type="button"
      class={`${state}${points === 0 ? " nil" : ""}${marked === line.id ? " marked" : ""}`}
      disabled={!offer || !choose}
      data-testid={`box-${line.id}`}
      onClick={() => choose?.(line.id)}
    >
      {face && <Die face={face} decorative />}
      <span>
        {line.label}
        {offer && offer.extra > 0 && <small>+{offer.extra}</small>}
      </span>
      {state === "written" && <span class="visually-hidden">{text().filled}</span>}
      <b>{points}</b>
    </button>
  );
}

const Bonus = ({ rules: { labels, bonus }, card }: Props) => (
  <p class="bonus-line" data-testid="bonus" style={{ "--share": card.upper / bonus.threshold }}>
    <span>{labels.bonus}</span>
    {card.bonus === 0 && card.canReachBonus ? (
      <small>{uiText().toGo(card.missingForBonus)}</small>
    ) : (
      <b>{card.bonus}</b>
    )}
  </p>
);
