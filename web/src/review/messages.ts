import { messages, plural, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  luckAndSkill: tr("Luck against skill"),
  explanation: tr(
    "Start is the score to expect from perfect play. Luck adds up what each roll did to it, and Lost what each decision gave up.",
  ),
  start: trIn("the score expected at the start", "Start"),
  luck: tr("Luck"),
  lost: tr("Lost"),
  total: tr("Total"),
  expected: tr("To expect"),
  luckiest: tr("Luckiest turn"),
  unluckiest: tr("Unluckiest turn"),
  costliestTurn: tr("Costliest turn"),
  costliest: tr("The costliest decisions"),
  flawless: tr("No decision gave anything away."),
  chances: tr("Chance to win"),
  everyDecision: tr("Every decision"),
  round: (round: number) => tr("Round {0}", round),
  moment: (round: number, roll: number | null) =>
    roll ? tr("Round {0}, roll {1}", round, roll) : tr("Round {0}", round),
  played: tr("Played"),
  best: trIn("the best move", "Best"),
  tryAgain: tr("Try again"),
  question: (rerolls: number) =>
    rerolls > 0
      ? plural(
          "One roll left. Pick the dice to keep, or take a box.",
          "Two rolls left. Pick the dice to keep, or take a box.",
          rerolls,
        )
      : tr("Which box would you take?"),
  upper: (points: number) => tr("Points in the upper boxes: {0}.", points),
  keepDie: (face: number) => tr("Keep this {0}", face),
  roll: (dice: number) =>
    dice === 0 ? tr("Nothing to roll") : plural("Roll 1 die", "Roll {0} dice", dice),
  openBoxes: tr("Open boxes"),
  close: tr("Show the answer"),
  done: tr("Done"),
  answer: tr("Answer"),
  analyse: tr("Analyse"),
  allMoves: (count: number) => tr("All {0} moves", count),
  fewerMoves: tr("Only the best"),
  estimates: tr("These rules have no exact solution, so the costs are estimates."),
  bonusChance: (chance: string) => tr("Bonus {0}", chance),
  winChance: (chance: string) => tr("Win {0}", chance),
  bestToWin: tr("best to win"),
}));
