import type { Direction } from "@wasm/g2048";
import { counted } from "../shell/format";
import { messages } from "../shell/i18n";

const ENGLISH = { left: "Left", right: "Right", up: "Up", down: "Down" };
const FRENCH = { left: "Gauche", right: "Droite", up: "Haut", down: "Bas" };

export const text = messages({
  en: {
    directions: ENGLISH,
    board: (size: number) => `Board, ${size} by ${size}`,
    score: "Score",
    best: "Best",
    moves: (count: number) => counted(count, "move", "moves"),
    invitation: "Swipe or use the arrow keys. Join equal tiles to make 2048.",

    slide: "Slide the tiles",
    undo: "Undo",
    hint: "Hint",
    autoplay: "Autoplay",
    stop: "Stop",
    newGame: "New game",
    previous: "Back to the previous game",
    size: "Size of the board",
    smaller: "Smaller board",
    larger: "Larger board",

    hintIs: (direction: Direction) => `Hint: ${ENGLISH[direction].toLowerCase()}.`,
    noHint: (cause: string) => `The computer could not think of a move (${cause}).`,
    autoplaying: "The computer is playing. Any key stops it.",
    stopped: "Autoplay has stopped.",
    blocked: "No tile can move that way.",
    undone: "Move undone.",
    nothingToUndo: "There is no move to undo.",
    merged: (values: number[]) => `Merged: ${values.join(", ")}.`,
    appeared: (value: number, row: number, column: number) =>
      `New ${value} in row ${row}, column ${column}.`,
    scoreIs: (score: number) => `Score: ${score}.`,
    row: (row: number, cells: (number | string)[]) => `Row ${row}: ${cells.join(", ")}.`,
    empty: "empty",

    howToPlay: "How to play",
    rules:
      "Each move slides all the tiles one way, and brings a new one. Two equal tiles that meet become their sum, which is added to your score. Make 2048 to win, then go on for as long as you can.",
    keys: [
      { keys: ["←↑↓→", "WASD", "ZQSD", "HJKL"], effect: "Slide" },
      { keys: ["U", "Ctrl+Z"], effect: "Undo" },
      { keys: ["I"], effect: "Hint" },
      { keys: ["P"], effect: "Autoplay" },
      { keys: ["N"], effect: "New game" },
      { keys: ["B"], effect: "Previous game" },
      { keys: ["+", "−"], effect: "Size" },
      { keys: ["R"], effect: "Tell a screen reader the board" },
    ],

    savedGame: "Your game",
    aboutSaves:
      "Every move is saved in this browser. Each size has its own game and its own best score. A game that you load is replayed from its first move, so its score is verified.",
    download: "Download it",
    load: "Load a game",
    loaded: "Game loaded.",
    notLoaded: "This file was not loaded.",
    inConsole: "In a terminal,",
    readsOne: "reads such a file, and",
    writesOne: "writes one.",
    notSaved:
      "This browser’s storage is blocked or full, so your game is not saved. Download it before you leave.",
    downloadDamaged: "Download the damaged file",
    close: "Close",
  },
  fr: {
    directions: FRENCH,
    board: (size) => `Grille de ${size} sur ${size}`,
    score: "Score",
    best: "Record",
    moves: (count) => counted(count, "coup", "coups"),
    invitation: "Du doigt ou avec les flèches, réunissez les tuiles égales jusqu’à 2048.",

    slide: "Faire glisser les tuiles",
    undo: "Annuler",
    hint: "Conseil",
    autoplay: "Auto",
    stop: "Arrêter",
    newGame: "Nouvelle partie",
    previous: "Revenir à la partie précédente",
    size: "Taille de la grille",
    smaller: "Grille plus petite",
    larger: "Grille plus grande",

    hintIs: (direction) => `Conseil : ${FRENCH[direction].toLowerCase()}.`,
    noHint: (cause) => `L’ordinateur n’a pas pu chercher de coup (${cause}).`,
    autoplaying: "L’ordinateur joue. Une touche l’arrête.",
    stopped: "L’ordinateur s’est arrêté.",
    blocked: "Aucune tuile ne peut glisser dans ce sens.",
    undone: "Coup annulé.",
    nothingToUndo: "Il n’y a aucun coup à annuler.",
    merged: (values) => `Fusion : ${values.join(", ")}.`,
    appeared: (value, row, column) => `Nouveau ${value} ligne ${row}, colonne ${column}.`,
    scoreIs: (score) => `Score : ${score}.`,
    row: (row, cells) => `Ligne ${row} : ${cells.join(", ")}.`,
    empty: "vide",

    howToPlay: "Comment jouer",
    rules:
      "Chaque coup fait glisser toutes les tuiles du même côté, et en amène une nouvelle. Deux tuiles égales qui se rencontrent fusionnent, et leur somme s’ajoute au score. Atteignez 2048 pour gagner, puis tenez le plus longtemps possible.",
    keys: [
      { keys: ["←↑↓→", "ZQSD", "WASD", "HJKL"], effect: "Glisser" },
      { keys: ["U", "Ctrl+Z"], effect: "Annuler" },
      { keys: ["C"], effect: "Conseil" },
      { keys: ["P"], effect: "Jeu automatique" },
      { keys: ["N"], effect: "Nouvelle partie" },
      { keys: ["B"], effect: "Partie précédente" },
      { keys: ["+", "−"], effect: "Taille" },
      { keys: ["R"], effect: "Dire la grille au lecteur d’écran" },
    ],

    savedGame: "Votre partie",
    aboutSaves:
      "Chaque coup est enregistré dans ce navigateur. Chaque taille a sa partie et son record. Une partie chargée est rejouée depuis son premier coup : son score est donc vérifié.",
    download: "La télécharger",
    load: "Charger une partie",
    loaded: "Partie chargée.",
    notLoaded: "Ce fichier n’a pas été chargé.",
    inConsole: "Dans un terminal,",
    readsOne: "lit un tel fichier, et",
    writesOne: "en écrit un.",
    notSaved:
      "Le stockage de ce navigateur est bloqué ou plein : votre partie n’est pas enregistrée. Téléchargez-la avant de partir.",
    downloadDamaged: "Télécharger le fichier abîmé",
    close: "Fermer",
  },
});
