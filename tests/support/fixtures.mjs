// What every browser test starts from. `page.goto("#/solve")` opens the built site, and a test
// fails if the page throws, breaks its Content-Security-Policy or asks another origin for anything.

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.mjs";

export { expect };

/** @typedef {import("@playwright/test").Page} Page */

/** For `test.use`: a small phone with a touch screen. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * @typedef {object} Fixtures
 * @property {Awaited<ReturnType<typeof serve>>} site
 * @property {string[]} faults what has gone wrong in any page; a test empties it of those it caused
 */

/** @type {ReturnType<typeof base.extend<Fixtures>>} */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context, site }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack || error.error()}`));
      context.on("console", (message) => {
        if (/Content.Security.Policy|panicked at/i.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(`request to ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/**
 * Checks the page as it stands: no axe violation in either theme, no sideways scrolling, and
 * controls of at least 44 px.
 * @param {Page} page
 */
export async function expectUsable(page) {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only contrast depends on the theme.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    expect(found, `axe, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "page width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  expect(await page.evaluate(smallTargets), "touch targets under 44 px").toEqual([]);
}

/** Runs in the page. As in WCAG, a link in a sentence is exempt, and a label counts as its input. */
function smallTargets() {
  const controls = document.querySelectorAll("a[href], button, input, select, textarea, summary");
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.matches("p a, td a, li > a, figcaption a"))
    .filter((control) => {
      const { width, height } = (control.closest("label, .doors li") ?? control).getBoundingClientRect();
      return Math.min(width, height) < 43.5;
    })
    .map((control) => control.outerHTML.slice(0, 160));
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * Presses a share button, and gives the link that it offers.
 * @param {Page} page
 */
export async function sharedLink(page, name = "Share") {
  await page.getByRole("button", { name, exact: true }).click();
  const link = await page.getByTestId("link").inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  return link;
}

/**
 * Presses a button, and gives the file that it saves.
 * @param {import("@playwright/test").Locator} button
 */
export async function downloaded(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/**
 * Gives a file to the file button of that label.
 * @param {Page} page
 * @param {string} label
 * @param {string | Buffer} content
 */
export function openFile(page, label, content, name = "file.txt") {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/**
 * How many sheets of US Letter, which is shorter than A4, the page prints on.
 * @param {Page} page
 */
export async function printedPages(page) {
  return (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/**
 * Checks that each is wholly on the screen, and under no bar.
 * @param {import("@playwright/test").Locator[]} locators
 */
export async function expectInView(...locators) {
  for (const locator of locators) {
    await expect(locator).toBeInViewport({ ratio: 0.99 });
    const [box, bar] = await Promise.all([locator.boundingBox(), locator.page().getByLabel("Rooms").boundingBox()]);
    if (box && bar && bar.y > 100) expect(box.y + box.height, String(locator)).toBeLessThanOrEqual(bar.y + 1);
  }
}
