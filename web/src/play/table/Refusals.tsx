import type { Card } from "@wasm/game";
import type { BoxChoices, Match } from "@wasm/play";
import { Reasons } from "../Reasons";

interface Props {
  match: Match;
  card: Card;
  choices: BoxChoices;
  /** The answer to a tap, which takes their place. */
  told: string;
}

/** Why open boxes of a plain card refuse the entered dice, as under a joker. */
export function Refusals({ match: { rules }, card, choices, told }: Props) {
  const open = rules.lines.filter(({ id }) => !(id in card.scores));
  return told ? null : <Reasons lines={open} refusals={choices.refusals} tapped={null} />;
}
