import { messages } from "../shell/i18n";

export const text = messages({
  en: {
    idLabel: "Game id or link",
    load: "Load",
    loading: "Fetching the game…",
    server: "Server",
    serverLabel: "Server’s address",
    serverHelp: "Where “yams serve” runs, if that is not this site. A link needs none.",
    share: "Share",
    sharing: "Sending the game…",
    retry: "Send again",
    link: "Anyone with this link can see the game",
    id: "Game id:",
    copy: "Copy",
    copied: "Link copied.",
    copyByHand: "The link is selected: copy it from there.",
    badId: "A game id is ten letters and digits, such as k3x9a7qm2d.",
    badAddress: (address: string) => `“${address}” is not a web address.`,
    noServer: "This page has no record server behind it. Enter the address of one.",
    notAServer: (address: string) => `There is no record server at ${address}.`,
    down: (host: string) =>
      `The server at ${host} does not answer. It may be down, or you offline.`,
    confined: "The browser blocked the request: this site lets the page use its own server only.",
    insecure: (host: string) =>
      `The browser blocked the request: a page on HTTPS may not reach ${host}, which is on plain HTTP.`,
    withheld: (host: string) =>
      `The browser blocked the reply from ${host}. It is not a record server, or it does not let other sites use it.`,
    downOrBlocked: (host: string) =>
      `The page cannot reach ${host}. Either the browser blocked it from your own machine, or no server runs there.`,
    openThere: "Open the game on its server",
    unknownId: (host: string) => `No game has this id on ${host}. Check it for a typo.`,
    refused: (reason: string) => `The server refused: ${reason}`,
  },
  fr: {
    idLabel: "Identifiant ou lien",
    load: "Charger",
    loading: "Chargement de la partie…",
    server: "Serveur",
    serverLabel: "Adresse du serveur",
    serverHelp: "Là où tourne « yams serve », si ce n’est pas ce site. Inutile pour un lien.",
    share: "Partager",
    sharing: "Envoi de la partie…",
    retry: "Renvoyer",
    link: "Toute personne qui a ce lien peut voir la partie",
    id: "Identifiant :",
    copy: "Copier",
    copied: "Lien copié.",
    copyByHand: "Le lien est sélectionné : il reste à le copier.",
    badId: "Un identifiant compte dix lettres et chiffres, comme k3x9a7qm2d.",
    badAddress: (address) => `« ${address} » n’est pas une adresse web.`,
    noServer: "Aucun serveur de parties n’accompagne cette page. Indiquez l’adresse d’un serveur.",
    notAServer: (address) => `Il n’y a pas de serveur de parties à l’adresse ${address}.`,
    down: (host) => `Le serveur ${host} ne répond pas. Il est arrêté, ou vous êtes hors ligne.`,
    confined: "Le navigateur a bloqué la requête : ce site limite la page à son propre serveur.",
    insecure: (host) =>
      `Le navigateur a bloqué la requête : une page en HTTPS ne peut pas joindre ${host}, qui est en HTTP simple.`,
    withheld: (host) =>
      `Le navigateur a bloqué la réponse de ${host}. Ce n’est pas un serveur de parties, ou il refuse les autres sites.`,
    downOrBlocked: (host) =>
      `La page ne peut pas joindre ${host}. Soit le navigateur lui bloque l’accès à votre machine, soit aucun serveur n’y tourne.`,
    openThere: "Ouvrir la partie sur son serveur",
    unknownId: (host) => `Aucune partie ne porte cet identifiant sur ${host}. Vérifiez la saisie.`,
    refused: (reason) => `Le serveur a refusé : ${reason}`,
  },
});
