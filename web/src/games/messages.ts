import { counted } from "../shell/format";
import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    title: "My games",
    count: (games: number) => counted(games, "game", "games"),
    none: "No games yet. Those that you play here are saved at every roll.",
    whereKept: "Games stay in this browser. Export them to keep a copy, or to move them.",
    import: "Import",
    exportAll: "Export all",
    unreadable: "Damaged",
    unfinished: "Under way",
    finished: "Finished",
    statistics: "Statistics",
    showAll: (games: number) => `Show all ${games}`,
    showFewer: "Show fewer",
    goOnPlaying: "Go on playing",
    goOnWith: (names: string) => `Go on: ${names}`,
    lastDamaged: "The last game is damaged",
    damaged: "Damaged game",
    notSaved: "not saved",
    downloadOne: (name: string) => `Download: ${name}`,
    deleteOne: (name: string) => `Delete: ${name}`,
    sure: "Delete this game for good?",
    delete: "Delete",
    keep: "Keep",
    deleted: "Game deleted.",
    imported: (added: number, known: number) =>
      `${counted(added, "game", "games")} imported${known ? `, ${known} already here` : ""}.`,
    importUnsaved: (games: number) =>
      `The storage is full or blocked: ${counted(games, "game", "games")} could not be saved.`,
    failure: (name: string, reason: string) => `${name} was not imported. ${reason}`,
    addToMyGames: "Add to My games",
    replaced: (n: number) =>
      n === 1
        ? `${n} game replaced its earlier copy in My games.`
        : `${n} games replaced their earlier copies in My games.`,
    outdated: (n: number) =>
      n === 1
        ? `${n} game is further on in My games, which keeps its later copy.`
        : `${n} games are further on in My games, which keeps their later copies.`,
    diverged: "This game went on differently in two places. Which copy should My games keep?",
    copies: { stored: "In this browser", incoming: "In the file" },
    choices: {
      stored: "Keep only the browser’s",
      incoming: "Keep only the file’s",
      both: "Keep both",
    },
    kept: {
      stored: "The browser’s copy is kept.",
      incoming: "The file’s copy is kept.",
      both: "Both copies are kept.",
    },
  },
  fr: {
    title: "Mes parties",
    count: (games) => counted(games, "partie", "parties"),
    none: "Aucune partie pour l’instant. Celles jouées ici sont enregistrées à chaque lancer.",
    whereKept:
      "Les parties restent dans ce navigateur. Exportez-les pour les copier ou les déplacer.",
    import: "Importer",
    exportAll: "Tout exporter",
    unreadable: "Abîmées",
    unfinished: "En cours",
    finished: "Terminées",
    statistics: "Statistiques",
    showAll: (games) => `Voir les ${games}`,
    showFewer: "En voir moins",
    goOnPlaying: "Reprendre la partie",
    goOnWith: (names) => `Reprendre : ${names}`,
    lastDamaged: "La dernière partie est abîmée",
    damaged: "Partie abîmée",
    notSaved: "non enregistrée",
    downloadOne: (name) => `Télécharger : ${name}`,
    deleteOne: (name) => `Supprimer : ${name}`,
    sure: "Supprimer cette partie pour de bon ?",
    delete: "Supprimer",
    keep: "Garder",
    deleted: "Partie supprimée.",
    imported: (added, known) =>
      `${counted(added, "partie importée", "parties importées")}${known ? `, ${known} déjà là` : ""}.`,
    importUnsaved: (games) =>
      `Stockage plein ou bloqué : ${counted(games, "partie non enregistrée", "parties non enregistrées")}.`,
    failure: (name, reason) => `${name} n’a pas été importé. ${reason}`,
    addToMyGames: "Ajouter à Mes parties",
    replaced: (n) =>
      n === 1
        ? `${n} partie a remplacé sa copie plus ancienne dans Mes parties.`
        : `${n} parties ont remplacé leurs copies plus anciennes dans Mes parties.`,
    outdated: (n) =>
      n === 1
        ? `${n} partie est plus avancée dans Mes parties, qui garde sa copie.`
        : `${n} parties sont plus avancées dans Mes parties, qui garde ses copies.`,
    diverged:
      "Cette partie a continué de deux façons différentes. Quelle copie garder dans Mes parties ?",
    copies: { stored: "Dans ce navigateur", incoming: "Dans le fichier" },
    choices: {
      stored: "Ne garder que celle du navigateur",
      incoming: "Ne garder que celle du fichier",
      both: "Garder les deux",
    },
    kept: {
      stored: "La copie du navigateur est gardée.",
      incoming: "La copie du fichier est gardée.",
      both: "Les deux copies sont gardées.",
    },
  },
});
