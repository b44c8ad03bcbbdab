// The worker fails, dies, hangs and is interrupted; the page goes on, and shows nothing stale.

import { expectSolved, scrambleBox, solve, solveRoute } from "../support/app.mjs";
import { button, expect, test } from "../support/fixtures.mjs";
import { judge } from "../support/judge.mjs";
import { scrambles } from "../support/scrambles.mjs";

const [HARD] = scrambles("3x3x3", 1, { length: 40 });

/** Solves a cube, and starts a search for something shorter that lasts for seconds. */
async function startLongSearch(page) {
  await page.goto(solveRoute("3x3x3", HARD));
  await expectSolved(page, "3x3x3", HARD);
  await button(page, /longer/).click();
  await expect(button(page, "Cancel")).toBeVisible();
}

test("a worker that cannot load is reported, and tried again", async ({ page, site, faults }) => {
  await page.goto("#/settings");
  const failures = [
    ["worker-start.js", () => undefined, /could not be loaded/],
    ["worker_bg.wasm", (bytes) => bytes.subarray(0, 1000), /could not be loaded/],
    ["worker-start.js", (bytes) => String(bytes).replace(/Ready: "\w+"/, 'Ready: "other"'), /has been updated/],
  ];
  for (const [index, [file, spoil, message]] of /** @type {[string, Function, RegExp][]} */ (failures).entries()) {
    site.tamper = (path, bytes) => (path.endsWith(file) ? spoil(bytes) : bytes);
    await page.goto(solveRoute("2x2x2", `R U${" F".repeat(index)}`));
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.goto("#/settings");
  }
  site.tamper = (_, bytes) => bytes;
  await page.goto(solveRoute("2x2x2", "R U"));
  await expectSolved(page, "2x2x2", "R U");
  expect(faults.splice(0).filter((fault) => !/CompileError/.test(fault))).toEqual([]);
});

test("a worker that dies is replaced, and its job runs again unless it had answered", async ({
  page,
  site,
  faults,
}) => {
  const dieOn = (condition) => `
    const post = postMessage;
    self.postMessage = (message) => {
      if (${condition}) throw new Error("out of memory");
      post(message);
    };`;
  const plans = [dieOn("message.Reply"), dieOn("message.Ended")];
  site.tamper = (path, bytes) => (path.endsWith("worker-start.js") ? bytes + (plans.shift() ?? "") : bytes);
  await page.goto(solveRoute("2x2x2", "R U"));
  await expect(page.getByRole("alert")).toHaveText(/solver stopped/);
  await expectSolved(page, "2x2x2", "R U");
  await solve(page, "2x2x2", "F U2 R");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
  expect(faults.splice(0).filter((fault) => !/out of memory/.test(fault))).toEqual([]);
});

test("a worker that falls silent is replaced", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/solve/2x2x2");
  await solve(page, "2x2x2", "R U");
  await page.workers()[0].evaluate(() => Object.assign(self, { postMessage() {} }) && undefined);
  await scrambleBox(page).fill("F R2");
  await expect(button(page, "Cancel")).toBeVisible();
  await page.clock.runFor(25_000);
  await expectSolved(page, "2x2x2", "F R2");
});

test("a hundred cancels and restarts leave memory flat", async ({ page }) => {
  await startLongSearch(page);
  const memoryOf = (realm, script) =>
    realm.evaluate(async (script) => {
      const base = self.document?.querySelector("script")?.src ?? location.href;
      const { default: load } = await import(new URL(script, base).href);
      return (await load()).memory.buffer.byteLength;
    }, script);
  const measure = async () => [await memoryOf(page, "solving.js"), await memoryOf(page.workers()[0], "worker.js")];
  const cycle = (times) =>
    page.evaluate(async (times) => {
      const press = async (name) => {
        const find = () =>
          [...document.querySelectorAll("button:not([aria-disabled])")].find((b) => name.test(b.textContent));
        while (!find()) await new Promise((resolve) => setTimeout(resolve));
        /** @type {HTMLElement} */ (find()).click();
      };
      for (let time = 0; time < times; time++) {
        await press(/^Cancel$/);
        await press(/longer/);
        await new Promise((resolve) => setTimeout(resolve, 15));
      }
    }, times);

  // The search reserves its large table once, which is no creep.
  await expect.poll(async () => (await measure())[1]).toBeGreaterThan(20_000_000);
  await cycle(10);
  const before = await measure();
  await cycle(100);
  const after = await measure();
  expect(after[0] - before[0], "the page's growth").toBeLessThan(200_000);
  expect(after[1] - before[1], "the worker's growth").toBeLessThan(1_000_000);
  expect(page.workers()).toHaveLength(1);
  await button(page, "Cancel").click();
  await solve(page, "3x3x3", "R U F");
});

test("changing puzzle or position in mid-search never shows the old answer", async ({ page }) => {
  await startLongSearch(page);
  await page.evaluate(() => {
    const shown = new Set();
    Object.assign(window, { shown });
    new MutationObserver(() => {
      const solution = document.querySelector("[data-testid=solution]")?.textContent;
      const puzzle = document.querySelector("main [aria-current][href]")?.getAttribute("href")?.split("/")[2];
      if (solution) shown.add([puzzle, document.querySelector("textarea")?.value, solution].join("|"));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  for (const [index, puzzle] of ["skewb", "3x3x3", "3x3x3", "2x2x2", "3x3x3", "pyraminx"].entries()) {
    const [scramble] = scrambles(puzzle, 1, { seed: index, length: 25 });
    await page.goto(solveRoute(puzzle, scramble));
    await expectSolved(page, puzzle, scramble);
  }
  const shown = await page.evaluate(() => [...Reflect.get(window, "shown")]);
  expect(shown.length).toBeGreaterThanOrEqual(6);
  for (const line of shown) {
    const [puzzle, scramble, solution] = line.split("|");
    expect((await judge(puzzle))(scramble, solution), line).toBe(true);
  }
});
