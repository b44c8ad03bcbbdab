// "Prove it shortest": to the end, and paused, reloaded and cancelled on the way.

import { expectSolved, openSolver, solveRoute } from "../support/app.mjs";
import { button, expect, expectUsable, test } from "../support/fixtures.mjs";

const DISTANCE_16 = "B D' R2 B2 L2 D2 B U2 F2 U2 L2 B' R2 U L2 R U R U2 B2";
const SUPERFLIP_AND_A_TURN = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2 R";

const ruledOut = (page) => page.locator(".stat", { hasText: "at least" });

test("a proof ends in a shortest solution, which a reload keeps", async ({ page }) => {
  await openSolver(page, solveRoute("3x3x3", DISTANCE_16));
  await button(page, "Prove it shortest").click();
  await expect(page.getByRole("heading", { name: "16 moves, optimal" })).toBeVisible();
  await expectSolved(page, "3x3x3", DISTANCE_16);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.reload();
  await expect(page.getByRole("heading", { name: "16 moves, optimal" })).toBeVisible();
});

test("quarter turns are proved too", async ({ page }) => {
  const scramble = "R U R' U' R' F R2 U' R' U' R U R' F'";
  await openSolver(page, `${solveRoute("3x3x3", `${scramble} D2 B`)}&metric=qtm`);
  await button(page, "Prove it shortest").click();
  await expect(page.getByRole("heading", { name: /quarter turns, optimal/ })).toBeVisible();
  await expectSolved(page, "3x3x3", `${scramble} D2 B`);
});

test("a long proof states its cost, and is paused, resumed after a reload, and cancelled", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await openSolver(page, solveRoute("3x3x3", SUPERFLIP_AND_A_TURN));
  await page.locator("summary", { hasText: "30 MB table" }).click();
  await page.getByRole("radio", { name: "200 MB" }).check();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(page.getByText("Memory: about 310 MB. Workers cannot share a table here")).toBeVisible();
  await page.getByRole("radio", { name: "30 MB" }).check();

  await button(page, "Prove it shortest").click();
  await expect(ruledOut(page)).toContainText(/^1[6-8]/);
  await expect(page.getByText(/About .* left/)).toBeVisible();
  await button(page, "Pause").click();
  const bound = await ruledOut(page).textContent();
  await expectUsable(page);

  await page.reload();
  await expect(ruledOut(page)).toHaveText(bound ?? "");
  await button(page, "Resume the proof").click();
  await expect(page.getByText(/About .* left/)).toBeVisible();
  await button(page, "Cancel the proof").click();
  await expect(button(page, "Prove it shortest")).toBeVisible();
  await expect(page.getByRole("heading", { name: /optimal/ })).toHaveCount(0);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one reload lets the workers build, share and store one table, and loses nothing", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
    await page.goto("#/");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await openSolver(page, solveRoute("3x3x3", DISTANCE_16));
    await page.locator("summary", { hasText: "30 MB table, 2 workers" }).click();
    await expect(page.getByText("Memory: about 190 MB. Workers cannot share")).toBeVisible();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload the page to share one table").click()]);

    await page.locator("summary", { hasText: "30 MB table" }).click();
    await expect(page.getByText("Memory: about 160 MB. The workers share one table")).toBeVisible();
    await expect(button(page, "Reload the page to share one table")).toHaveCount(0);
    await button(page, "Prove it shortest").click();
    await expect(page.getByText("Building the table")).toBeVisible();
    await expect(page.getByRole("heading", { name: "16 moves, optimal" })).toBeVisible();
    await expectSolved(page, "3x3x3", DISTANCE_16);
    await page.goto("#/settings");
    await expect(page.getByRole("listitem").filter({ hasText: "3x3x3-optimal" })).toContainText("28.3 MB");
  });
});

test("the page says when the table cannot be kept", async ({ page, context }) => {
  await context.route("**/tables.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `const indexedDB = undefined; ${await response.text()}` });
  });
  await openSolver(page, solveRoute("3x3x3", SUPERFLIP_AND_A_TURN));
  await button(page, "Prove it shortest").click();
  await expect(page.getByText("This browser would not keep the table")).toBeVisible();
});
