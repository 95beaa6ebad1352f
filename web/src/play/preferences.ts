// What the set-up remembers from one game to the next.
import type { Entrant } from "@wasm/play";
import { call } from "../core/client";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";

const FORMAT = 1;

export interface SetupChoices {
  players: Entrant[];
  rules: string;
  realDice: boolean;
}

const lastSetup = slot("localStorage", "yams.setup");

export const rememberSetup = (setup: SetupChoices) =>
  lastSetup.write(JSON.stringify({ format: FORMAT, ...setup }));

export const BLANK_SEAT: Entrant = { name: "", bot: null };

/** Last time's, or the default where there is none that still makes sense. */
export function initialSetup(): SetupChoices {
  const { rules, bots, seats, playerCount } = call("choices", {});
  const isEntrant = ({ name, bot }: Entrant) =>
    typeof name === "string" && (bot === null || bots.some(({ id }) => id === bot));
  try {
    const { format, ...setup }: SetupChoices & { format: unknown } = JSON.parse(
      lastSetup.read() ?? "",
    );
    const { players } = setup;
    const seated = players.length > 0 && players.length <= seats.length && players.every(isEntrant);
    if (format === FORMAT && seated && rules.some(({ id }) => id === setup.rules)) return setup;
  } catch {
    // Absent or damaged: no game depends on it.
  }
  return {
    players: Array(playerCount).fill(BLANK_SEAT),
    rules: rules[0]?.id ?? "",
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
