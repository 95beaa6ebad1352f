import { messages, tr } from "../shell/i18n";

export const text = messages(() => ({
  score: tr("Your score"),
  expert: tr("The expert’s"),
  lost: tr("Points lost"),
  streak: tr("Days in a row"),
  share: tr("To share. It gives away no die."),
}));
