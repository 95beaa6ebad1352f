import { messages, plural, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  noGame: tr("No game to show"),
  verdicts: {
    valid: tr("Valid record"),
    invalid: tr("Invalid record"),
    unreadable: tr("Unreadable file"),
  },
  allRight: (warnings: number) =>
    warnings
      ? plural(
          "Every score was recomputed from the dice, with {0} warning on the file’s form.",
          "Every score was recomputed from the dice, with {0} warnings on the file’s form.",
          warnings,
        )
      : tr("Every score was recomputed from the dice."),
  errors: (count: number, more: boolean) =>
    more
      ? plural(
          "{0} error or more. The scores below are recomputed from the dice.",
          "{0} errors or more. The scores below are recomputed from the dice.",
          count,
        )
      : plural(
          "{0} error. The scores below are recomputed from the dice.",
          "{0} errors. The scores below are recomputed from the dice.",
          count,
        ),
  warnings: (count: number) => plural("{0} warning", "{0} warnings", count),
  tryAnother: tr("It cannot be read as the record of a game."),
  cause: tr("Likely cause"),
  findings: tr("Findings"),
  levels: { error: tr("Error"), warning: tr("Warning") },
  leftOut: (count: number) => tr("And {0} more.", count),
  claimed: tr("Claimed"),
  right: trIn("correct", "Right"),
  round: (round: number) => tr("Round {0}", round),
  views: tr("View"),
  wholeGame: tr("Whole game"),
  turnByTurn: tr("Turn by turn"),
  review: tr("Review"),
  downloadJson: tr("Download the corrected record as JSON"),
  downloadCsv: tr("Download the turns as CSV"),
  print: tr("Print"),
  downloaded: tr("The file that you downloaded"),
  changed: tr("What was corrected or left out"),
  stillInvalid: tr("It is still invalid"),
  unopened: (name: string) =>
    tr("“{0}” could not be opened. If it is a folder, take the files in it.", name),
  refused: (name: string, reason: string) => tr("“{0}” was not opened. {1}", name, reason),
  textCutOff: tr("The text is cut off. Only the games that it holds whole were read."),
  cutOff: (name: string) =>
    tr("“{0}” is cut off. Only the games that it holds whole were read.", name),
  cards: tr("Score cards"),
  cardsAfter: (round: number) => tr("Score cards after round {0}", round),
  runningScores: tr("Running scores"),
  claimedScore: (points: number) => tr("the file says {0}", points),
  faulty: tr("This turn has an error"),
  missingTurn: tr("This turn is missing from the record."),
  noTurns: tr("No turn has been played yet."),
  roundWord: tr("Round"),
  outOf: (rounds: number) => tr("of {0}", rounds),
  previous: tr("Previous round"),
  next: tr("Next round"),
  play: trIn("of rounds", "Autoplay"),
  pause: tr("Pause"),
  roll: (roll: number) => tr("Roll {0}", roll),
  lastDice: tr("Dice"),
  typedScore: tr("Score written without its dice."),
  withoutDice: tr("no dice"),
  noDice: tr("The dice cannot be read."),
  noBox: tr("No box"),
  luck: trIn("of one turn", "Luck"),
  called: (box: string) => tr("Called: {0}", box),
  inColumn: (column: number, name: string) => tr("Column {0}: {1}", column, name),
  showGrades: tr("Grade the decisions"),
}));
