// The ways in which other people's rules reach the screen. Nothing is stored until the user asks.
import { navigate } from "../shell/router";
import type { RulesCopy } from "./own-rules";

export const openRules = (copies: RulesCopy[]) =>
  navigate(["rules", "file"], { attach: { copies } });

/** Opens the first link to rules in a text, whatever its site. Returns whether there was one. */
export function openRulesLink(text: string): boolean {
  const packed = text.match(/#\/rules\/link\/([\w-]+)/)?.[1];
  if (packed) navigate(["rules", "link", packed]);
  return Boolean(packed);
}
