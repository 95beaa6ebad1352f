import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    title: "Five dice, and the whole story of your game",
    lead: "Play Yam’s, have every score checked, and see what was luck and what was skill.",
    open: "Open a game",
    openAnother: "Open another game",
    choose: "Choose a file",
    example: "See an example",
    drop: "Or drop a record here, or paste it or its link. Several at once give statistics.",
    stays: "It is checked in your browser, and goes nowhere.",
    paste: "Paste a record’s text",
    pasteLabel: "The record, in JSON",
    openPasted: "Open",
    missing:
      "This address does not carry the files that it showed. Open them again here. To send a game to someone, use Share.",
    to2048: "Go to 2048",
    play: "Play",
    ways: [
      "With friends on one screen, or against four levels of bot",
      "With real dice: the page keeps the score",
      "Under the rules of Yam’s, Yahtzee or Yatzy",
    ],
  },
  fr: {
    title: "Cinq dés, et toute l’histoire de votre partie",
    lead: "Jouez au Yam’s, faites vérifier chaque score, et faites la part de la chance et du talent.",
    open: "Ouvrir une partie",
    openAnother: "Ouvrir une autre partie",
    choose: "Choisir un fichier",
    example: "Voir un exemple",
    drop: "Ou déposez un fichier ici, ou collez un lien. Plusieurs fichiers donnent des statistiques.",
    stays: "Il est vérifié dans votre navigateur, sans être envoyé.",
    paste: "Coller le texte d’une partie",
    pasteLabel: "La partie, en JSON",
    openPasted: "Ouvrir",
    missing:
      "Cette adresse ne contient pas les fichiers qu’elle affichait. Rouvrez-les ici. Pour envoyer une partie, utilisez Partager.",
    to2048: "Aller au 2048",
    play: "Jouer",
    ways: [
      "Entre amis sur un même écran, ou contre quatre niveaux de robot",
      "Avec de vrais dés : la page tient les scores",
      "Selon les règles du Yam’s, du Yahtzee ou du Yatzy",
    ],
  },
});
