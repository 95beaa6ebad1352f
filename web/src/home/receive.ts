// What becomes of the files and the text that the page is handed.

import { mayBeRecord } from "../record/file";
import { incoming, openGameLink, openRecord } from "../record/opened";
import { readFiles, type Unread } from "../record/read-files";
import { openRules, openRulesLink } from "../rules/open";
import { lookup, openById } from "../server/by-id";
import { findLink } from "../server/links";
import { route } from "../shell/router";
import { useDropAndPaste } from "../shell/use-drop";
import { openBatch } from "../stats/batch";

// Files that are still being read are dropped once the user has moved on.
route.subscribe(() => incoming.set(null));

const isLink = (text: string) => !mayBeRecord(text) && findLink(text) !== undefined;

const isId = (text: string) => /^\s*[a-z\d]{10}\s*$/i.test(text);

function openTableLink(text: string): boolean {
  const [link] = text.slice(0, 4000).match(/https?:\/\/[^\s<>"]+#\/table\/[\w/-]+/) ?? [];
  if (link) location.assign(link);
  return link !== undefined;
}

/** Returns whether the text has a link that holds a game or rules, or that leads to a table. */
const openPacked = (text: string) =>
  openGameLink(text) || openRulesLink(text) || openTableLink(text);

/** A record or rules, or the link or id of one. */
export function openText(text: string, take: (files: File[]) => void) {
  if (!mayBeRecord(text) && openPacked(text)) return;
  if (isLink(text) || isId(text)) openById(text);
  else take([new File([text], "")]);
}

/** One game goes to the viewer, and several to the statistics. Returns what is left to report. */
export async function openFiles(picked: File[]): Promise<Partial<Unread>> {
  lookup.set(null);
  incoming.set(picked);
  const batch = await readFiles(picked);
  // Files that were picked since come first, even if these took longer to read.
  if (incoming.get() !== picked) return {};
  incoming.set(null);
  const { files, rules = [], exports = [], ...unread } = batch;
  const others = exports.flatMap(Object.values).filter((value) => typeof value === "object");
  if (!files[0] && rules[0]) openRules(rules);
  if (!files[0]) return unread;
  if ([...files, ...rules, ...others, ...Object.values(unread).flat()].length === 1)
    openRecord(files[0]);
  else openBatch(batch);
  return {};
}

/** Takes what is dropped or pasted anywhere on the page. Returns whether files hover over it. */
export function useHandedOver(take: (files: File[]) => void, wary: boolean): boolean {
  return useDropAndPaste({
    takeFiles: take,
    takeText(text) {
      if (wary && !mayBeRecord(text) && !isLink(text)) return openPacked(text);
      openText(text, take);
      return true;
    },
  });
}
