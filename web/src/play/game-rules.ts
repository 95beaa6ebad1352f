import type { Rules } from "@wasm/game";

/** A game's rules as the core's calls take them: a preset's id, or else the whole file. */
export const rulesToPlay = ({ id, file }: Rules) => id || file;
