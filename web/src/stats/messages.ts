import { messages, plural, tr } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("Statistics"),
  files: (count: number) => plural("{0} record", "{0} records", count),
  players: tr("Players"),
  openOne: tr("Open one of these games"),
  counted: (games: number) =>
    games === 0
      ? tr("No finished game to count.")
      : plural("Over {0} finished game.", "Over {0} finished games.", games),
  gamesOfRules: (games: number) => plural("{0} game", "{0} games", games),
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
