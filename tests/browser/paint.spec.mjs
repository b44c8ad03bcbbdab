// The Solve room in the hands of a beginner: a phone, a real puzzle, and no notation.

import { button, expect, expectUsable, PHONE, sharedLink, test } from "../support/fixtures.mjs";

const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
/** The cube after R U, face by face. */
const CUBE = { U: "UUUUUUFFF", R: "UBBRRRRRR", F: "RRRFFDFFD", D: "DDBDDBDDB", L: "FFDLLLLLL", B: "LLLUBBUBB" };

const brush = (page, colour) => page.getByRole("button", { name: new RegExp(`^${colour}, `) });
const sticker = (page, place) => page.locator(`.paint-net [data-hit="${place}"]`);

async function paintFace(page, face, letters) {
  const first = 9 * "URFDLB".indexOf(face);
  for (const letter of new Set(letters)) {
    await brush(page, COLOURS[letter]).tap();
    for (const [at, shown] of [...letters].entries()) {
      if (shown === letter) await sticker(page, first + at).tap();
    }
  }
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a cube is painted with one slip, repaired, solved and followed, across reloads", async ({ page }) => {
    await page.goto("#/solve");
    await page.getByRole("tab", { name: "Paint" }).tap();
    await expect(page.getByText("Hold the puzzle any way up, with one face towards you.")).toBeVisible();
    await expectUsable(page);
    for (const face of "FRBLUD") {
      await paintFace(page, face, face === "L" ? "FFDLLLLLB" : CUBE[face]);
      if (face === "B") {
        await page.reload();
        await expect(page.getByRole("heading", { name: "Face 4 of 6: left" })).toBeVisible();
        await expect(page.getByText("the green centre is in front, with the red centre to its right.")).toBeVisible();
      } else {
        await button(page, face === "D" ? "Check it all" : "Next face").tap();
      }
    }
    await expect(page.getByRole("alert")).toContainText("orange has 8 and blue has 10");
    await expect(button(page, "Solve")).toBeDisabled();
    await expectUsable(page);
    await button(page, "Make the left sticker of the down-front-left corner orange, not blue").tap();

    await button(page, "Solve").tap();
    await expect(page.getByTestId("solution")).toHaveText("U' R'");
    await expect(page.getByText("Turn the top face a quarter turn anticlockwise")).toBeInViewport();
    await expectUsable(page);
    expect((await sharedLink(page)).split("#")[1].length).toBeLessThan(60);
    await button(page, "Next").tap();
    await page.reload();
    await expect(page.getByText("Move 2 of 2")).toBeVisible();
    await button(page, "Next").tap();
    await expect(page.getByText("Your puzzle is solved.")).toBeVisible();
  });

  test("the menu changes puzzle, and each keeps its own painting", async ({ page }) => {
    await page.goto("#/solve/pyraminx");
    await page.getByRole("tab", { name: "Paint" }).tap();
    await sticker(page, 0).tap();
    await page.getByLabel("Puzzle", { exact: true }).selectOption("Megaminx");
    await page.getByRole("tab", { name: "Paint" }).tap();
    await expect(page.getByRole("heading", { name: "Face 1 of 12: up" })).toBeVisible();
    await expectUsable(page);
    await page.goBack();
    await expect(brush(page, "green")).toContainText("1/9");
  });
});

test("the keyboard paints, and forced stickers are filled in", async ({ page }) => {
  await page.goto("#/solve/2x2x2?moves=R");
  await page.getByRole("tab", { name: "Paint" }).click();
  await button(page, "Copy from Moves").click();
  await page.locator(".paint-net .surface").focus();
  for (const key of ["2", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("alert")).toContainText("white has 3 and red has 5");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await button(page, "Eraser").click();
  for (const place of [3, 4, 9]) await sticker(page, place).click();
  await expect(page.getByText("3 stickers have no colour yet.")).toBeVisible();
  await button(page, "Fill in what is forced").click();
  await button(page, "Solve").click();
  await expect(page.getByTestId("solution")).toHaveText("R'");
});

test("a picture cube's centres are set by tapping", async ({ page }) => {
  await page.goto("#/solve/tartan?moves=");
  await page.getByRole("tab", { name: "Paint" }).click();
  await button(page, "Copy from Moves").click();
  await button(page, "Set centres").click();
  await sticker(page, 4).click();
  await expect(page.getByRole("alert")).toContainText("A centre is a quarter turn off");
  await sticker(page, 4).click();
  await button(page, "Solve").click();
  await expect(page.getByTestId("solution")).toContainText("U");
});

test("a preset leaves painted stickers their colours, through undo and a reload", async ({ page }) => {
  const fill = (place) => sticker(page, place).locator("path").nth(1);
  const [yellow, white] = ["#ffd833", "#f7f6f1"];
  await page.goto("#/solve/3x3x3?moves=");
  await page.getByRole("tab", { name: "Paint" }).click();
  await brush(page, "yellow").click();
  await sticker(page, 18).click();
  await page.locator("summary", { hasText: "Colours" }).click();
  await button(page, "Japanese").click();
  await expect(brush(page, "yellow")).toHaveAttribute("aria-pressed", "true");
  await brush(page, "white").click();
  await sticker(page, 19).click();
  await button(page, "Yellow on top").click();
  await expect(fill(19)).toHaveAttribute("fill", white);
  await button(page, "Undo").click();
  await expect(fill(18)).toHaveAttribute("fill", yellow);
  await page.reload();
  await expect(fill(18)).toHaveAttribute("fill", yellow);
});
