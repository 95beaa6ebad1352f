// A client of the routes of tables, and a stand-in server that lies.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { send } from "./server.mjs";

export const newNonce = () => randomBytes(16).toString("hex");

export const post = (server, path, body, key, more) =>
  server.send(`/api/tables${path}`, {
    method: "POST",
    body: JSON.stringify(body),
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    ...more,
  });

export const stateOf = async (server, id) => (await server.send(`/api/tables/${id}`)).json();

export async function sit(server, id, name, nonce = newNonce()) {
  return { nonce, ...(await post(server, `/${id}/seats`, { name, nonce })).json() };
}

/** Sends a move at the table's present version. */
export async function move(server, id, { key }, line) {
  const { version } = await stateOf(server, id);
  return post(server, `/${id}/moves`, { version, move: line }, key);
}

/** The shortest game there is: six rounds. */
export const SHORT = { format: 1, name: "Short", boxes: [] };

/** A table whose players are seated, and which has begun unless `open`. */
export async function tableOf(server, names, { rules = SHORT, open = false } = {}) {
  const table = (await post(server, "", { rules })).json();
  const seats = [];
  for (const name of names) seats.push(await sit(server, table.id, name));
  if (!open) await move(server, table.id, seats[0], "start");
  return { ...table, seats };
}

/** The line that fills the next box in the card's order, for the player at turn. */
export function nextScore({ record: { rounds, pending } }) {
  const own = rounds.filter(({ results }) =>
    results.some(({ id_player }) => id_player === pending.id_player),
  );
  return `score ${own.length + 1}`;
}

/** Plays for `seats` whenever it is their turn, and gives the last state. */
export async function playOut(server, { id, seats }) {
  let state = await stateOf(server, id);
  while (state.status !== "finished") {
    const { version, record } = state;
    const seat = seats.find(({ player }) => player === record.pending?.id_player);
    const reply = seat
      ? await post(server, `/${id}/moves`, { version, move: nextScore(state) }, seat.key)
      : await server.send(`/api/tables/${id}?after=${version}`);
    assert.ok([200, 409].includes(reply.status), reply.text);
    state = reply.status === 200 ? reply.json() : await stateOf(server, id);
  }
  return state;
}

/** Stands before a real server. Until the end, it shows five sixes for player 1's first turn. */
export async function lyingServer(server) {
  const liar = createServer(async (request, reply) => {
    const { method, headers, url } = request;
    const body = Buffer.concat(await request.toArray());
    const real = await send(server.url, url, { method, headers, body }).catch(() => null);
    if (!real) return reply.destroy();
    const state = url.startsWith("/api/tables/") && real.status === 200 ? real.json() : {};
    const { record } = state.status === "playing" ? state : {};
    const turn = record?.rounds[0]?.results[0] ?? record?.pending;
    if (turn) Object.assign(turn, { dice: [6, 6, 6, 6, 6], rolls: [{ dice: [6, 6, 6, 6, 6] }] });
    if (turn?.challenge) turn.score = 0;
    const bytes = turn ? Buffer.from(JSON.stringify(state)) : real.bytes;
    reply.writeHead(real.status, { ...real.headers, "content-length": bytes.length }).end(bytes);
  });
  await once(liar.listen(0, "127.0.0.1"), "listening");
  const close = () => liar.close().closeAllConnections();
  return { url: `http://127.0.0.1:${liar.address().port}`, close };
}
