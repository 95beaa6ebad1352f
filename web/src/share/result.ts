// What the picture and the text both say of a game.
import type { Player } from "@wasm/game";
import type { Loaded } from "../record/use-loaded";
import { withMinusSign } from "../shell/format";
import { text } from "./messages";

export interface Result {
  headline: string;
  facts: string;
  /** Best first. */
  rows: { rank: number; player: Player; total: string; won: boolean; note: string }[];
  /** Empty unless the record is invalid, which must show wherever its scores do. */
  warning: string;
}

export function resultOf({ game, report, date }: Loaded): Result | null {
  if (!game) return null;
  const rows = game.cards.flatMap((card, seat) => {
    const player = game.players[seat];
    if (!player) return [];
    const won = game.finished && card.rank === 1;
    return {
      rank: card.rank,
      player,
      total: withMinusSign(String(card.total)),
      won,
      note: card.left ? card.status : "",
    };
  });
  return {
    headline: game.standing,
    facts: [game.rules.label, date].filter(Boolean).join(" · "),
    rows: rows.sort((a, b) => a.rank - b.rank),
    warning: report.verdict === "valid" ? "" : text().invalid,
  };
}

/** A name in Arabic or Hebrew would otherwise take the figures around it along. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

export const linesOf = ({ headline, facts, rows, warning }: Result) =>
  [
    headline,
    ...rows.map(({ rank, player, total, note }) =>
      text().line(rank, isolated(player.name), note ? `${total} (${note})` : total),
    ),
    facts,
    warning,
  ]
    .filter(Boolean)
    .join("\n");
