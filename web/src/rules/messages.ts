import { messages, plural, tr } from "../shell/i18n";

export const text = messages(() => ({
  title: tr("Our rules"),
  ofThisGame: tr("Rules of this game"),
  kept: (sets: number) =>
    plural("{0} rule set is in Our rules.", "{0} rule sets are in Our rules.", sets),
}));
