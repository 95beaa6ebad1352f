import type { Card, Rules } from "@wasm/game";
import type { BoxChoices } from "@wasm/play";
import { isPlain } from "../../ui/card-lines";
import { Reasons } from "../Reasons";

interface Props {
  /** The answer to a tap, which comes before any other sentence. */
  told: string;
  children?: string;
}

/** The dock's sentence. */
export const News = ({ told, children }: Props) => (
  <p class={told ? "news told" : "news"} data-testid="news">
    {told || children}
  </p>
);

interface DiceProps extends Props {
  rules: Rules;
  card?: Card;
  refusals: BoxChoices["refusals"];
}

/** The same, unless open boxes of a plain card refuse the dice, as under a joker: then their reasons. */
export function DiceNews({ rules, card, refusals, told, children }: DiceProps) {
  const refused = isPlain(rules) ? rules.lines.filter(({ id }) => refusals[id]) : [];
  const tapped = refused.find(({ id }) => refusals[id] === told);
  const lines = refused.filter((line) => line === tapped || card?.scores[line.id] === undefined);
  return (
    <>
      <News told={tapped ? "" : told}>{children}</News>
      <Reasons lines={lines} refusals={refusals} tapped={tapped ? { box: tapped.id } : null} />
    </>
  );
}
