// Starts and plays games under any rules.
import { tap, withStorage } from "./play.mjs";
import { expect } from "./test.mjs";

/** `rules` is a preset's id or a rules object. `dice` is "screen" or "real". */
export async function beginWith(page, rules, { dice = "screen", names = ["Léa"], seed = 5 } = {}) {
  const isPreset = typeof rules === "string";
  const setup = {
    format: 1,
    players: names.map((name) => ({ name, bot: null })),
    rules: isPreset ? rules : "own-test",
    realDice: dice === "real",
  };
  const entries = { "yams.setup": JSON.stringify(setup) };
  if (!isPreset) entries["yams.rules.own-test"] = JSON.stringify(rules);
  await withStorage(page, entries, `?seed=${seed}#/new`);
  await tap(page, "start");
  await expect(page.getByTestId("turn")).toBeVisible();
}

/**
 * Presses the page's own buttons at random, but the same ones at each run, until the game is over
 * or `turns` boxes are filled. It stays inside the page, where a press costs no round trip.
 */
export const playOn = (page, turns = Number.POSITIVE_INFINITY) =>
  page.evaluate(async (turnsLeft) => {
    let state = 2026;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const find = (id) => document.querySelector(`[data-testid="${id}"]`);
    const isUsable = (button) => button && !button.disabled && button.ariaDisabled !== "true";
    const press = (button) => {
      button.click();
      return new Promise((resolve) => setTimeout(resolve));
    };
    const pressBox = async () => {
      const boxes = [...document.querySelectorAll("[data-testid^=box-]")].filter(isUsable);
      if (boxes.length === 0) throw new Error("no box can be taken");
      const box = boxes[below(boxes.length)];
      const isCall = box.dataset.state === "callable";
      await press(box);
      const keys = find("score-keys")?.children;
      if (keys) await press(keys[below(keys.length)]);
      if (find("confirm")) await press(find("confirm"));
      return isCall;
    };
    const rollAtTimes = async () => {
      while (isUsable(find("roll")) && below(3) === 0) {
        if (below(2)) await press(find(`die-${below(2)}`));
        await press(find("roll"));
      }
    };
    for (; turnsLeft > 0 && !find("ending"); turnsLeft--) {
      const turn = find("turn").textContent;
      // Real dice are entered for one turn in two, and the other has a written score.
      if (find("face-1") && below(2)) {
        for (let die = 0; die < 5; die++) await press(find(`face-${1 + below(6)}`));
        if (find("strike") && below(6) === 0) await press(find("strike"));
      }
      await rollAtTimes();
      if (await pressBox()) {
        await rollAtTimes();
        await pressBox();
      }
      if (find("turn")?.textContent === turn) throw new Error(find("news").textContent);
    }
  }, turns);
