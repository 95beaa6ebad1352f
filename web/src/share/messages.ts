import { messages, tr } from "../shell/i18n";

export const text = messages(() => ({
  link: tr("This link holds the whole game. Nothing is uploaded."),
  reach: {
    device: tr(
      "The page runs from this device, so its link opens here only. Others can paste it into their own copy of the page, or you can send them the picture.",
    ),
    network: tr(
      "The page runs on your local network, so its link opens on that network only. To those elsewhere, send the picture.",
    ),
  },
  long: (length: string) =>
    tr("The link has {0} characters, and some chats cut one so long.", length),
  sendLink: tr("Send the link"),
  sendPicture: tr("Send the picture"),
  downloadPicture: tr("Download the picture"),
  sheetRefused: tr("The device would not share it. Copy or download it instead."),
  asText: tr("The result as text"),
  line: (rank: number, name: string, total: string) => tr("{0}. {1}: {2}", rank, name, total),
  invalid: tr("Invalid record: these scores are recomputed from the dice."),
  store: tr("Store on a server"),
  storeHelp: tr("It uploads the game, for a short link and an id."),
  sending: tr("Sending the game…"),
  retry: tr("Send again"),
  shortLink: tr("Anyone with this short link can see the game"),
  id: tr("Game id:"),
  unopened: tr("This link does not open"),
  failures: {
    damaged: tr("The link is cut off or damaged. Ask for it again, and copy the whole of it."),
    newer: tr(
      "The link comes from a later release of this page. Reload the page, or open the link on the site that made it.",
    ),
  },
}));
