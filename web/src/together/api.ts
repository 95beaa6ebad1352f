// The routes of tables, on the page's own site.
import { language } from "../shell/language";
import { text } from "./messages";

export interface TableState {
  version: number;
  status: "open" | "playing" | "finished";
  commitment: string;
  record: object | null;
  /** The id of the rematch's table. */
  next?: string;
}

export interface Refusal {
  code: string;
  message: string;
}

/** Null where there was no answer, and the same request may work a little later. */
export type Answer<Body> = { body: Body } | { refusal: Refusal } | null;

/** The server answers a request that waits within 15 s. */
const TIMEOUT_MS = { waiting: 25_000, other: 10_000 };

export const isTableId = (id: unknown): id is string => /^[a-z\d]{10}$/.test(String(id));

interface Options {
  body?: object;
  key?: string;
  stop?: AbortSignal;
}

export async function ask<Body>(
  path: string,
  { body, key, stop }: Options = {},
): Promise<Answer<Body>> {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS[path.includes("?") ? "waiting" : "other"]);
  stop?.addEventListener("abort", abort);
  try {
    const reply = await fetch(`api/tables/${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        "Accept-Language": language.get(),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      cache: "no-store",
      signal: request.signal,
    });
    if ([502, 503, 504].includes(reply.status)) return null;
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    const json = isJson ? await reply.json() : null;
    if (reply.ok && json) return { body: json };
    return { refusal: json?.error ?? { code: "no-server", message: text().noTables } };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}
