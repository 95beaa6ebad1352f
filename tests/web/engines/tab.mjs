// What the flows do in a browser, by test id, over the few things that each engine's driver can do:
// resize, goto, reload, evaluate, clickAt, press, upload, screenshot and close.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../../cli/support/until.mjs";
import { root } from "../../cli/support/yams.mjs";
import { overflows, sidewaysScroll } from "../support/overflow.mjs";

const byTestId = (id) => `[data-testid="${id}"]`;

/** In the page: brings a control into sight, and gives its middle once a click would reach it. */
function middleOf(selector) {
  const control = document.querySelector(selector);
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}

export class Tab {
  constructor(engine, driver) {
    this.engine = engine;
    this.driver = driver;
  }

  /** Loads a page afresh, even where only the hash differs, and turns it to French. */
  async open(url) {
    await this.driver.goto("about:blank");
    await this.driver.goto(url);
    await this.click("lang-fr");
    await until(() => this.driver.evaluate(() => document.documentElement.lang === "fr"));
  }

  async click(...ids) {
    for (const id of ids) {
      const find = () => this.driver.evaluate(middleOf, byTestId(id));
      // A style or a text that has just come may still move it.
      const findAtRest = async () => {
        const point = await find();
        return `${point}` === `${await find()}` && point;
      };
      await this.driver.clickAt(...(await until(findAtRest, () => id)));
    }
  }

  /** Takes a list of keys, or a text. */
  async press(keys) {
    for (const key of keys) await this.driver.press(key);
  }

  upload(id, path) {
    return this.driver.upload(byTestId(id), path);
  }

  /** The text of an element, or null where there is none. */
  text(id) {
    const read = (selector) => document.querySelector(selector)?.textContent ?? null;
    return this.driver.evaluate(read, byTestId(id));
  }

  /** Waits for an element whose text matches. */
  async shows(id, pattern = /^/) {
    let text;
    const matches = async () => {
      text = await this.text(id);
      return text !== null && pattern.test(text);
    };
    await until(matches, () => `${pattern} in ${id}, which has ${JSON.stringify(text)}`);
  }

  /** Checks that all fits, and leaves a picture in build/engines for a person to look at. */
  async expectFit(screen) {
    const folder = join(root, "build/engines");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${this.engine}-${screen}.png`), await this.driver.screenshot());
    const faults = [...(await sidewaysScroll(this.driver)), ...(await overflows(this.driver))];
    assert.deepEqual(faults, [], `${screen}: ${faults.join("\n")}`);
  }
}
