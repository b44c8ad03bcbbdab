// The cubes from the 5x5x5 to the 50x50x50: choosing, painting, turning, following and counting.

import { expectSolved, scrambleBox, solveRoute } from "../support/app.mjs";
import {
  button,
  downloaded,
  expect,
  expectInView,
  expectUsable,
  PHONE,
  sharedLink,
  test,
} from "../support/fixtures.mjs";
import { scrambles } from "../support/scrambles.mjs";

const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
/** Each row of each face of the 7x7x7 after 3Rw. */
const ROWS = { U: "UUUUFFF", R: "RRRRRRR", F: "FFFFDDD", D: "DDDDBBB", L: "LLLLLLL", B: "UUUBBBB" };

const brush = (page, colour) => page.getByRole("button", { name: new RegExp(`^${colour}, `) });

/** The point that lies a share of the way across and down something. */
async function pointOn(locator, across, down) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a 7x7x7 is chosen by its picture, painted, corrected and followed, all in view", async ({ page }) => {
    await page.goto("#/solve/start");
    await expectInView(page.getByRole("link", { name: "7x7x7" }), page.getByLabel("Big cubes"));
    await expectUsable(page);
    await page.getByRole("link", { name: "7x7x7" }).tap();
    let taps = 0;
    for (const face of "FRBLUD") {
      await expect(page.getByRole("heading", { name: `Face ${1 + "FRBLUD".indexOf(face)} of 6` })).toBeVisible();
      await expectInView(...[".paint-words", ".paint-net", ".brushes", ".paint-steps"].map((it) => page.locator(it)));
      const brushes = await Promise.all([...ROWS[face]].map((it) => pointOn(brush(page, COLOURS[it]), 0.5, 0.5)));
      const framed = () =>
        page.evaluate(() => document.querySelector('.paint-net [stroke="#38b6ff"]')?.parentElement.dataset.hit);
      for (let place = await framed(); place; place = await framed(), taps++) {
        await page.touchscreen.tap(...brushes[place % 7]);
      }
      if (face !== "D") await button(page, "Next face").tap();
    }
    expect(taps, "the last face's centres fill themselves").toBeLessThanOrEqual(6 * 49 - 25);

    await button(page, "Whole net").tap();
    await page.locator('.paint-net [data-hit="57"]').tap();
    await expect(page.getByRole("heading", { name: "Face 2 of 6" })).toBeVisible();
    await brush(page, "orange").tap();
    await button(page, "Check it all").tap();
    await expect(page.getByRole("alert")).toContainText("red has 48 and orange has 50");
    await expect(page.getByText("Repairs that are just as likely: 4")).toBeVisible();
    const repair = button(page, "Make the right centre (up-front one) red, not orange");
    await expectInView(page.locator(".paint-net"), repair);
    await repair.tap();
    await button(page, "Solve").tap();
    await expect(page.locator(".player-step")).toContainText("Move 1 of 1 Turn the three right layers a quarter turn");
    await expectInView(page.locator(".player-stage"), page.locator(".player-step"), button(page, "Next"));
    await expectUsable(page);
    await button(page, "My cube looks different").tap();
    await expect(page.getByRole("button", { name: "Move 1 made already" })).toBeVisible();
  });
});

test("a first answer is marked as far too long, and gives way to a short one in stages", async ({ page }) => {
  const [scramble] = scrambles("5x5x5", 1);
  await page.goto(solveRoute("5x5x5", scramble));
  await expect(page.getByRole("heading", { name: "A far shorter solution is coming" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("heading", { name: "No short solution yet" })).toBeVisible();
  await expect(button(page, "Follow turn by turn")).toHaveCount(0);
  await expectSolved(page, "5x5x5", scramble);

  await button(page, "Solve").click();
  await button(page, "Follow turn by turn").click({ timeout: 120_000 });
  await expectSolved(page, "5x5x5", scramble);
  const [stages, step] = [page.getByLabel("Stage", { exact: true }), page.locator(".player-step small")];
  const [, name] = (await stages.locator("option").nth(1).innerText()).match(/^2\. (.+) \(\d+ moves?\)$/);
  await stages.selectOption({ index: 1 });
  await expect(step).toContainText(name);
  const place = await step.innerText();
  await page.goto(await sharedLink(page));
  await expect(step).toHaveText(place);
});

test("a 50x50x50 is a few paths, whose layers follow a mouse and the buttons", async ({ page }) => {
  await page.goto("#/solve/3x3x3");
  await page.getByLabel("Big cubes").selectOption("50x50x50");
  await expect(page).toHaveURL(/50x50x50$/);
  await button(page, "Clear").click();
  expect(await page.locator(".solve-moves svg *").count()).toBeLessThan(400);

  // The front face is the last that is drawn.
  const [x, y] = await pointOn(page.locator(".solid .surface [data-hit]").last(), 0.5, 0.3);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 120, y - 20, { steps: 3 });
  await page.mouse.up();
  await expect(scrambleBox(page)).toHaveValue(/^1\dU$/);
  await page.getByLabel("Layers in a wide turn").selectOption("25");
  await button(page, "25Fw'").click();
  await expect(scrambleBox(page)).toHaveValue(/U 25Fw'$/);
  await page.goto("#/settings");
  await expect(page.getByRole("listitem").filter({ hasText: "50x50x50: 1" })).toBeVisible();
});

test("a crowded face is painted by place, and long moves are listed a page at a time", async ({ page }) => {
  await page.goto("#/solve/20x20x20/paint");
  await page.mouse.click(...(await pointOn(page.locator(".paint-net [data-hit]"), 2.5 / 20, 17.5 / 20)));
  await expect(page.locator(".paint-net [aria-live]")).toHaveText("Face F, sticker 343: blank");

  await page.goto(`#/embed/17x17x17?${new URLSearchParams({ moves: "(8Rw U)5000" })}`);
  const moves = page.locator(".player-moves [data-hit]");
  await expect(moves).toHaveCount(250);
  await button(page, "Next page of moves").click();
  await moves.first().click();
  await expect(page.getByLabel("Moves made")).toHaveAttribute("aria-valuetext", "250 of 10,000");
});

test("the finder takes a 5x5x5, and refuses a 6x6x6 with its limit", async ({ page }) => {
  await page.goto("#/analyse/5x5x5?setup=Rw+U&goal=solved");
  await expect(page.locator(".findings td.code").first()).toHaveText("U' Rw'");
  await page.goto("#/analyse/6x6x6?setup=Rw+U&goal=solved");
  await expect(page.getByRole("alert")).toContainText("takes cubes up to the 5x5x5");
});

test("God's numbers counts every size, and measures the solver on request", async ({ page }) => {
  await page.goto("#/numbers/33x33x33");
  await expect(page.locator(".verdict")).toContainText("1,729");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Solve 12 sizes up to 50").click();
  await expect(page.getByText(/Solving a random [4-9]x/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText(/Our solver took \d+ moves for a random \d+x/)).toBeVisible();
  const rows = (await downloaded(button(page, "CSV"))).text.trim().split(/\r?\n/);
  expect(rows).toHaveLength(50);
  expect(rows[2]).toMatch(/^3,'?43252003274489856000,18,\d+,(1[5-9]|20),face turns$/);
  await page.setViewportSize(PHONE.viewport);
  await expectUsable(page);
});
