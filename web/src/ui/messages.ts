import { messages, tr } from "../shell/i18n";

export const text = messages(() => ({
  die: (face: number) => tr("Die showing {0}", face),
  dice: (faces: string) => tr("Dice: {0}", faces),
  kept: (faces: string) => tr("kept: {0}", faces),
  box: tr("Box"),
  open: tr("open"),
  winner: tr("Winner"),
  toGo: (points: number) => tr("{0} to go", points),
  bonusRule: (points: number, threshold: number) => tr("+{0} at {1}", points, threshold),
  ranking: tr("Ranking"),
  standings: tr("Standings so far"),
  bot: tr("bot"),
  newGame: tr("New game"),
  thinking: tr("Working out the best play…"),
  failed: tr("The analysis failed:"),
}));
