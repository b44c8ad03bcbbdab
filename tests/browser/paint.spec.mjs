// The Solve room in the hands of a beginner: a phone, a real puzzle, and no notation.

import { button, expect, expectInView, expectUsable, PHONE, sharedLink, test } from "../support/fixtures.mjs";

const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
/** The cube after R U, face by face. */
const CUBE = { U: "UUUUUUFFF", R: "UBBRRRRRR", F: "RRRFFDFFD", D: "DDBDDBDDB", L: "FFDLLLLLL", B: "LLLUBBUBB" };

const brush = (page, colour) => page.getByRole("button", { name: new RegExp(`^${colour}, `) });
const sticker = (page, place) => page.locator(`.paint-net [data-hit="${place}"]`);

/** Colours the framed sticker until the face is full, and then corrects any that filled itself otherwise. */
async function paintFace(page, face, letters) {
  const framed = page.locator('.paint-net [data-hit]:has([stroke="#38b6ff"])');
  while (await framed.count()) await brush(page, COLOURS[letters[(await framed.getAttribute("data-hit")) % 9]]).tap();
  await expect(page.getByRole("heading", { name: `Face ${1 + "FRBLUD".indexOf(face)} of 6` })).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a cube is painted with one slip, repaired, solved and followed, all in view", async ({ page }) => {
    await page.goto("#/");
    await expectInView(page.getByRole("link", { name: "Solve my cube" }));
    await page.getByRole("link", { name: "Solve my cube" }).tap();
    await page.getByRole("link", { name: "3x3x3" }).tap();
    await expect(page.getByText("Hold the puzzle any way up, with one face towards you.")).toBeVisible();
    await expectUsable(page);
    for (const face of "FRBLUD") {
      await paintFace(page, face, CUBE[face]);
      await expectInView(...[".paint-words", ".paint-net", ".brushes", ".paint-steps"].map((it) => page.locator(it)));
      if (face !== "D") await button(page, "Next face").tap();
      if (face === "B") {
        await page.reload();
        await expect(page.getByText("the green centre is in front, with the red centre to its right.")).toBeVisible();
      }
    }
    await button(page, "Whole net").tap();
    await sticker(page, 44).tap();
    await brush(page, "blue").tap();
    await expect(page.getByRole("alert")).toContainText("orange has 8 and blue has 10");
    await expect(button(page, "Solve")).toBeDisabled();
    const repair = button(page, "Make the left sticker of the down-front-left corner orange, not blue");
    await expectInView(page.locator(".paint-net"), page.getByRole("alert"), repair);
    await expectUsable(page);
    await repair.tap();
    await button(page, "Solve").tap();
    await expect(page.getByTestId("solution")).toHaveText("U' R'");
    await expectInView(page.locator(".player-stage"), page.locator(".player-step"), button(page, "Next"));
    await expectUsable(page);
    expect((await sharedLink(page)).split("#")[1].length).toBeLessThan(60);
    await button(page, "Next").tap();
    await page.reload();
    await expect(page.getByText("Move 2 of 2")).toBeVisible();
    await button(page, "Next").tap();
    await expect(page.getByText("Your puzzle is solved.")).toBeVisible();
    await expectInView(button(page, "Teach me"));
    await page.getByRole("link", { name: "Solve another" }).tap();
    await page.getByRole("link", { name: "3x3x3" }).tap();
    await expect(page.getByRole("heading", { name: "Face 1 of 6" })).toBeVisible();
    await expect(brush(page, "green")).toContainText("0/9");
  });

  test("after a wrong turn, the solution goes on from what is really held", async ({ page }) => {
    await page.goto(`#/solve/3x3x3?stickers=${Object.values(CUBE).join("")}`);
    await button(page, "Next").tap();
    await button(page, "My cube looks different").tap();
    await expectUsable(page);
    await button(page, "Move 1 the wrong way").tap();
    await expect(page.getByTestId("solution")).toHaveText("U2 R'");
    await button(page, "Next").tap();
    await button(page, "My cube looks different").tap();
    await button(page, "None of them: let me correct the picture").tap();
    await expect(page.getByRole("heading", { name: "The whole puzzle" })).toBeVisible();
    await button(page, "Solve").tap();
    await expect(page.getByTestId("solution")).toHaveText("R'");
  });

  test("each move is spoken once that is asked for, and can be shown slowly", async ({ page }) => {
    await page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => window.spoken.push(text.split(" a quarter")[0]);
    });
    await page.goto(`#/solve/3x3x3?stickers=${Object.values(CUBE).join("")}`);
    await button(page, "Speak").tap();
    await button(page, "Next").tap();
    await expect.poll(() => page.evaluate(() => window.spoken)).toEqual(["Turn the top face", "Turn the right face"]);
    const slabs = page.locator(".player-stage .surface .plastic");
    await button(page, "Slowly").tap();
    await expect(slabs).toHaveCount(2);
    await expect(slabs).toHaveCount(1);
    await expect(page.getByText("Move 2 of 2")).toBeVisible();
  });

  test("the menu changes puzzle, and each keeps its own painting", async ({ page }) => {
    await page.goto("#/solve/pyraminx");
    await page.getByRole("tab", { name: "Paint" }).tap();
    await brush(page, "green").tap();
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
  for (const key of ["Enter", "2"]) await page.keyboard.press(key);
  await expect(page.getByRole("alert")).toContainText("white has 3 and red has 5");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("alert")).toHaveCount(0);

  for (const place of [3, 4, 9]) {
    await sticker(page, place).click();
    await button(page, "Erase this sticker").click();
  }
  await expect(page.getByText("3 stickers have no colour yet.")).toBeVisible();
  await brush(page, "green").click();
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
  await page.locator("summary", { hasText: "Colours" }).click();
  await button(page, "Japanese").click();
  await brush(page, "white").click();
  await button(page, "Yellow on top").click();
  await expect(fill(19)).toHaveAttribute("fill", white);
  await button(page, "Undo").click();
  await expect(fill(18)).toHaveAttribute("fill", yellow);
  await page.reload();
  await expect(fill(18)).toHaveAttribute("fill", yellow);
});
