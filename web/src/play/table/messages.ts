import { messages, tr, trIn } from "../../shell/i18n";

export const text = messages(() => ({
  howToScore: tr("Tap a box, then its score. Or enter the five dice."),
  notYourTurn: (name: string) => tr("It is {0}’s turn. To skip it, tap the name.", name),
  gameIsOver: tr("The game is over. Tap a score to correct it."),
  diceMissing: tr("Enter all five dice, or erase them to write a score."),
  scoresOf: (box: string) => tr("Score in {0}", box),
  chooseStrike: tr("Tap the box to strike."),
  strikeFor: (points: number) => tr("Strike ({0})", points),
  keys: tr(
    "Keys: the arrows and Enter take a box, digits enter dice or a score, X strikes, U undoes, Y redoes.",
  ),

  faces: tr("Faces"),
  addDie: (face: number) => tr("Enter a {0}", face),
  eraseDie: (face: number) => tr("Erase the {0}", face),
  eraseDice: tr("Erase the dice"),
  dieToCome: tr("Die to enter"),
  entered: (faces: string) => (faces ? tr("Dice: {0}.", faces) : tr("No dice.")),

  howToCorrect: tr("Tap a score or a name to change it."),
  ofPlayer: (name: string, what: string) => tr("{0}: {1}", name, what),
  correctBox: (points: number, name: string, box: string) =>
    tr("{0}: correct {1}, {2}", points, name, box),
  correcting: (round: number) => tr("Correcting round {0}", round),
  whatToCorrect: tr("What to correct"),
  ways: {
    score: trIn("what to correct", "Score"),
    dice: trIn("what to correct", "Dice"),
    place: trIn("what to correct", "Move"),
  },
  howToRewrite: (box: string) => tr("{0}: tap the right score.", box),
  howToChange: tr("Tap a wrong die to erase it, then the right face and a box."),
  howToEnter: tr("Enter the five dice, then tap a box."),
  howToMove: tr("Tap the right box, on any card. A filled box swaps with this one."),
  moveTo: (name: string, box: string) => tr("Move to {0}, {1}", name, box),
  swapWith: (points: number, name: string, box: string) =>
    tr("{0}: swap with {1}, {2}", points, name, box),
  eraseTurn: tr("Erase this turn"),

  playersMenu: tr("Add a player, skip or end the game"),
  howToChangePlayer: tr("Tap a name to rename that player, or to have them leave or come back."),
  newName: tr("New player"),
  join: trIn("a new player", "Add"),
  nameOf: (name: string) => tr("Name of {0}", name),
  rename: trIn("a player", "Rename"),
  skip: (name: string) => tr("Skip {0}", name),
  skipForNow: tr("Skip for now"),
  leave: trIn("a player", "Leaves the game"),
  back: trIn("a player", "Comes back"),
  finish: tr("End the game"),
  finishQuestion: tr("End the game now, with the points as they stand?"),
}));
