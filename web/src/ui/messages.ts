import { messages, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  die: (face: number) => tr("Die showing {0}", face),
  dice: (faces: string) => tr("Dice: {0}", faces),
  kept: (faces: string) => tr("kept: {0}", faces),
  box: tr("Box"),
  open: tr("open"),
  winner: tr("Winner"),
  toGo: (points: number) => tr("{0} to go", points),
  bonusRule: (points: number, threshold: number) => tr("+{0} at {1}", points, threshold),
  growingBonusRule: (points: number, threshold: number) =>
    tr("+{0} at {1}, then +1 a point", points, threshold),
  player: tr("Player"),
  struck: tr("struck"),
  struckBox: (box: string) => tr("{0}, struck", box),
  sum: trIn("of a column", "Sum"),
  multiplied: trIn("of a column", "Multiplied"),
  inColumn: (box: string, column: number) => tr("{0}, column {1}", box, column),
  shortColumns: {
    free: trIn("column, in five letters", "Free"),
    down: trIn("column, in five letters", "Down"),
    up: trIn("column, in five letters", "Up"),
    "first-roll": trIn("column, in five letters", "First"),
    dry: trIn("column, in five letters", "Dry"),
    called: trIn("column, in five letters", "Call"),
  },
  ranking: tr("Ranking"),
  standings: tr("Standings so far"),
  bot: tr("bot"),
  newGame: tr("New game"),
  thinking: tr("Working out the best play…"),
  failed: tr("The analysis failed:"),
}));
