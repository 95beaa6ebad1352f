// The packing of a game into a link. It needs no browser.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { packRecord, unpackRecord } from "../../web/src/share/link.ts";
import { fixture, newFolder, yams } from "../cli/support/yams.mjs";

const MOST = 1 << 20;
const SITE = "https://a-family-name.github.io/yams/#/record/game/";

const pack = (bytes) => packRecord(Buffer.from(bytes).toString("base64"));

/** Packs the bytes, checks that they come back, and gives the length of their link. */
async function linkLength(bytes) {
  const packed = await pack(bytes);
  expect(packed).toMatch(/^[\w.-]+[a-z]$/);
  expect(await unpackRecord(packed, MOST)).toEqual({
    base64: Buffer.from(bytes).toString("base64"),
  });
  return SITE.length + packed.length;
}

function randomNumbers(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** Three players roll three times in every turn and fill any cell, which is the most to pack. */
function randomGame(preset, seed) {
  const below = randomNumbers(seed);
  const rules = JSON.parse(yams(["rules", preset, "--json"]).stdout);
  const boxes = [
    ...[..."123456"].map((face) => `nombre${face}`),
    ...rules.boxes.map(({ id }) => id),
  ];
  const columns = rules.columns?.length ?? 1;
  const cells = boxes.flatMap((challenge) =>
    Array.from({ length: columns }, (_, index) => ({ challenge, column: index + 1 })),
  );
  const roll = (kept) =>
    [...kept, ...Array.from({ length: 5 - kept.length }, () => 1 + below(6))].sort();
  const turn = (id_player, open) => {
    const rolls = [{ dice: roll([]) }];
    for (const last of rolls) {
      if (rolls.length === 3) break;
      last.keep = last.dice.slice(1).filter(() => below(3) > 0);
      rolls.push({ dice: roll(last.keep) });
    }
    return {
      id_player,
      dice: rolls[2].dice,
      ...open.splice(below(open.length), 1)[0],
      score: 0,
      rolls,
    };
  };
  const names = ["Marie-Charlotte", "Jean-Baptiste", "Éléonore"];
  const open = names.map(() => [...cells]);
  const path = join(newFolder(), "game.json");
  const record = {
    parameters: { code: preset, date: "2026-12-24", format: 2, rules, id: "c40e8b17a95d2f03" },
    players: names.map((pseudo, seat) => ({ id: seat + 1, pseudo })),
    rounds: cells.map((_, round) => ({
      id: round + 1,
      results: open.map((own, seat) => turn(seat + 1, own)),
    })),
  };
  writeFileSync(path, JSON.stringify(record));
  // For the core's own scores and layout.
  return yams(["export", path, "--to", "json"]).stdout;
}

test("three players with their rolls fit 2,000 characters, under every preset", async () => {
  const { stdout } = yams(["rules", "--json"]);
  const presets = JSON.parse(stdout).map(({ id }) => id);
  expect(presets).toContain("famille-5");
  for (const preset of presets) {
    for (const seed of [11, 2026, 987654]) {
      const game = randomGame(preset, seed);
      expect(JSON.parse(game).rounds.at(-1).results[2].rolls).toHaveLength(3);
      expect(await linkLength(game), preset).toBeLessThanOrEqual(2000);
    }
  }
});

test("games of three bots fit half of that, with their seed or without", async () => {
  const path = join(newFolder(), "game.json");
  for (const rules of ["yams", "yahtzee", "yatzy"]) {
    for (let seed = 1; seed <= 8; seed++) {
      const players = "bot:novice,bot:novice,bot:novice";
      const out = `${path}.${rules}.${seed}`;
      yams(["play", "--players", players, "--rules", rules, "--seed", `${seed}`, "--out", out]);
      const game = readFileSync(out, "utf8");
      for (const text of [game, game.replace(/, "seed": "\d+"/, "")]) {
        expect(await linkLength(text)).toBeLessThanOrEqual(1000);
      }
    }
  }
});

test("any file comes back byte for byte, however it is wrong", async () => {
  const records = readdirSync(fixture("records")).map((name) =>
    readFileSync(fixture(`records/${name}`)),
  );
  const below = randomNumbers(16);
  const strays = Buffer.from('\x00\x01\x02\xff 01234567,[]{}"\\', "latin1");
  for (const record of records) {
    await linkLength(record);
    await linkLength(Buffer.from(`\ufeff${record}`, "utf16le"));
    for (let copy = 0; copy < 10; copy++) {
      const changed = Buffer.from(record);
      for (let n = 0; n < 8; n++) changed[below(changed.length)] = strays[below(strays.length)];
      await linkLength(changed);
      await linkLength(`${record}`.replace(/\d/g, (digit) => (below(20) ? digit : below(8))));
    }
  }
  await linkLength("");
  await linkLength('"challenge": "full", "score": 25\n'.repeat(2500));
});

test("a link that is cut or changed gives no other game", async () => {
  const record = readFileSync(fixture("records/format-1-unfinished.json"));
  const packed = await pack(record);
  const same = { base64: record.toString("base64") };
  for (let place = 3; place < packed.length; place++) {
    expect(await unpackRecord(packed.slice(0, place), MOST)).toEqual({ failure: "damaged" });
    const other = packed[place] === "A" ? "g" : "A";
    const changed = packed.slice(0, place) + other + packed.slice(place + 1);
    expect([{ failure: "damaged" }, same]).toContainEqual(await unpackRecord(changed, MOST));
  }
  expect(await unpackRecord(`${packed}).`, MOST)).toEqual(same);
  expect(await unpackRecord(packed.replace("v1", "v2"), MOST)).toEqual({ failure: "newer" });
});

test("a link unpacks to no more than it takes to refuse it", async () => {
  const unpack = (...halves) => {
    const packed = halves.map((half) => deflateSync(half).toString("base64url"));
    return unpackRecord(`v1.${packed.join(".")}z`, MOST);
  };
  const wordings = (box) => `${box}\n\n0\n0\n`;
  for (const [outline, number] of [
    [Buffer.alloc(50 * MOST, " "), ""],
    [wordings("x".repeat(MOST / 2)) + "\x01".repeat(1999), "\x01"],
    [wordings("x") + "\x02".repeat(MOST / 2), "\x01"],
  ]) {
    expect(Buffer.from((await unpack(outline, number)).base64, "base64")).toHaveLength(MOST + 1);
  }
  for (const [outline, number] of [
    [wordings("x") + "\x01".repeat(2001), "\x01"],
    [`${wordings("x")}\x01`, Buffer.alloc(MOST, 1)],
  ]) {
    expect(await unpack(outline, number)).toEqual({ failure: "damaged" });
  }
});

test("links of version 1 still give their records", async () => {
  const lines = readFileSync(fixture("browser/game-links-1.tsv"), "utf8").trim().split("\n");
  expect(lines).toHaveLength(4);
  for (const [name, packed] of lines.map((line) => line.split("\t"))) {
    const base64 = readFileSync(fixture(`records/${name}`), "base64");
    expect(await unpackRecord(packed, MOST), name).toEqual({ base64 });
  }
});
