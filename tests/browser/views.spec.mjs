// The pictures that rooms share: the 3D view, the move keys, the player and the colours.

import { button, expect, PHONE, test } from "../support/fixtures.mjs";

const solid = (page) => page.locator(".solid > .surface");
const sticker = (page, place) => solid(page).locator(`[data-hit="${place}"]`);
const scramble = (page) => page.getByRole("textbox", { name: "Scramble" });

async function middle(locator) {
  // A picture that is redrawn meanwhile has new elements.
  await expect(() => locator.scrollIntoViewIfNeeded()).toPass();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, right, down) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + right, from.y + down, { steps: 3 });
  await page.mouse.up();
}

test("a mouse turns a layer and orbits, and keys do both", async ({ page }) => {
  await page.goto("#/solve/3x3x3?moves=");
  await drag(page, await middle(sticker(page, 23)), 0, -70);
  await expect(scramble(page)).toHaveValue("R");
  await page.keyboard.press("f");
  await expect(scramble(page)).toHaveValue("R U'");

  const [left, back] = [sticker(page, 40), sticker(page, 49)];
  const box = await solid(page).boundingBox();
  await drag(page, { x: box.x + 20, y: box.y + 20 }, box.width / 3, 0);
  await expect(left).toBeVisible();
  await button(page, "Reset view").click();
  await expect(left).toHaveCount(0);
  await button(page, "Other side").click();
  await expect(back).toBeVisible();
  await button(page, "Reset view").click();
  await expect(back).toHaveCount(0);
  for (let press = 0; press < 8; press++) await solid(page).press("ArrowLeft");
  await expect(back).toBeVisible();
  await expect(scramble(page)).toHaveValue("R U'");
});

for (const [puzzle, keys, moves] of [
  ["3x3x3", "ikhgsl12905u", "R R' F F' D D' S' E E' S M Rw"],
  ["4x4x4", "102", "2-3Fw' 2-3Fw 2-3Dw"],
  ["pyraminx", "hgslwouv", "u u' b b' B B' r l"],
  // What csTimer calls DR and DL.
  ["megaminx", "woslc,h", "BR BR' FR FR' FL FL' F"],
]) {
  test(`csTimer's keys turn the ${puzzle}`, async ({ page }) => {
    await page.goto(`#/solve/${puzzle}?moves=`);
    await solid(page).pressSequentially(keys);
    await expect(scramble(page)).toHaveValue(moves);
  });
}

test("a turn is animated, unless less motion is asked for", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("#/tartan");
  const parts = () => page.evaluate(() => document.querySelectorAll(".surface .plastic").length);
  // With no frames, a turn that has begun stays parted.
  await solid(page).waitFor();
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.keyboard.press("i");
  await expect.poll(parts).toBe(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.keyboard.press("j");
  await expect.poll(parts).toBe(1);
});

test("the player tells each step, plays to the end and goes back", async ({ page }) => {
  await page.goto("#/tartan/patterns");
  const [step, moves] = [page.locator(".player-step"), page.getByTestId("solution")];
  expect(await moves.textContent()).toBe("F2 B2 U2 D2 L2 R2");
  await moves.getByText("U2").click();
  await expect(step).toContainText("Move 3 of 6 Turn the top face half way round");
  await expect(moves.locator("[aria-current]")).toHaveText("U2");
  await expect(solid(page).locator(".arrow")).toHaveCount(2);
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Watch Pons Asinorum").click();
  await expect(step).toContainText("every seam lines up");
  await button(page, "Back").click();
  await expect(step).toContainText("Move 6 of 6");
});

test("colours are edited, named and kept", async ({ page }) => {
  await page.goto("#/tartan");
  await page.getByText("Edit the four colours").click();
  await button(page, "Colour-blind").click();
  await expect(page.locator(".net text")).toHaveCount(216);
  await page.getByLabel("B: blue").fill("#8844cc");
  await expect(page.getByLabel("B: purple")).toBeVisible();
  await page.reload();
  await expect(page.locator('.net path[fill="#8844cc"]:not(.overlay *)')).toHaveCount(54);
});

test("the arrow keys walk the net, and each sticker is spoken", async ({ page }) => {
  await page.goto("#/tartan");
  const net = page.locator(".net .surface");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown"]) await net.press(key);
  await expect(net.locator("[aria-live]")).toHaveText("Face F, sticker 2: B G R Y");
});

test.describe("with a finger", () => {
  test.use(PHONE);

  /** Slides one finger through some points. */
  async function swipe(page, points) {
    const screen = await page.context().newCDPSession(page);
    for (const [index, point] of points.entries()) {
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe turns a Megaminx's layer", async ({ page }) => {
    await page.goto("#/solve/megaminx?moves=");
    const { x, y } = await middle(sticker(page, 12));
    await swipe(
      page,
      [0, 25, 50, 80].map((left) => ({ x: x - left, y })),
    );
    await expect(scramble(page)).toHaveValue("U");
  });

  test("a swipe paints nothing, and a tap one square", async ({ page }) => {
    await page.goto("#/tartan/patterns");
    await page.getByRole("radio", { name: "Draw" }).check();
    await page.getByLabel("Draw on").selectOption("Up face");
    const square = (number) => page.locator(`.tartan-drawing [data-hit="${number}"]`);
    const painted = page.locator('.tartan-drawing .net [fill="#2468dc"]');
    await swipe(page, [await middle(square(16)), await middle(square(17)), await middle(square(20))]);
    await square(16).tap();
    await expect(painted).toHaveCount(1);
    await button(page, "Undo").tap();
    await expect(painted).toHaveCount(0);
  });
});
