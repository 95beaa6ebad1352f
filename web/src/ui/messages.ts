import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    die: (face: number) => `Die showing ${face}`,
    dice: (faces: string) => `Dice: ${faces}`,
    kept: (faces: string) => `kept: ${faces}`,
    box: "Box",
    open: "open",
    winner: "Winner",
    toGo: (points: number) => `${points} to go`,
    bonusRule: (points: number, threshold: number) => `+${points} at ${threshold}`,
    ranking: "Ranking",
    standings: "Standings so far",
    bot: "bot",
    thinking: "Working out the best play…",
    failed: "The analysis failed:",
  },
  fr: {
    die: (face) => `Dé montrant ${face}`,
    dice: (faces) => `Dés : ${faces}`,
    kept: (faces) => `gardés : ${faces}`,
    box: "Case",
    open: "libre",
    winner: "Vainqueur",
    toGo: (points) => `encore ${points}`,
    bonusRule: (points, threshold) => `+${points} dès ${threshold}`,
    ranking: "Classement",
    standings: "Classement provisoire",
    bot: "robot",
    thinking: "Calcul du meilleur jeu…",
    failed: "L’analyse a échoué :",
  },
});
