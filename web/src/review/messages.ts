import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    luckAndSkill: "Luck against skill",
    explanation:
      "Start is the score to expect from perfect play. Luck adds up what each roll did to it, and Lost what each decision gave up.",
    start: "Start",
    luck: "Luck",
    lost: "Lost",
    total: "Total",
    expected: "To expect",
    luckiest: "Luckiest turn",
    unluckiest: "Unluckiest turn",
    costliestTurn: "Costliest turn",
    costliest: "The costliest decisions",
    flawless: "Every decision was the best one.",
    chances: "Chance to win",
    everyDecision: "Every decision",
    round: (round: number) => `Round ${round}`,
    moment: (round: number, roll: number | null) => `Round ${round}${roll ? `, roll ${roll}` : ""}`,
    played: "Played",
    best: "Best",
    tryAgain: "Try again",
    question: (rerolls: number) =>
      rerolls > 0
        ? `${rerolls === 1 ? "One roll" : "Two rolls"} left. Pick the dice to keep, or take a box.`
        : "Which box would you take?",
    upper: (points: number) => `Points in the upper boxes: ${points}.`,
    keepDie: (face: number) => `Keep this ${face}`,
    roll: (dice: number) =>
      dice === 0 ? "Nothing to roll" : dice === 1 ? "Roll 1 die" : `Roll ${dice} dice`,
    openBoxes: "Open boxes",
    close: "Show the answer",
    done: "Done",
  },
  fr: {
    luckAndSkill: "Chance et talent",
    explanation:
      "Le départ est le score à attendre d’un jeu parfait. La chance cumule l’effet de chaque lancer, et les points perdus le coût de chaque décision.",
    start: "Départ",
    luck: "Chance",
    lost: "Perdus",
    total: "Total",
    expected: "À attendre",
    luckiest: "Meilleurs dés",
    unluckiest: "Pires dés",
    costliestTurn: "Tour le plus coûteux",
    costliest: "Les décisions les plus coûteuses",
    flawless: "Chaque décision était la meilleure.",
    chances: "Chances de gagner",
    everyDecision: "Toutes les décisions",
    round: (round) => `Tour ${round}`,
    moment: (round, roll) => `Tour ${round}${roll ? `, lancer ${roll}` : ""}`,
    played: "Joué",
    best: "Le mieux",
    tryAgain: "Réessayer",
    question: (rerolls) =>
      rerolls > 0
        ? `Il reste ${rerolls === 1 ? "un lancer" : "deux lancers"}. Choisissez les dés à garder, ou prenez une case.`
        : "Quelle case prendriez-vous ?",
    upper: (points) => `Points dans les cases du haut : ${points}.`,
    keepDie: (face) => `Garder ce ${face}`,
    roll: (dice) =>
      dice === 0 ? "Rien à relancer" : dice === 1 ? "Relancer 1 dé" : `Relancer ${dice} dés`,
    openBoxes: "Cases libres",
    close: "Voir la réponse",
    done: "Terminé",
  },
});
