import { button, downloaded, expect, expectUsable, PHONE, sharedLink, test } from "../support/fixtures.mjs";

const stat = (page, meaning) => page.locator(".stat", { hasText: meaning }).locator("strong").first();
const distances = (page) => page.locator(".distances tbody tr");

test("a census grows depth by depth, and ends in God's number", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("#/numbers/2x2x2");
  await expect(distances(page).nth(1)).toBeVisible();
  expect(await distances(page).count()).toBeLessThan(12);
  await button(page, "Show all").click();
  await expect(stat(page, "God’s number")).toHaveText("11");
  await expect(stat(page, "mean distance")).toHaveText("8.756");
  await expect(page.getByRole("heading", { name: "The 2,644 hardest positions" })).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByLabel("A quarter turn").check();
  await expect(stat(page, "God’s number")).toHaveText("14");
  expect((await downloaded(button(page, "CSV"))).text).toMatch(
    /^distance,positions,metric,census\r\n0,1,quarter turns,complete\r\n1,6,.*14,276,quarter turns,complete\r\n$/s,
  );
  await page.getByLabel("Log").check();
  expect((await downloaded(button(page, "SVG"))).text).toMatch(/quarter turns.*>10M</s);
});

test("a position at a chosen distance needs just so many moves in the Solve room", async ({ page }) => {
  await page.goto("#/numbers/skewb");
  await expect(stat(page, "God’s number")).toHaveText("11");
  await page.locator('.columns [data-hit="7"]').click();
  await expect(page.getByRole("heading", { name: "315,198 positions at distance 7" })).toBeVisible();
  await page.getByRole("link", { name: "Open in Solve" }).first().click();
  await expect(page.getByTestId("solution")).toHaveText(/^(\S+ ){6}\S+$/);
  await page.goBack();
  await expect(button(page, "7")).toHaveAttribute("aria-pressed", "true");
});

test("all the hardest positions can be browsed by keyboard, and a page of them shared", async ({ page }) => {
  await page.goto("#/numbers/pyraminx?distance=11");
  const scrambles = page.locator(".gallery .code");
  const seen = new Set();
  for (const count of [12, 12, 8]) {
    await expect(scrambles).toHaveCount(count);
    await expect.poll(async () => seen.has(await scrambles.first().textContent())).toBe(false);
    for (const scramble of await scrambles.allTextContents()) seen.add(scramble);
    await button(page, "Next page").press("Enter");
  }
  expect(seen.size).toBe(32);
  const [link, shown] = [await sharedLink(page), await scrambles.allTextContents()];
  await page.getByRole("tab", { name: "Lower bounds" }).click();
  await page.goto(link);
  await expect(scrambles).toHaveText(shown);
});

test("your own moves are counted, or refused with a reason", async ({ page }) => {
  await page.goto("#/numbers/3x3x3?moves=U2+R2+F2+D2+L2+B2");
  await expect(stat(page, "positions")).toHaveText("663,552");
  await expect(stat(page, "God’s number")).toHaveText("15");

  const moves = page.getByRole("textbox", { name: "Moves" });
  for (const [text, message] of [
    ["U <b>Q", "At character 6"],
    ["", "empty"],
  ]) {
    await moves.fill(text);
    await moves.press("Enter");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(moves).toHaveValue(text);
    await expect(distances(page)).toHaveCount(0);
  }
});

test("a group that is too large says so first, and its count can be cancelled", async ({ page }) => {
  await page.goto("#/numbers/3x3x3?moves=U+R+F+D+L+B");
  await expect(page.getByText("too large to count whole within the memory limit of 128 MB")).toBeVisible();
  await expect(distances(page)).toHaveCount(0);
  await button(page, "Count the first distances").click();
  await expect(distances(page).nth(6)).toContainText("7,618,438");
  await button(page, "Cancel").click();
  await button(page, "3").click();
  await expect(page.locator(".gallery .code").first()).toHaveText(/^\S+ \S+ \S+$/);
});

test("the Megaminx's lower bound rises as the count is refined", async ({ page }) => {
  await page.goto("#/numbers/megaminx");
  const bounds = page.getByRole("table", { name: "Ways of counting" }).locator("td:last-child");
  await expect(bounds).toHaveText(["42", "45", "48"]);
  expect((await downloaded(button(page, "CSV"))).text).toContain("Every commutation,2,1536,1585,");
  await page.getByLabel("Puzzle").selectOption("Tartan");
  await expect(stat(page, "at least")).toHaveText("21");
});

test("step 1 of the 4x4x4 is counted, and a random cube is set beside the cited bounds", async ({ page }) => {
  await page.goto("#/numbers/4x4x4?view=upper");
  await expect(stat(page, "states counted")).toHaveText("735,471");
  await expect(stat(page, "classes")).toHaveText("15,582");
  await button(page, "Solve a random 4x4x4").click();
  await expect(page.getByRole("img", { name: /proved, 57.*reported, 55.*this position, [34]\d/ })).toBeVisible();
});

test("a link that is wrong says what is wrong", async ({ page }) => {
  await page.goto("#/numbers/5x5x6");
  await expect(page.getByRole("alert")).toContainText('no puzzle called "5x5x6"');
  await page.goto("#/numbers/skewb?distance=12");
  await expect(page.getByRole("alert")).toContainText("No position is 12 moves from solved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the overview counts every puzzle, and shows moves in both metrics", async ({ page }) => {
    await page.goto("#/numbers/3x3x3?view=overview");
    await expect(page.locator(".summaries .card")).toHaveCount(9);
    await expect(page.locator(".summaries")).toContainText("43,252,003,274,489,856,000");
    await button(page, "R").tap();
    await button(page, "R").tap();
    await expect(page.locator(".card > .code")).toHaveText("R2");
    await expect(stat(page, "quarter turns")).toHaveText("2");
    await expectUsable(page);
  });

  test("the other sections are usable", async ({ page }) => {
    for (const [route, last] of [
      ["2x2x2?moves=U+R2", ".gallery"],
      ["3x3x3", ".stat"],
      ["4x4x4?view=upper", ".verdict"],
    ]) {
      await page.goto(`#/numbers/${route}`);
      await expect(page.locator(last).first()).toBeVisible();
      await expectUsable(page);
    }
  });
});
