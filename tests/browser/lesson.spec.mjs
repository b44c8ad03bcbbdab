// Teach me, as a child would use it. guide.spec.mjs obeys its words to the end.

import { solveRoute } from "../support/app.mjs";
import {
  button,
  expect,
  expectInView,
  expectUsable,
  PHONE,
  printedPages,
  sharedLink,
  test,
} from "../support/fixtures.mjs";

const SCRAMBLE = "F2 D' B2 U' L2 D2 R2 B2 U F' L' D R' B U2 F' R D' L2 B'";
const stage = (page, title) => page.locator(".lesson-stages > li", { has: page.getByRole("heading", { name: title }) });

async function learn(page, puzzle, scramble) {
  await page.goto(solveRoute(puzzle, scramble));
  await button(page, "Teach me").click();
  await expect(page.locator(".lesson-words")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("any stage is jumped to, fits the screen, is shared and is practised", async ({ page, browser }) => {
    await learn(page, "3x3x3", SCRAMBLE);
    await expectUsable(page);
    for (const title of ["Bottom cross", "Bottom corners", "Middle edges", "Twist the top corners"]) {
      await stage(page, title).getByRole("button", { name: "Go to it" }).tap();
      await expect(page.getByRole("heading", { name: `of 7: ${title}` })).toBeVisible();
      await expectInView(
        page.locator(".player-stage"),
        page.locator(".lesson-words"),
        page.locator(".player-step p"),
        button(page, "Next"),
      );
    }
    await expect(page.locator(".player-panel .note")).toContainText("The lower layers will look ruined.");
    const place = await page.locator(".player-step").innerText();
    const friend = await browser.newPage();
    await friend.goto(await sharedLink(page));
    await expect(friend.locator(".player-step")).toHaveText(place, { useInnerText: true });
    await friend.close();

    await stage(page, "Middle edges").getByRole("button", { name: "Practise" }).tap();
    await expect(page.getByRole("heading", { name: "3 of 7: Middle edges" })).toBeVisible();
    await expect(stage(page, "Bottom corners").getByRole("button", { name: "Done already" })).toBeDisabled();
    await button(page, "Undo").tap();
    await expect(page.locator(".player-step")).toHaveText(place, { useInnerText: true });
  });
});

test("a step is tried before it is seen", async ({ page }) => {
  await learn(page, "3x3x3", "F U R U' R' F'");
  await expect(page.getByRole("heading", { name: "4 of 7: Top cross" })).toBeVisible();
  await button(page, "Let me try").click();
  await expect(page.getByTestId("solution")).toHaveCount(0);
  for (const move of ["F", "R", "U", "L"]) await button(page, move).click();
  await button(page, "Take one back").click();
  await expect(button(page, "Next step")).toBeDisabled();
  for (const move of ["R'", "U'", "F'"]) await button(page, move).click();
  await expect(page.getByRole("status")).toContainText("just what the lesson does");
  await button(page, "Next step").click();
  await expect(page.getByText("Your puzzle is solved.")).toBeVisible();
});

for (const [puzzle, method] of [["3x3x3"], ["3x3x3", "CFOP"], ["2x2x2"], ["pyraminx"]]) {
  test(`the ${puzzle}'s method ${method ?? "for beginners"} prints on one page`, async ({ page }) => {
    await learn(page, puzzle, "R U");
    if (method) {
      await page.getByRole("radio", { name: method }).check();
      await expect(stage(page, "F2L pairs")).toBeVisible();
    }
    await page.evaluate(() => Object.assign(window, { print() {} }));
    await button(page, "Print the method").click();
    await expect(page.locator(".sheet .lesson-algorithms li").first()).toBeAttached();
    expect(await printedPages(page)).toBe(1);
  });
}
