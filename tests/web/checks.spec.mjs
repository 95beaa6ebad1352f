// The checks that the other tests rely on do find what they are for.
import {
  axeViolations,
  nonFlexbox,
  overflows,
  sidewaysScroll,
  smallTargets,
} from "./support/checks.mjs";
import { expect, test } from "./support/test.mjs";

test("the Flexbox walker finds every other way to position", async ({ page }) => {
  const rules = [
    "p { display: grid }",
    "p { display: table-cell }",
    "p { float: left }",
    "p { columns: 2 }",
    "p { position: absolute }",
    "p { position: sticky }",
    "p::after { content: ''; position: fixed }",
  ];
  for (const rule of rules) {
    await page.setContent(`<style>${rule}</style><p>text</p>`);
    expect(await nonFlexbox(page), rule).toHaveLength(1);
  }
  await page.setContent("<p style='display: flex'>text</p>");
  expect(await nonFlexbox(page)).toEqual([]);
});

test("a wide page, a small button and a nameless one are found", async ({ page }) => {
  await page.setContent("<p style='width: 2000px'><button style='height: 43px'></button></p>");
  expect(await sidewaysScroll(page)).toHaveLength(1);
  expect(await smallTargets(page)).toHaveLength(1);
  expect((await axeViolations(page)).join()).toContain("button-name");
});

test("text that spills, a word that breaks and a short name that is cut are found", async ({
  page,
}) => {
  const cut = "display: block; overflow: hidden; text-overflow: ellipsis";
  const faults = {
    "<p>Commencer</p>": /spills/,
    "<p style='overflow-wrap: anywhere'>Commencer</p>": /is broken/,
    [`<p class="player-name"><bdi style="${cut}">Léa</bdi></p>`]: /is cut/,
  };
  for (const [html, fault] of Object.entries(faults)) {
    await page.setContent(`<div style="width: 18px">${html}</div>`);
    expect(await overflows(page)).toEqual([expect.stringMatching(fault)]);
    await page.setContent(html);
    expect(await overflows(page)).toEqual([]);
  }
});
