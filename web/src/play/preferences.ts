// What the set-up remembers from one game to the next.
import type { Entrant } from "@wasm/play";
import { call } from "../core/client";
import { readOwnRules } from "../rules/own-rules";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";

const FORMAT = 1;

export interface SetupChoices {
  players: Entrant[];
  /** The id of a preset or of one's own rules. */
  rules: string;
  realDice: boolean;
}

const lastSetup = slot("localStorage", "yams.setup");

/** Where the storage refuses it, it lasts as long as the page. */
let unsavedSetup: string | undefined;

export function rememberSetup(setup: SetupChoices) {
  const json = JSON.stringify({ format: FORMAT, ...setup });
  unsavedSetup = lastSetup.write(json) ? undefined : json;
}

/** Null for rules that were deleted or are damaged. */
export function sheetOf(id: string) {
  const text = readOwnRules(id);
  return call("readRules", text === null ? { rules: id } : { text }).sheet;
}

export const BLANK_SEAT: Entrant = { name: "", bot: null };

/** Last time's, or the default where there is none that still makes sense. Its rules may be gone. */
export function initialSetup(): SetupChoices {
  const { bots, seats, playerCount } = call("choices", {});
  const isEntrant = ({ name, bot }: Entrant) =>
    typeof name === "string" && (bot === null || bots.some(({ id }) => id === bot));
  try {
    const { format, ...setup }: SetupChoices & { format: unknown } = JSON.parse(
      unsavedSetup ?? lastSetup.read() ?? "",
    );
    const { players } = setup;
    const seated = players.length > 0 && players.length <= seats.length && players.every(isEntrant);
    if (format === FORMAT && seated && typeof setup.rules === "string") return setup;
  } catch {
    // Absent or damaged: no game depends on it.
  }
  return {
    players: Array(playerCount).fill(BLANK_SEAT),
    rules: "",
    realDice: false,
  };
}

/** With "hints" it answers when asked. With "warnings" it also speaks up after a costly move. */
export const COACH_MODES = ["off", "hints", "warnings"] as const;

export type CoachMode = (typeof COACH_MODES)[number];

const lastCoach = slot("localStorage", "yams.coach");

export const coachMode = createStore<CoachMode>(
  COACH_MODES.find((mode) => mode === lastCoach.read()) ?? "off",
);
coachMode.subscribe(lastCoach.write);
