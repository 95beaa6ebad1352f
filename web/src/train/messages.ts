import { messages, plural, tr } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("Train"),
  tally: (solved: number, tried: number) => tr("Puzzles solved: {0} of {1}", solved, tried),
  player: tr("Player"),

  daily: tr("The daily game"),
  aboutDaily: tr("The same dice for everyone today, with no hint and no undo."),
  streak: (days: number) => plural("{0} day in a row", "{0} days in a row", days),
  playDaily: tr("Play today’s game"),
  goOnDaily: tr("Go on with today’s game"),
  seeDaily: tr("See today’s result"),

  drills: tr("Drills"),
  mistakes: tr("Your mistakes"),
  due: (count: number) => tr("Your mistakes ({0})", count),
  noneDue: tr("None of your mistakes is due. They come from the games that you finish here."),
  byTheme: tr("New puzzles, by theme"),
  next: tr("Next puzzle"),
  back: tr("Back to Train"),

  analysis: tr("Analysis"),
  aboutAnalysis: tr("Set up any card and dice, and see every move with its odds."),
  openAnalysis: tr("Set up a position"),

  progress: tr("Progress"),
  noProgress: tr("No game counts yet. Finish one with screen dice, and with no hint or undo."),
  level: tr("Level"),
  lostLately: tr("Lost a game"),
  luck: tr("Luck in total"),
  lostByGame: tr("Points lost in each game"),
  weakThemes: tr("Weakest themes, in points lost a game"),
}));
