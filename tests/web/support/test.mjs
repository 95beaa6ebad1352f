// Playwright's `test`, with the page on a static host: `page.goto("./")` opens it. A test fails if
// the page throws, breaks its Content-Security-Policy or asks anything of another host.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serveStatic, webFolder } from "./static-server.mjs";

export { expect };

/** The file:// address of one of the page's files. */
export const fileUrl = (name = "index.html") => pathToFileURL(join(webFolder, name)).href;

const isLocal = (url) =>
  !url.startsWith("http") || ["127.0.0.1", "table.test"].includes(new URL(url).hostname);

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serveStatic();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().stack));
    context.on("request", (request) => isLocal(request.url()) || faults.push(request.url()));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Clicks `button` and returns the `{name, path}` of the file that the page hands over. */
export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}
