// What this browser remembers of its drills and daily games. The core changes it.
import type { Training } from "@wasm/training";
import { kept, soundItems } from "../shell/kept";

type KeptDrill = Training["drills"][number];

const countIn = (value: unknown) => (typeof value === "number" ? value : 0);

const keyOf = ({ rules, situation }: KeptDrill) => JSON.stringify([rules, situation]);

/** Of a drill that both have, the one that was tried last. */
function allDrills(own: KeptDrill[], other: KeptDrill[]) {
  const byAge = [...other, ...own].sort((a, b) => a.tried.localeCompare(b.tried));
  return [...new Map(byAge.map((drill) => [keyOf(drill), drill])).values()];
}

export const training = kept<Training>("training", {
  empty: { tried: 0, solved: 0, drills: [], dailies: [] },
  clean: ({ tried, solved, drills, dailies }) => ({
    tried: countIn(tried),
    solved: countIn(solved),
    drills: soundItems<KeptDrill>(drills, { situation: "string", tried: "string" }),
    dailies: [dailies].flat().filter((day) => typeof day === "string"),
  }),
  combine: (own, other) => ({
    tried: Math.max(own.tried, other.tried),
    solved: Math.max(own.solved, other.solved),
    drills: allDrills(own.drills, other.drills),
    dailies: [...new Set([...own.dailies, ...other.dailies])].sort(),
  }),
});
