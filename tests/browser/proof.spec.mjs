// "Prove it shortest" in the Solve room.

import { judge, words } from "../bench/harness/bench.mjs";
import { expect, expectUsable, PHONE, test } from "../support/fixtures.mjs";

const DISTANCE_16 = "L2 F2 R2 U2 L2 D' L2 R2 U L2 F2 R' D U2 B U' F D B U2";
const RANDOM = "F2 D' B2 U' L2 D2 R2 B2 U F' L' D R' B U2 F' R D' L2 B' U R2 F D";
const SLOW = { timeout: 120_000 };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const open = (page, moves) => page.goto(`#/solve/3x3x3?moves=${encodeURIComponent(moves)}`);
const leastLength = async (page) => Number.parseInt(await page.locator(".stat", { hasText: "ruled out" }).innerText(), 10);

test("a solution is shortened and then proved shortest", async ({ page }) => {
  test.slow();
  await open(page, DISTANCE_16);
  await button(page, "Prove it shortest").click(SLOW);
  await expect(page.getByRole("heading", { name: "16 moves, optimal" })).toBeVisible(SLOW);
  const moves = await page.getByTestId("solution").textContent();
  expect(words(moves)).toHaveLength(16);
  expect((await judge("3x3x3"))(DISTANCE_16, moves)).toBe(true);
  await expect(button(page, "Prove it shortest")).toBeHidden();
});

test("a proof states its cost first, and can be paused, resumed after a reload and cancelled", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await open(page, RANDOM);
  await page.locator("summary", { hasText: "30 MB table" }).click(SLOW);
  await page.getByRole("radio", { name: "200 MB" }).check();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(page.getByText(/Built once, in about \d+ s.*200 MB × 1 = 200 MB/)).toBeVisible();
  await page.getByRole("radio", { name: "30 MB" }).check();

  await button(page, "Prove it shortest").press("Enter");
  await expect(page.getByText(/About \d+ \w+ left/)).toBeVisible(SLOW);
  await expect(button(page, "Pause")).toBeFocused();
  await page.keyboard.press("Enter");
  const reached = await leastLength(page);
  expect(reached).toBeGreaterThanOrEqual(15);
  await expectUsable(page);

  await page.reload();
  await expect(page.getByText("The work so far is saved")).toBeVisible(SLOW);
  expect(await leastLength(page)).toBe(reached);
  await button(page, "Resume the proof").click();
  await expect(page.getByText(/About \d+ \w+ left/)).toBeVisible(SLOW);
  expect(await leastLength(page)).toBeGreaterThanOrEqual(reached);

  await button(page, "Cancel the proof").click();
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  await page.reload();
  await expect(button(page, "Prove it shortest")).toBeVisible(SLOW);
});
