// Photographs pages of the built site into target/screenshots/: a phone and a desktop, light and dark.
//   node tests/screenshots.mjs '#/sudoku' ['#/magic' ...] [--click NAME ...] [--wait MS]
// Each --click presses the button, tab, choice or disclosure with that text.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./support/browsers.mjs";
import { serve } from "./support/server.mjs";

const { values, positionals: routes } = parseArgs({
  allowPositionals: true,
  options: { click: { type: "string", multiple: true, default: [] }, wait: { type: "string", default: "500" } },
});

const site = await serve();
const browser = await chromium.launch(CHROMIUM);
try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => console.error(error));
  for (const [index, route] of routes.entries()) {
    await page.goto(site.url + route);
    await page.locator("body:has(#link-solve[aria-current]) h1").waitFor();
    for (const name of values.click) {
      const main = page.getByRole("main");
      const byText = main.locator("summary, label, [role=tab]").filter({ hasText: name });
      await main.getByRole("button", { name, exact: true }).or(byText).first().click();
    }
    await page.waitForTimeout(Number(values.wait));
    const stem = `${route.match(/[a-z]+/)?.[0] ?? "home"}${routes.length > 1 ? index + 1 : ""}`;
    for (const width of [360, 1280]) {
      // A window as tall as the page keeps the phone's fixed bar at the foot of the picture.
      await page.setViewportSize({ width, height: 800 });
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      if (width === 360) await page.setViewportSize({ width, height });
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        const path = fileURLToPath(
          new URL(`../target/screenshots/${stem}-${width}-${colorScheme}.png`, import.meta.url),
        );
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path, fullPage: true });
        console.log(path);
      }
    }
  }
} finally {
  await browser.close();
  site.stop();
}
