// The frozen cases of the module's calls. Add cases, and never change one.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../cli/support/yams.mjs";

const read = (path) => readFileSync(join(root, "tests", path), "utf8");
const record = (name) => ({ record: read(`fixtures/records/format-1-${name}.json`) });
const base64 = (path) => ({ base64: Buffer.from(read(path)).toString("base64") });

const wrong = { record: read("released/inputs/wrong-score.json") };
const notJson = base64("released/inputs/not-json.txt");
const real = record("real-dice");
const seeded = record("unfinished");
const players = [
  { name: "Léa", bot: null },
  { name: "", bot: "expert" },
];
const position = {
  rules: "yams",
  open: ["nombre6", "full"],
  upper: 44,
  extraArmed: false,
  dice: [4, 6, 6, 6, 6],
  rerolls: 1,
};
const files = [
  { file: "a.json", ...record("yams") },
  { file: "b.json", ...real },
  { file: "c.json", ...notJson },
];
const stored = [{ name: "game", text: read("fixtures/g2048/game-v1.json") }];

/** A call, what tells the case apart, its request, and the keys whose values may change. */
export const CASES = [
  ["about", "", {}, ["maxBytes"]],
  ["verify", "finished", record("yahtzee")],
  ["verify", "in French", { ...wrong, lang: "fr" }],
  ["load", "invalid", wrong],
  ["load", "with rolls", seeded],
  ["load", "unreadable", notJson],
  ["export", "json", { ...wrong, to: "json" }],
  ["export", "csv", { ...wrong, to: "csv" }],
  ["choices", "", {}, ["name", "seats"]],
  ["begin", "seeded", { players, rules: "yams", seed: "1", date: "2026-01-02" }],
  ["begin", "nobody", { players: [], rules: "yams", seed: null, date: "2026-01-02" }],
  ["resume", "real dice", real],
  ["resume", "invalid", wrong],
  ["play", "keep", { ...seeded, move: { keep: [3, 3] } }],
  ["play", "box", { ...real, move: { box: "nombre6" } }],
  ["play", "dice", { ...real, move: { dice: [1, 2, 3, 4, 5] } }],
  ["play", "correction", { ...real, move: { turn: 1, dice: [2, 2, 2, 4, 6], box: "brelan" } }],
  ["play", "undo", { ...real, move: { undo: true } }],
  ["play", "filled box", { ...real, move: { box: "full" } }],
  ["corrections", "", { ...real, turn: 0, dice: [2, 3, 4, 5, 6] }],
  ["summary", "", record("yatzy")],
  ["solve", "", { rules: "yams" }],
  ["advise", "position", position],
  ["advise", "held position", { position: { ...position, rerolls: 0 } }],
  ["advise", "record", real],
  ["advise", "impossible", { ...position, upper: 200 }],
  ["botMove", "expert", { ...seeded, level: "expert" }],
  ["botMove", "novice", { ...real, level: "novice" }],
  ["grade", "position", { position, move: { keep: [4] } }],
  ["grade", "record", { ...real, move: { box: "chance" } }],
  ["review", "", real],
  ["stats", "", { records: files }],
  ["g2048Open", "stored", { seed: "7", stored }, ["changes"]],
  ["g2048Stored", "", {}],
  ["g2048Item", "", { name: "game" }],
  ["g2048New", "", { seed: "7" }, ["changes"]],
  ["g2048Previous", "", {}, ["changes"]],
  ["g2048Resize", "", { seed: "7", size: 3 }, ["changes"]],
  ["g2048Play", "", { direction: "down" }, ["changes"]],
  ["g2048Undo", "", {}, ["changes"]],
  ["g2048Load", "game", base64("fixtures/g2048/game-v1.json"), ["changes"]],
  ["g2048Load", "refused", notJson, ["changes"]],
  ["g2048Hint", "one move", { notation: "2 4/0 0" }],
  ["g2048Hint", "over", { notation: "2 4/4 2" }],
];

/** The texts within a reply, as data: they too may grow, and their layout is free. */
function opened(call, request, reply) {
  if (request.to === "csv") {
    const rows = reply.text.trim().split(/\r?\n/).slice(1);
    return { text: rows.map((row) => row.match(/\b\d+\b/g)) };
  }
  if (call === "export") return { text: JSON.parse(reply.text) };
  if (call === "g2048Item") return JSON.parse(reply);
  if (reply?.record) return { ...reply, record: JSON.parse(reply.record) };
  // Which items a session stores, and how many, is its own business.
  if (reply?.changes) return { ...reply, changes: reply.changes.filter((c) => c.name === "game") };
  return reply;
}

export const loadModule = () =>
  createRequire(import.meta.url)(process.env.YAMS_MODULE ?? join(root, "build/wasm/yams.js"))();

/** Makes each call in order, and yields its name, its reply or error, and its free keys. */
export function* callReplies(module) {
  for (const [call, variant, request, free] of CASES) {
    let reply;
    try {
      reply = { value: opened(call, request, module.call(call, request)) };
    } catch (error) {
      reply = { error: error.message };
    }
    yield { name: `${call} ${variant}`.trim(), reply, free };
  }
}
