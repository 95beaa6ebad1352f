import { messages, tr } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("Five dice, and the whole story of your game"),
  lead: tr("Play Yam’s, have every score checked, and see what was luck and what was skill."),
  open: tr("Open a game"),
  openAnother: tr("Open another game"),
  choose: tr("Choose a file"),
  example: tr("See an example"),
  drop: tr(
    "Or drop a record here, or paste it or its link. Several at once give a table of verdicts.",
  ),
  stays: tr("It is checked in your browser, and goes nowhere."),
  paste: tr("Paste a record’s text"),
  pasteLabel: tr("The record, in JSON"),
  openPasted: tr("Open"),
  missing: tr(
    "This address does not carry the files that it showed. Open them again here. To send a game to someone, use Share.",
  ),
  to2048: tr("Go to 2048"),
  play: tr("Play"),
  together: tr("Play together"),
  train: tr("Daily game and drills"),
  ways: [
    tr("With friends on one screen, or against four levels of bot"),
    tr("With real dice: the page keeps the score"),
    tr("Under the rules of Yam’s, Yahtzee, Yatzy, or your family’s"),
  ],
}));
