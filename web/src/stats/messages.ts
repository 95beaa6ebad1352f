import { counted } from "../shell/format";
import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    title: "Statistics",
    files: (count: number) => (count === 1 ? `${count} record` : `${count} records`),
    players: "Players",
    openOne: "Open one of these games",
    counted: (games: number) =>
      games === 0
        ? "No finished game to count."
        : `Over ${counted(games, "finished game", "finished games")}.`,
    games: "Games",
    wins: "Wins",
    winsAndTies: "Wins + ties",
    bonusRate: "Bonus rate",
    mean: "Mean score",
    best: "Best score",
    lost: "Points lost a game",
    trend: "Points lost, game by game",
    headToHead: "Head to head",
    record: "won – tied – lost",
    boxes: "Costliest boxes",
    perGame: "points a game",
    skipped: "Not counted",
  },
  fr: {
    title: "Statistiques",
    files: (count) => (count === 1 ? `${count} partie` : `${count} parties`),
    players: "Joueurs",
    openOne: "Ouvrir l’une de ces parties",
    counted: (games) =>
      games === 0
        ? "Aucune partie terminée à compter."
        : `Sur ${counted(games, "partie terminée", "parties terminées")}.`,
    games: "Parties",
    wins: "Victoires",
    winsAndTies: "Victoires + égalités",
    bonusRate: "Taux de bonus",
    mean: "Score moyen",
    best: "Meilleur score",
    lost: "Points perdus par partie",
    trend: "Points perdus, partie par partie",
    headToHead: "Face-à-face",
    record: "gagnées – nulles – perdues",
    boxes: "Cases les plus coûteuses",
    perGame: "points par partie",
    skipped: "Hors du compte",
  },
});
