import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    navigation: "Main",
    language: "Language",
    noCore: (safari: string, chrome: string, firefox: string) =>
      `The game’s engine could not start. It needs Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} or a later one.`,
  },
  fr: {
    navigation: "Principale",
    language: "Langue",
    noCore: (safari, chrome, firefox) =>
      `Le moteur du jeu n’a pas pu démarrer. Il lui faut Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} ou une version plus récente.`,
  },
});
