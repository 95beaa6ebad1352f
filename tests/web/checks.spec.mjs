// The checks that the other tests rely on do find what they are for.
import { axeViolations, nonFlexbox, sidewaysScroll, smallTargets } from "./support/checks.mjs";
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
