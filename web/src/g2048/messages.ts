import { messages, plural, tr, trIn } from "../shell/i18n";

export const text = messages(() => ({
  directions: { left: tr("Left"), right: tr("Right"), up: tr("Up"), down: tr("Down") },
  board: (size: number) => tr("Board, {0} by {0}", size),
  score: tr("Score"),
  best: tr("Best"),
  moves: (n: number) => plural("{0} move", "{0} moves", n),
  invitation: tr("Swipe or use the arrow keys. Join equal tiles to make 2048."),

  slide: tr("Slide the tiles"),
  undo: tr("Undo"),
  hint: tr("Hint"),
  autoplay: trIn("narrow button", "Autoplay"),
  stop: tr("Stop"),
  newGame: tr("New game"),
  previous: tr("Back to the previous game"),
  size: tr("Size of the board"),
  smaller: tr("Smaller board"),
  larger: tr("Larger board"),

  hints: {
    left: tr("Hint: left."),
    right: tr("Hint: right."),
    up: tr("Hint: up."),
    down: tr("Hint: down."),
  },
  noHint: (cause: string) => tr("The computer could not think of a move ({0}).", cause),
  autoplaying: tr("The computer is playing. Any key stops it."),
  stopped: tr("Autoplay has stopped."),
  blocked: tr("No tile can move that way."),
  undone: tr("Move undone."),
  nothingToUndo: tr("There is no move to undo."),
  merged: (values: string) => tr("Merged: {0}.", values),
  appeared: (value: number, row: number, column: number) =>
    tr("New {0} in row {1}, column {2}.", value, row, column),
  scoreIs: (score: number) => tr("Score: {0}.", score),
  row: (row: number, cells: string) => tr("Row {0}: {1}.", row, cells),
  empty: tr("empty"),

  howToPlay: tr("How to play"),
  rules: tr(
    "Each move slides all the tiles one way, and brings a new one. Two equal tiles that meet become their sum, which is added to your score. Make 2048 to win, then go on for as long as you can.",
  ),
  slideKeys: tr("WASD ZQSD HJKL"),
  hintKey: tr("I"),
  keyEffects: {
    slide: tr("Slide"),
    autoplay: tr("Autoplay"),
    previous: tr("Previous game"),
    size: tr("Size"),
    read: tr("Tell a screen reader the board"),
  },

  history: tr("History"),
  aboutHistory: tr(
    "A game comes here when another replaces it. The ten latest are kept, and the best of each size.",
  ),
  points: (n: number) => plural("{0} point", "{0} points", n),
  largestTile: (tile: number) => tr("Largest tile: {0}", tile),
  finished: tr("finished"),
  resume: tr("Resume"),
  view: trIn("verb", "View"),
  resumed: tr("Back to that game."),

  savedGame: tr("Your game"),
  aboutSaves: tr(
    "Every move is saved in this browser. Each size has its own game and its own best score. A game that you load is replayed from its first move, so its score is verified.",
  ),
  download: tr("Download it"),
  load: tr("Load a game"),
  loaded: tr("Game loaded."),
  notLoaded: tr("This file was not loaded."),
  inConsole: tr("In a terminal, these commands read and write such a file:"),
  newerSaves: tr("This game is not saved: your saves come from a newer version of this page."),
  downloadGame: tr("Download"),
  downloadDamaged: tr("Download the damaged file"),
  close: tr("Close"),
}));
