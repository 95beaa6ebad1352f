// The record server's client. A link names its own server. For a bare id and for sharing, it is
// the one that the user names, else the page's own site.
import { fromBase64 } from "../core/base64";
import { fileFromBlob, type RecordFile } from "../record/file";
import { language } from "../shell/language";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";
import { asFailure, down, noReply, noServer, notAServer, refusal, ServerFailure } from "./failure";
import { type GameLink, linkTo, ownSite, parseServer } from "./links";
import { text } from "./messages";

const TIMEOUT_MS = 20_000;

const remembered = slot("localStorage", "yams.server");

/** What the user typed as the server's address. Empty for the page's own site. */
export const namedServer = createStore(remembered.read() ?? "");
namedServer.subscribe((address) => remembered.write(address || null));

function serverAt(address: string): URL {
  const server = address ? parseServer(address) : ownSite();
  if (server) return server;
  throw address ? new ServerFailure(() => text().badAddress(address), "address") : noServer();
}

const chosenServer = () => serverAt(namedServer.get().trim());

/** The body of the server's reply. Throws a ServerFailure. */
async function ask(server: URL, path: string, request: RequestInit = {}): Promise<Blob> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const headers = { "Accept-Language": language.get() };
  const reply = await fetch(new URL(path, server), { ...request, headers, signal }).catch(
    async () => Promise.reject(signal.aborted ? down(server) : await noReply(server)),
  );
  if (!reply.ok) throw await refusal(server, reply);
  // Some static hosts answer every address with the page.
  if (reply.headers.get("Content-Type")?.startsWith("text/html")) throw notAServer(server);
  return reply.blob().catch(() => Promise.reject(down(server)));
}

async function fetchFrom(server: URL, id: string): Promise<RecordFile> {
  const body = await ask(server, `api/games/${id}`).catch(asFailure);
  if (body instanceof Blob) {
    return { ...(await fileFromBlob(id, body)), shared: { id, server: server.href } };
  }
  if (body.cause === "blocked") body.link = linkTo(server, id);
  throw body;
}

export async function fetchGame(link: GameLink): Promise<RecordFile> {
  const id = link.id.trim().toLowerCase();
  if (!/^[a-z0-9]+$/.test(id)) throw new ServerFailure(() => text().badId);
  if (!link.server) return fetchFrom(chosenServer(), id);
  const server = serverAt(link.server);
  return fetchFrom(server, id).catch((failure: ServerFailure) => {
    // A static host has no games: its links mean the server that was named on it.
    if (failure.cause === "no-server" && namedServer.get().trim())
      return fetchFrom(chosenServer(), id);
    throw failure;
  });
}

/** Deposits the record, byte for byte, unless it came from a server. Returns its id and its link. */
export async function shareGame(file: RecordFile): Promise<{ id: string; link: string }> {
  const { shared } = file;
  if (shared) return { id: shared.id, link: linkTo(serverAt(shared.server), shared.id) };
  const server = chosenServer();
  const body = await ask(server, "api/games", { method: "POST", body: fromBase64(file.base64) });
  const id = (await new Response(body).json().catch(() => null))?.id;
  if (typeof id !== "string") throw notAServer(server);
  return { id, link: linkTo(server, id) };
}

/** Opens a table under a preset's id, or a file of rules. */
export async function openTableOnServer(rules: string | object) {
  const server = chosenServer();
  const body = await ask(server, "api/tables", { method: "POST", body: JSON.stringify({ rules }) });
  const id = (await new Response(body).json().catch(() => null))?.id;
  if (typeof id !== "string") throw notAServer(server);
  return { id, server };
}
