// The Analyse room, as a speedcuber would use it.

import { scrambleBox } from "../support/app.mjs";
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
import { endsSolved } from "../support/judge.mjs";

const SCRAMBLE = "F2 D' B2 U' L2 D2 R2 B2 U F' L' D R' B U2 F' R D' L2 B'";
const route = (setup, moves = "", more = {}) => `#/analyse/3x3x3?${new URLSearchParams({ setup, moves, ...more })}`;
const editor = (page) => page.getByRole("textbox", { name: "Your moves" });
const goal = (page) => page.getByRole("combobox", { name: "Goal" });
const rows = (page) => page.locator(".findings tr");

test("the text and the picture follow each other, and each line is counted", async ({ page }) => {
  await page.goto(route("R U M2", "M2 // <b>é</b>\nU' ^(R')"));
  await expect(page.getByTestId("total")).toHaveText("3 STM, 4 HTM, 6 QTM");
  expect(await page.locator("[data-length]").evaluateAll((all) => all.map((it) => it.dataset.length))).toEqual([
    "1",
    "2",
  ]);
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(page.locator(".editor mark")).toHaveText("U'");
  await editor(page).press("Control+Home");
  await editor(page).press("End");
  await expect(page.locator(".editor mark")).toHaveText("M2");
  await expect(page.getByText("1 of 3")).toBeVisible();

  await editor(page).fill("M2 U' (R)");
  await page.getByText("Move buttons and notation").click();
  await page.getByLabel("Round brackets are moves on the inverse").check();
  await expect(page.getByTestId("total")).toContainText("solved");
  await editor(page).fill("M2\nQ");
  await expect(page.getByRole("alert")).toContainText("At line 2, character 1");
  await expectUsable(page);
});

test("other sites' reconstructions open here, and Solve offers that", async ({ page }) => {
  await page.goto("#/analyse");
  await editor(page).fill("https://alg.cubing.net/?puzzle=2x2x2&setup=R_U&alg=U-_%2F%2F_first%0AR-");
  await expect(editor(page)).toHaveValue("U' // first\nR'");
  await expect(page.getByTestId("total")).toContainText("solved");
  await page.goto("#/solve/3x3x3");
  await scrambleBox(page).fill("https://alpha.twizzle.net/edit/?puzzle=skewb&setup-alg=R+U&alg=U%27+R%27");
  await page.getByRole("link", { name: "Play them in Analyse" }).click();
  await expect(page.getByRole("textbox", { name: "Setup" })).toHaveValue("R U");
  await expect(editor(page)).toHaveValue("U' R'");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a solve is built line by line, and is shared", async ({ page, browser }) => {
    await page.goto(route(SCRAMBLE));
    await expectInView(page.locator(".player-stage"), button(page, "Find"));
    await button(page, "Find").tap();
    await expect(rows(page)).toHaveCount(6);
    await expectUsable(page);
    await button(page, "white").tap();
    await expect(rows(page)).toHaveCount(1);
    for (const step of ["Cross", "F2L pair", "F2L pair", "F2L pair", "F2L pair", "OLL", "PLL"]) {
      await expect(goal(page)).toHaveValue(step);
      const before = await editor(page).inputValue();
      await button(page, "Add").first().press("Enter");
      await expect(editor(page)).not.toHaveValue(before);
    }
    await expect(page.getByTestId("total")).toContainText("solved");
    const written = await editor(page).inputValue();
    expect(written).toMatch(/^x2 .* \/\/ Cross: white\n.* \/\/ F2L pair: white with \w+-\w+\n/);
    expect(await endsSolved("3x3x3", `${SCRAMBLE}\n${written}`)).toBe(true);
    const friend = await browser.newPage();
    await friend.goto(await sharedLink(page));
    await expect(editor(friend)).toHaveValue(written);
    await friend.close();
  });
});

test("moves are hidden for practice, a mask is painted, and what is out of reach is refused", async ({ page }) => {
  await page.goto(route("R F", "", { goal: "solved" }));
  await page.getByText("Moves, metric and practice").click();
  await page.getByRole("radio", { name: "One at a time" }).check();
  await button(page, "Next move").click();
  await expect(rows(page).locator(".code")).toHaveText("F'");
  await page.getByRole("radio", { name: "All" }).check();

  await goal(page).selectOption("A mask that I paint");
  await page.locator('.analyse-finder [data-hit="7"]').click();
  await expect(rows(page).locator(".code")).toHaveText("F'");
  await expect(page.locator('.player-stage .surface [fill="#565760"]')).toHaveCount(25);
  await page.getByLabel("Moves to use").fill("L D");
  await expect(page.getByRole("alert")).toContainText("These moves cannot reach the goal");

  await page.goto(route(SCRAMBLE, "", { goal: "solved" }));
  await expect(page.getByText(/Searching length 1\d/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "Find")).toBeVisible();
});

test("algorithms are listed for a case and for a whole set, and are kept", async ({ page }) => {
  await page.goto("#/analyse/3x3x3/algorithms");
  await page.getByText("Moves and metric").click();
  await page.getByLabel("Moves to use").fill("R U");
  await button(page, "Ua").click();
  const lengths = page.locator(".algorithms td:nth-child(2)");
  await expect(lengths).toHaveCount(10);
  await expect(lengths.first()).toHaveText("11");
  await page.getByRole("radio", { name: "Ease" }).check();
  const eases = (await page.locator(".algorithms td:nth-child(3)").allTextContents()).map(Number);
  expect(eases).toEqual(eases.toSorted((a, b) => a - b));
  await expectUsable(page);
  await page.locator(".algorithms a").first().click();
  await expect(page.getByTestId("total")).toContainText("solved");

  await page.goto("#/analyse/2x2x2/algorithms");
  await button(page, "The whole set").click();
  await expect(page.locator(".algorithms li")).toHaveCount(42);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.reload();
  const { text } = await downloaded(button(page, "Save as CSV"));
  expect(text.trim().split("\r\n")).toHaveLength(1 + 42 * 10);
  expect(text).toMatch(/^case,algorithm,length,metric,ease\r\nSune 1,.*,7,stm,\d+\r\n/);
});

test("a practice scramble has a cross of the chosen length", async ({ page }) => {
  await page.goto("#/analyse/3x3x3/scrambles");
  await page.getByLabel("Leave").selectOption("Cross, of a chosen length");
  await page.getByRole("combobox", { name: "Moves" }).selectOption("3");
  await expect(page.getByText("Cross on white needs just 3 moves.")).toBeVisible();
  await page.getByRole("link", { name: "Solve it" }).nth(4).click();
  await expect(rows(page).filter({ hasText: "white" }).locator("b")).toHaveText("3");
});
