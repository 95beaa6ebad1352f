// Servers' addresses and games' links, as people type and paste them.
import { pathIn } from "../shell/router";

/** Which game, and what the text says of where it is. */
export interface GameLink {
  id: string;
  /** Absent for a bare id. */
  server?: string;
  /** The view and the round that the link names, if any. */
  path: string[];
}

export const ownSite = () =>
  location.protocol.startsWith("http") ? new URL(".", location.href) : null;

export const isLoopback = ({ hostname }: URL) =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);

/** A number or a name of the local network, for which nobody has a certificate. */
export const isLocal = (url: URL) =>
  isLoopback(url) || /^([\d.]+|[^.]+|.+\.local)$/.test(url.hostname);

function likelyScheme(address: string): string {
  const url = new URL(`http://${address}`);
  if (url.host === location.host) return location.protocol;
  if (isLocal(url) || location.protocol === "http:") return "http:";
  return url.port && location.protocol === "file:" ? "http:" : "https:";
}

/** The folder that a server's page is in. Takes "host:3000" too. Null for what is no address. */
export function parseServer(address: string): URL | null {
  try {
    const url = new URL(address.includes("://") ? address : `${likelyScheme(address)}//${address}`);
    if (!/^https?:$/.test(url.protocol)) return null;
    return new URL(url.origin + url.pathname.replace(/\/*(index\.html)?$/, "/"));
  } catch {
    return null;
  }
}

export const linkTo = (server: URL, id: string) =>
  new URL(`?${new URLSearchParams({ game: id })}`, server).href;

/** Mail and chat put brackets, quotes and punctuation around a link. */
const unwrapped = (word: string) => word.replace(/^[("'“‘]+|[)"'”’.,;:!?…]+$/g, "");

function readLink(word: string): GameLink | null {
  const [address = ""] = word.split("#");
  const [site = "", query] = address.replaceAll("&amp;", "&").split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  const [, root, inRoute] = site.match(/^(.*)\/api\/games\/(\w+)/) ?? [];
  const id = parameters.get("game") ?? inRoute;
  if (id === undefined) return null;
  // A page that was opened from the disk is no server.
  const server = parameters.get("server") ?? (site.startsWith("file:") ? "" : (root ?? site));
  return { id, server: server || undefined, path: pathIn(word) };
}

/** No message that carries a link is longer. */
const LONGEST_TEXT = 4000;

/** The first link to a game in a text, such as a whole message. */
export const findLink = (text: string): GameLink | undefined =>
  text
    .slice(0, LONGEST_TEXT)
    .split(/[\s<>«»]+|\]\(/)
    .flatMap((word) => readLink(unwrapped(word)) ?? [])[0];
