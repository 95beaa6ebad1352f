// All that the next dice of a turn could be. Dice are their sorted faces: "22345".

/** Every way in which `count` dice can fall, in ascending order. */
function allThrows(count: number): string[] {
  if (count === 0) return [""];
  return allThrows(count - 1).flatMap((dice) =>
    [..."123456"].filter((face) => face >= dice.slice(-1)).map((face) => dice + face),
  );
}

const THROWS = [0, 1, 2, 3, 4, 5].map(allThrows);

/** Every roll that can follow once `kept` are set aside. */
export const rollsAfter = (kept: string): string[] =>
  (THROWS[5 - kept.length] ?? []).map((thrown) => [...kept, ...thrown].sort().join(""));

/** Everything that can be kept of a roll. */
export function keepsOf(roll: string): string[] {
  const keeps = new Set([""]);
  for (const face of roll) for (const kept of [...keeps]) keeps.add(kept + face);
  return [...keeps].sort();
}
