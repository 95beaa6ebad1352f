import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    navigation: "Main",
    language: "Language",
    noCore: "The game's engine could not start. It needs a browser from 2023 or later.",
  },
  fr: {
    navigation: "Principale",
    language: "Langue",
    noCore:
      "Le moteur du jeu n’a pas pu démarrer. Il lui faut un navigateur de 2023 ou plus récent.",
  },
});
