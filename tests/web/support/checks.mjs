// What every state of every screen must meet. Each function returns the faults that it finds.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { overflows, sidewaysScroll } from "./overflow.mjs";

export { overflows, sidewaysScroll };

/** Elements, and their ::before and ::after, that are positioned by anything but Flexbox. */
export const nonFlexbox = (page) =>
  page.evaluate(() => {
    const allowed = {
      display: /^(flex|inline-flex|block|inline|inline-block|list-item|contents|none)$/,
      position: /^static$/,
      float: /^none$/,
      columnCount: /^auto$/,
      columnWidth: /^auto$/,
    };
    const faultsOf = (element, pseudo) => {
      const style = getComputedStyle(element, pseudo);
      if (pseudo && style.content === "none") return [];
      return Object.entries(allowed)
        .filter(([property, values]) => !values.test(style[property]))
        .map(
          ([property]) =>
            `${element.cloneNode().outerHTML}${pseudo} ${property}: ${style[property]}`,
        );
    };
    return [...document.querySelectorAll("*:not(svg *)")].flatMap((element) =>
      ["", "::before", "::after"].flatMap((pseudo) => faultsOf(element, pseudo)),
    );
  });

/**
 * Controls under 44 px either way, or under WCAG's 24 px in a card of several columns, which is
 * marked `data-dense`. An input inside a label is as large as that label.
 */
export const smallTargets = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "a[href], button, input, select, textarea, summary, [role=button]",
      ),
    ]
      .filter((control) => control.checkVisibility())
      .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
      .filter(
        ([control, { width, height }]) =>
          Math.round(Math.min(width, height)) < (control.closest("[data-dense]") ? 24 : 44),
      )
      .map(
        ([control, box]) => `${control.outerHTML.slice(0, 160)} is ${box.width} × ${box.height}`,
      ),
  );

/** What axe finds, with all its default rules. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    // Preloading would fetch the style sheets, which file:// forbids.
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** Runs every check on the page as it stands. */
export async function expectSound(page) {
  expect(await nonFlexbox(page), "Flexbox only").toEqual([]);
  expect(await sidewaysScroll(page), "no sideways scroll").toEqual([]);
  expect(await overflows(page), "all text fits").toEqual([]);
  expect(await smallTargets(page), "touch targets").toEqual([]);
  expect(await axeViolations(page), "axe").toEqual([]);
}

/** For `test.use`: both colour schemes, and the longest words on the narrowest screen. */
export const SETTINGS = {
  "a phone, dark, in French": {
    viewport: { width: 320, height: 740 },
    colorScheme: "dark",
    locale: "fr-FR",
  },
  "a desktop, light, in English": {
    viewport: { width: 1280, height: 900 },
    colorScheme: "light",
    locale: "en-GB",
  },
};
