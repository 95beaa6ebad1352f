// Requests for the calls and the fields that the frozen cases of tests/released do not reach.
import { readFileSync } from "node:fs";
import { fixture } from "../cli/support/yams.mjs";

const read = (path) => readFileSync(fixture(path), "utf8");
const record = (name) => ({
  record: read(`records/format-1-${name}.json`),
});
const file = (name) => ({ file: `${name}.json`, ...record(name) });

const real = record("real-dice");
const exported = read("browser/export-1.json");
const players = [{ name: "Léa", bot: null }];
const stored = [{ name: "game", text: read("g2048/game-v1.json") }];

const learned = {
  format: 1,
  name: "Called",
  boxes: [{ id: "chance", dice: "all" }],
  columns: [{ kind: "dry" }, { kind: "called" }],
};
const position = {
  rules: learned,
  open: ["chance@1", "nombre1@2"],
  upper: 0,
  uppers: [0, 0],
  extraArmed: false,
  dice: [1, 2, 3, 4, 6],
  rerolls: 2,
};

const table = read("records/format-1-table.json");
const { commitment } = JSON.parse(table).parameters.draw;
const witness = { commitment, nonce: "", player: null, records: [] };

const today = "2026-01-02";
const ending = {
  rules: "yams",
  situation: "1_23455_2_0_0_3.6.9.12.15.18.18.0.25.30..0_3.6.9.12.15.18.18.0.25.30..0",
};
const training = {
  tried: 1,
  solved: 0,
  drills: [{ ...ending, theme: "endings", run: 0, tried: "2026-01-01" }],
  dailies: [today],
};

export const SAMPLES = [
  ["situation", { rules: "famille-5", change: { called: "full@5" } }],
  ["situation", { ...record("yams"), decision: { player: 2, round: 3, choice: 0 } }],
  ["advise", ending],
  ["grade", { ...ending, move: { keep: [] } }],
  ["playOn", { ...ending, move: { box: "chance" }, entropy: "1" }],
  ["themes", { rules: "yams" }],
  ["progress", { records: [file("yams")], player: "Léa" }],
  ["dueDrill", { records: [file("yams")], training, today }],
  ["newDrill", { rules: "yams", theme: "bonus", entropy: "1" }],
  ["tryDrill", { ...ending, theme: "endings", move: { keep: [5, 5] }, own: true, training, today }],
  ["dailyResult", { ...record("daily"), training }],
  ["streak", { training, today }],
  ["verdicts", { records: [file("yams"), { file: "a.json", record: "{" }] }],
  ["contents", real],
  ["contents", { record: exported.slice(0, -100) }],
  ["contents", { record: stored[0].text }],
  ["contents", { record: read("browser/export-1-rules.json") }],
  ["contents", { record: read("rules/format-1.json") }],
  ["relate", { games: [real, real] }],
  ["begin", { players, rules: "yams", seed: null, date: "2026-01-02", entropy: "2" }],
  ["correctionChoices", { ...real, turn: 0, dice: [2, 3, 4, 5, 6] }],
  ["load", record("yahtzee")],
  ["resume", record("yahtzee")],
  ["review", { ...record("unfinished"), lang: "fr" }],
  ["stats", { records: ["yams", "yams", "yahtzee", "yatzy"].map(file) }],
  [
    "standings",
    { records: [file("yams")], since: "2020-01-01", merges: [{ from: "Léa", to: "Lou" }] },
  ],
  ["load", { record: read("records/format-2-evening.json") }],
  ["toLearn", { rules: "famille-5" }],
  ["toLearn", { rules: learned }],
  ["average", { rules: learned }],
  ["learn", { rules: learned }],
  ["setWeights", { rules: learned, base64: "" }],
  ["getWeights", { rules: "yams" }],
  ["grade", { position: { ...position, called: "nombre1@2" }, move: { keep: [1] } }],
  ["advise", position],
  ["seeTable", { witness, commitment: witness.commitment, record: table }],
  ["seeTable", { witness, commitment: "", record: table }],
  ["tableLine", { record: table, move: { keep: [3, 3] } }],
  ["load", { record: table }],
  ["rulesParts", {}],
  ["readRules", { rules: "yahtzee" }],
  ["readRules", { text: read("rules/format-1.json") }],
  ["readRules", { text: '{"boxes": [7]}' }],
  ["newBoxId", { label: "Moins de 8", taken: [] }],
  ["g2048Open", { seed: "1", stored: [{ name: "game", text: "{" }] }],
  ["g2048Follow", { stored }],
  ["g2048New", { seed: "2" }],
  ["g2048Resume", { index: 0 }],
];
