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
  await expect(page.getByText("Memory: 200 MB × 1 = 200 MB")).toBeVisible();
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
