// One player's boxes in two columns, so that a phone shows them all under the dice.
import type { Card, Line, Rules } from "@wasm/game";
import type { BoxChoices } from "@wasm/play";
import { useRef } from "preact/hooks";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { Die } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { text as uiText } from "../ui/messages";
import { text } from "./messages";
import { useShortcuts } from "./play-area";
import { Reasons } from "./Reasons";

/** While there are no dice to score. */
export const NO_CHOICES: BoxChoices = { offers: {}, refusals: {}, strikes: {} };

interface Props {
  rules: Rules;
  card: Card;
  choices: BoxChoices;
  /** The box to draw the eye to. */
  marked?: string;
  /** Absent while the boxes are only for show. */
  choose?(box: string): void;
}

export function Pad(props: Props) {
  const {
    rules: { lines },
    card,
    choices,
    marked,
    choose,
  } = props;
  const pad = useRef<HTMLDivElement>(null);
  const moveFocus = (step: number) => {
    const boxes = [...(pad.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const place = boxes.indexOf(document.activeElement as HTMLElement);
    boxes.at(place < 0 ? Math.min(step, 0) : (place + step) % boxes.length)?.focus();
  };
  useShortcuts({ arrowdown: () => moveFocus(1), arrowup: () => moveFocus(-1) });

  const [tapped, setTapped] = useStateFor<{ box: string } | null>(choices, null);
  const refusals = choose ? choices.refusals : {};
  const explain = (box: string) => {
    setTapped({ box });
    announce(refusals[box] ?? "");
  };
  // That a box is filled goes without saying, until it is tapped.
  const explained = lines.filter(
    ({ id }) => !(id in card.scores) || id === marked || id === tapped?.box,
  );
  const box = (line: Line, face?: number) => (
    <Box
      key={line.id}
      {...props}
      line={line}
      face={face}
      reason={refusals[line.id]}
      explain={explain}
    />
  );
  const cells = [
    ...lines.filter(({ upper }) => upper).map((line, index) => box(line, index + 1)),
    <Bonus key="bonus" {...props} />,
    ...lines.filter(({ upper }) => !upper).map((line) => box(line)),
  ];
  const half = Math.ceil(cells.length / 2);
  return (
    <div class="boxes">
      <div class="pad" role="group" aria-label={text().boxes} ref={pad}>
        <div>{cells.slice(0, half)}</div>
        <div>{cells.slice(half)}</div>
      </div>
      <Reasons lines={explained} refusals={refusals} tapped={tapped} />
    </div>
  );
}

interface BoxProps extends Props {
  line: Line;
  face?: number;
  /** Why it may not be taken. */
  reason?: string;
  explain(box: string): void;
}

/** A disabled button hears no tap, so the one that asks for its reason goes to what is around it. */
function Box({ card, choices, marked, choose, line, face, reason, explain }: BoxProps) {
  const offer = choices.offers[line.id];
  const written = card.scores[line.id];
  const points = offer?.score ?? written;
  const state = offer ? "offered" : written === undefined ? "empty" : "written";
  return (
    // biome-ignore lint/a11y: keyboards and screen readers find the reason under the boxes
    <div class="pad-box" title={reason} onClick={() => reason && explain(line.id)}>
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
        <b>{points ?? (reason && <Icon name="cross" />)}</b>
      </button>
    </div>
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
