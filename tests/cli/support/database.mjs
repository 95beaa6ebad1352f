// Looks into the server's database, and checks what a server has stored.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { start, until } from "./server.mjs";
import { fixture, newFolder } from "./yams.mjs";

export const sqlite = (db, sql) =>
  execFileSync("sqlite3", ["-init", "/dev/null", db, sql], { encoding: "utf8" }).trim();

export function copyOf(original) {
  const db = join(newFolder(), "games.db");
  writeFileSync(db, readFileSync(original), { mode: 0o600 });
  return db;
}

export const copyOfFrozen = (name = "schema-1.db") => copyOf(fixture(`server/${name}`));

/** Has another program take the lock on writing. Returns the function that releases it. */
export async function lock(t, db) {
  const { child, output, ended } = start("sqlite3", [db]);
  t.after(() => child.kill());
  child.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await until(() => output.stdout.includes("locked"));
  return () => {
    child.stdin.end();
    return ended;
  };
}

/** `games` are pairs of an id and its bytes. */
export async function assertHolds(server, games) {
  for (const [id, bytes] of games) {
    assert.ok((await server.send(`/api/games/${id}`)).bytes.equals(bytes), id);
  }
}

export function assertError(reply, status, code) {
  assert.equal(reply.status, status);
  assert.equal(reply.json().error.code, code);
  assert.match(reply.json().error.message, /\w/);
  assert.equal(reply.headers["access-control-allow-origin"], "*");
  assert.equal(reply.headers["cache-control"], "no-store");
}
