// The main path in Firefox. Playwright drives only its own patched build, so this uses Puppeteer.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { ROOMS } from "../support/app.mjs";
import { FIREFOX_PATH } from "../support/browsers.mjs";
import { judge } from "../support/judge.mjs";
import { serve } from "../support/server.mjs";

test("Firefox solves a scramble, shares it, and opens the link and every room offline", async () => {
  test.skip(!FIREFOX_PATH, "Firefox is not installed");
  const scramble = "D2 F' L U2 B R' D F2 L2 U' R B2 D'";
  const solves = await judge("3x3x3");
  const site = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX_PATH, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const textOf = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
    const isSolved = async () => solves(scramble, await textOf("[data-testid=solution]"));

    // Puppeteer clears a box without an input event, so the box starts empty.
    await page.goto(`${site.url}#/solve/3x3x3?moves=`);
    await page.locator("textarea").fill(scramble);
    await expect.poll(isSolved).toBe(true);
    // Shorter answers move the buttons.
    await page.waitForSelector(".progress", { hidden: true });
    await page.locator("button::-p-text(Share)").click();
    const link = await page
      .locator("[data-testid=link]")
      .map((input) => input.getAttribute("value") ?? Reflect.get(input, "value"))
      .wait();

    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.goto("about:blank");
    site.stop();
    await page.goto(link);
    await expect.poll(isSolved).toBe(true);
    for (const [route, title] of ROOMS) {
      await page.evaluate((route) => location.assign(route), route);
      await expect.poll(() => textOf("h1")).toMatch(title);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
});
