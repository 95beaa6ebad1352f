import { messages, tr } from "../shell/i18n";

export const text = messages(() => ({
  idLabel: tr("Game id or link"),
  load: tr("Load"),
  loading: tr("Fetching the game…"),
  server: tr("Server"),
  serverLabel: tr("Server’s address"),
  serverHelp: tr("Where “yams serve” runs, if that is not this site. A link needs none."),
  share: tr("Share"),
  badId: tr("A game id is ten letters and digits, such as k3x9a7qm2d."),
  badAddress: (address: string) => tr("“{0}” is not a web address.", address),
  noServer: tr("This page has no record server behind it. Enter the address of one."),
  notAServer: (address: string) => tr("There is no record server at {0}.", address),
  down: (host: string) =>
    tr("The server at {0} does not answer. It may be down, or you offline.", host),
  confined: tr("The browser blocked the request: this site lets the page use its own server only."),
  insecure: (host: string) =>
    tr(
      "The browser blocked the request: a page on HTTPS may not reach {0}, which is on plain HTTP.",
      host,
    ),
  withheld: (host: string) =>
    tr(
      "The browser blocked the reply from {0}. It is not a record server, or it does not let other sites use it.",
      host,
    ),
  downOrBlocked: (host: string) =>
    tr(
      "The page cannot reach {0}. Either the browser blocked it from your own machine, or no server runs there.",
      host,
    ),
  openThere: tr("Open the game on its server"),
  unknownId: (host: string) => tr("No game has this id on {0}. Check it for a typo.", host),
  refused: (reason: string) => tr("The server refused: {0}", reason),
}));
