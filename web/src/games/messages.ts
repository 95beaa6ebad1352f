import { messages, plural, tr } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("My games"),
  count: (games: number) => plural("{0} game", "{0} games", games),
  none: tr("No games yet. Those that you play here are saved at every roll."),
  whereKept: tr("Games stay in this browser. Export them to keep a copy, or to move them."),
  import: tr("Import"),
  exportAll: tr("Export all"),
  unreadable: tr("Damaged"),
  unfinished: tr("Under way"),
  finished: tr("Finished"),
  showAll: (games: number) => tr("Show all {0}", games),
  showFewer: tr("Show fewer"),
  goOnPlaying: tr("Go on playing"),
  goOnWith: (names: string) => tr("Go on: {0}", names),
  lastDamaged: tr("The last game is damaged"),
  damaged: tr("Damaged game"),
  notSaved: tr("not saved"),
  downloadOne: (name: string) => tr("Download: {0}", name),
  deleteOne: (name: string) => tr("Delete: {0}", name),
  sure: tr("Delete this game for good?"),
  delete: tr("Delete"),
  keep: tr("Keep"),
  deleted: tr("Game deleted."),
  imported: (added: number, known: number) =>
    known
      ? plural(
          "{0} game imported, {1} already here.",
          "{0} games imported, {1} already here.",
          added,
          known,
        )
      : plural("{0} game imported.", "{0} games imported.", added),
  importUnsaved: (games: number) =>
    plural(
      "The storage is full or blocked: {0} game could not be saved.",
      "The storage is full or blocked: {0} games could not be saved.",
      games,
    ),
  failure: (name: string, reason: string) => tr("{0} was not imported. {1}", name, reason),
  addToMyGames: tr("Add to My games"),
  replaced: (n: number) =>
    plural(
      "{0} game replaced its earlier copy in My games.",
      "{0} games replaced their earlier copies in My games.",
      n,
    ),
  outdated: (n: number) =>
    plural(
      "{0} game is further on in My games, which keeps its later copy.",
      "{0} games are further on in My games, which keeps their later copies.",
      n,
    ),
  diverged: tr("This game went on differently in two places. Which copy should My games keep?"),
  copies: { stored: tr("In this browser"), incoming: tr("In the file") },
  choices: {
    stored: tr("Keep only the browser’s"),
    incoming: tr("Keep only the file’s"),
    both: tr("Keep both"),
  },
  kept: {
    stored: tr("The browser’s copy is kept."),
    incoming: tr("The file’s copy is kept."),
    both: tr("Both copies are kept."),
  },
}));
