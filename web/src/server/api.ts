// The record server's client. The server is the one that the user names, else the page's own site.
import { fromBase64 } from "../core/base64";
import { fileFromBlob, type RecordFile } from "../record/file";
import { language } from "../shell/i18n";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";
import { text } from "./messages";

const TIMEOUT_MS = 20_000;

const remembered = slot("localStorage", "yams.server");

/** What the user typed as the server's address. Empty for the page's own site. */
export const namedServer = createStore(remembered.read() ?? "");
namedServer.subscribe((address) => remembered.write(address || null));

/** Why a request failed. It is put into words when shown, in the language of that moment. */
export class ServerFailure extends Error {
  constructor(
    readonly describe: () => string,
    /** Whether naming another server may help. */
    readonly blamesAddress = false,
  ) {
    super(describe());
  }
}

const ownSite = () => (location.protocol.startsWith("http") ? new URL(".", location.href) : null);

/** Takes "host:3000" as well as a whole address. */
function parseServer(address: string): URL {
  const scheme = location.protocol === "https:" ? "https" : "http";
  try {
    const url = new URL(address.includes("://") ? address : `${scheme}://${address}`);
    if (!/^https?:$/.test(url.protocol)) throw new TypeError(url.protocol);
    return new URL(url.pathname.replace(/\/*(index\.html)?$/, "/"), url.origin);
  } catch {
    throw new ServerFailure(() => text().badAddress(address), true);
  }
}

function chosenServer(): URL {
  const address = namedServer.get().trim();
  const server = address ? parseServer(address) : ownSite();
  if (!server) throw new ServerFailure(() => text().noServer, true);
  return server;
}

/** Whether the page comes from `yams serve`, whose policy lets it reach no other site. */
async function isConfined(): Promise<boolean> {
  const site = ownSite();
  const reply = site && (await fetch(site, { method: "HEAD" }).catch(() => null));
  return /connect-src 'self'(;|$)/.test(reply?.headers.get("Content-Security-Policy") ?? "");
}

async function silence(server: URL): Promise<ServerFailure> {
  const blocked = server.origin !== location.origin && (await isConfined());
  return new ServerFailure(() => (blocked ? text().confined : text().down(server.host)), true);
}

/** For a reply that does not come from a record server. */
function stranger(server: URL): ServerFailure {
  const own = server.href === ownSite()?.href;
  return new ServerFailure(() => (own ? text().noServer : text().notAServer(server.href)), true);
}

async function refusal(server: URL, reply: Response): Promise<ServerFailure> {
  const error = (await reply.json().catch(() => null))?.error;
  if (error?.code === "unknown-game") return new ServerFailure(() => text().unknownId(server.host));
  if (typeof error?.message === "string") {
    return new ServerFailure(() => text().refused(error.message));
  }
  // A proxy answers so when the server behind it is down.
  return [502, 503, 504].includes(reply.status) ? silence(server) : stranger(server);
}

/** The body of the server's reply. Throws a ServerFailure. */
async function ask(server: URL, path: string, request: RequestInit = {}): Promise<Blob> {
  const unanswered = async () => Promise.reject(await silence(server));
  const reply = await fetch(new URL(path, server), {
    ...request,
    headers: { "Accept-Language": language.get() },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unanswered);
  if (!reply.ok) throw await refusal(server, reply);
  // Some static hosts answer every address with the page.
  if (reply.headers.get("Content-Type")?.startsWith("text/html")) throw stranger(server);
  return reply.blob().catch(unanswered);
}

/** `reference` is an id, or a link as Share gives it. */
export async function fetchGame(reference: string): Promise<RecordFile> {
  const [, site, linked] = reference.trim().match(/^(https?:[^?]*)\?game=(\w*)/) ?? [];
  const id = (linked ?? reference).trim().toLowerCase();
  if (!/^[a-z0-9]+$/.test(id)) throw new ServerFailure(() => text().badId);
  const server = site ? parseServer(site) : chosenServer();
  return { ...(await fileFromBlob(id, await ask(server, `api/games/${id}`))), id };
}

/** Deposits the record, byte for byte, and returns its id and its link. */
export async function uploadGame(file: RecordFile): Promise<{ id: string; link: string }> {
  const server = chosenServer();
  const body = await ask(server, "api/games", { method: "POST", body: fromBase64(file.base64) });
  const id = (await new Response(body).json().catch(() => null))?.id;
  if (typeof id !== "string") throw stranger(server);
  return { id, link: new URL(`?${new URLSearchParams({ game: id })}`, server).href };
}

/** For `catch`: lets anything but a ServerFailure through. */
export function asFailure(error: unknown): ServerFailure {
  if (error instanceof ServerFailure) return error;
  throw error;
}
