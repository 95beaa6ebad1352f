import { messages } from "./i18n";

export const text = messages({
  en: {
    full: "Not saved: the browser’s storage is full.",
    blocked: "Not saved: the browser blocks storage.",
    deletedOnIos:
      "This device deletes a site’s games after a week without a visit. To keep yours, tap the browser’s Share button, then Add to Home Screen. That app starts empty, so export your games here first, and import them there.",
    deletedBySafari:
      "Safari deletes a site’s games after a week without a visit. Export those that you want to keep.",
  },
  fr: {
    full: "Rien n’est enregistré : le stockage du navigateur est plein.",
    blocked: "Rien n’est enregistré : le navigateur bloque le stockage.",
    deletedOnIos:
      "Cet appareil efface les parties d’un site après une semaine sans visite. Pour garder les vôtres, touchez le bouton Partager du navigateur, puis « Sur l’écran d’accueil ». Cette application démarre vide : exportez d’abord vos parties ici, puis importez-les là-bas.",
    deletedBySafari:
      "Safari efface les parties d’un site après une semaine sans visite. Exportez celles que vous voulez garder.",
  },
});
