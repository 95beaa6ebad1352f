import { messages, plural, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("Statistics"),
  files: (count: number) => plural("{0} record", "{0} records", count),
  verdicts: tr("Verdicts"),
  verdictHeadings: [tr("File"), tr("Verdict"), tr("Totals"), tr("Causes")],
  pasted: tr("Pasted text"),
  downloadTable: tr("Download this table (CSV)"),
  counted: (games: number) =>
    games === 0
      ? tr("No finished game to count.")
      : plural("Over {0} finished game.", "Over {0} finished games.", games),
  gamesOfRules: (games: number) => plural("{0} game", "{0} games", games),
  standings: tr("Standings"),
  period: tr("Period"),
  periods: { today: tr("Today"), week: tr("This week"), all: tr("All time") },
  noneInPeriod: tr("No game was finished in this period."),
  headings: [
    trIn("in six letters", "Games"),
    trIn("in six letters", "Wins"),
    trIn("in six letters", "Points"),
    trIn("in six letters", "Mean"),
    trIn("in six letters", "Best"),
  ],
  mergeNames: tr("Merge two names"),
  mergeSides: { from: tr("This name"), to: tr("is the same person as") },
  merge: tr("Merge"),
  merged: (from: string, to: string) => tr("{0} counts as {1}.", from, to),
  part: tr("Separate"),
  games: tr("Games"),
  wins: tr("Wins"),
  winsAndTies: tr("Wins + ties"),
  bonusRate: tr("Bonus rate"),
  mean: tr("Mean score"),
  best: tr("Best score"),
  lost: tr("Points lost a game"),
  trend: tr("Points lost, game by game"),
  headToHead: tr("Head to head"),
  record: tr("won – tied – lost"),
  boxes: tr("Costliest boxes"),
  perGame: tr("points a game"),
  skipped: tr("Not counted"),
}));
