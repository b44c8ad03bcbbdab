// The Tartan room, tab by tab.

import { readFile } from "node:fs/promises";
import { button, downloaded, expect, expectUsable, PHONE, sharedLink, test } from "../support/fixtures.mjs";

const DIAGRAM = new URL("../../src/rooms/tartan/tests/all/solved-diagram.txt", import.meta.url);

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const facelet = (page, place) => page.locator(`.net [data-hit="${place}"]`);
const seams = (page) => page.locator(".stat", { hasText: "seams lined up" }).locator("strong");

test.use(PHONE);

test("a cube is turned, asked about, solved and stepped through a reload", async ({ page }) => {
  await page.goto("#/tartan?moves=M2");
  await expect(seams(page)).toHaveText("24 of 72");
  await button(page, "R").tap();
  await facelet(page, 20).tap();
  await expect(page.getByRole("status")).toContainText(
    "up-front-right corner comes from the down-front-right corner, framed in white. " +
      "Its rotation is a turn of 90° clockwise about the right centre.",
  );
  await choose(page, "Both");
  await expectUsable(page);
  await button(page, "Undo").tap();
  await expect(seams(page)).toHaveText("24 of 72");

  await button(page, "Scramble").tap();
  await expect(page.getByText("Scramble: ")).toBeVisible();
  await button(page, "Solve").tap();
  const moves = (await page.getByTestId("solution").textContent()) ?? "";
  await button(page, "Next").tap();
  await page.reload();
  await expect(page.getByTestId("solution")).toHaveText(moves);
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await page.getByRole("slider").press("End");
  await button(page, "Turn it yourself").tap();
  await expect(button(page, "Solve")).toBeDisabled();
});

test("a real cube is entered by its plaids, and a wrong one is refused", async ({ page }) => {
  await page.goto("#/tartan/enter");
  const plaid = (word) => page.locator(`.tartan-plaids [aria-label^="${word}"]`).tap();
  // The faces of the solved cube, and how many cubies each adds.
  for (const [word, count] of Object.entries({ RYGB: 9, RBYG: 6, BGRY: 4, GYBR: 4, YRBG: 2 })) {
    for (let cubie = 0; cubie < Number(count); cubie++) await plaid(word);
  }
  await expect(page.getByText("25 of 26 cubies")).toBeVisible();
  await plaid("BYRG");
  await expect(page.getByRole("alert")).toContainText("A centre is a quarter turn off");
  await expectUsable(page);
  await plaid("RYGB");
  await expect(page.getByRole("alert")).toContainText("are the same cubie");
  await plaid("GBYR");
  await expect(page.getByText("already solved")).toBeVisible();
});

test("the authors' diagram is pasted, and a slip in it is found and mended", async ({ page }) => {
  await page.goto("#/tartan/enter");
  const [letters, diagram] = [page.getByLabel("Letter net"), await readFile(DIAGRAM, "utf8")];
  await letters.fill(diagram);
  await expect(page.getByText("already solved")).toBeVisible();
  await letters.fill(diagram.replace("R Y", "R R"));
  await expect(page.getByRole("alert")).toContainText("row 1, letter 1, on the up-back-left corner");
  await button(page, "RYGB").tap();
  await expect(page.getByText("already solved")).toBeVisible();
});

test("each point is checked, and can be tried", async ({ page }) => {
  await page.goto("#/tartan/theorems");
  const finding = page.getByRole("status");
  const point = async (name, cases) => {
    await choose(page, name);
    await expect(page.getByText(`Computed just now: ${cases} of ${cases}`)).toBeVisible();
  };
  await point("1", 24);
  await button(page, "BGRY").tap();
  await expect(finding).toHaveText("BGRY is read on the front face, from its top left.");
  await point("2", 24);
  await button(page, "Then y").tap();
  await expect(finding).toContainText("blue becomes green, green becomes yellow");
  await point("3", 576);
  await page.getByLabel("Then (the column)").selectOption("90°, down centre");
  await expect(finding).toContainText("Together they make no rotation");
  await expectUsable(page);
  await point("4", 24);
  await page.getByLabel("Make blue into").selectOption("blue");
  await expect(finding).toContainText("120° clockwise");
  await point("5", 24);
  await page.getByLabel("Reflect the cube").selectOption("through its centre");
  await expect(finding).toContainText("no rotation: no colour changes");
  await point("Why", 144);
  await button(page, "Play with the twisted centres").tap();
  await expect(button(page, "Solve")).toBeEnabled();
});

test("the searches prove Pons, count symmetries and complete a drawing", async ({ page, browser }) => {
  await page.goto("#/tartan/patterns");
  const found = page.locator(".tartan-found");
  await expect(found.getByRole("button", { name: "seams" })).toHaveCount(12);
  await choose(page, "Seams");
  await expect(found).toContainText("7 positions have these seams. Pons Asinorum is the only one with all 72.");
  await found.getByRole("button", { name: "68 seams" }).tap();
  await expect(seams(page)).toHaveText("68 of 72");
  const other = await browser.newPage();
  await other.goto(await sharedLink(page));
  await expect(seams(other)).toHaveText("68 of 72");
  await other.close();

  await choose(page, "Symmetry");
  await page.getByLabel("At least this symmetry").selectOption("4, C4: one 4-fold axis");
  await expect(found).toContainText("4,718,592 positions have this symmetry. An ordinary cube has 147,456.");

  await choose(page, "Draw");
  await expect(found.getByRole("button", { name: "72 seams" })).toBeVisible();
  await page.getByLabel("Draw on").selectOption("Front face");
  await page.locator('.tartan-drawing [data-hit="72"]').tap();
  await expect(page.getByRole("alert")).toContainText("no cubie fits the up-front-left corner");
  await button(page, "Undo").tap();
  await expect(found).toContainText("positions have these squares");
  await expectUsable(page);
});

test("the sticker sheet is true to size, and a net is exported", async ({ page }) => {
  await page.goto("#/tartan/print");
  await page.getByRole("slider").fill("32");
  const sheet = await downloaded(button(page, "Save as SVG"));
  expect(sheet.text).toContain('width="180mm" height="248mm" viewBox="0 0 180 248"');
  expect(sheet.text).toContain("M0.3 23L16.3 23L16.3 39L0.3 39Z");
  await expectUsable(page);

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, "Print").tap();
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator(".sheet svg").boundingBox();
  expect(((printed?.width ?? 0) / 96) * 25.4).toBeCloseTo(180, 1);
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("tab", { name: "Play" }).tap();
  await button(page, "Share").tap();
  expect((await downloaded(button(page, "SVG"))).text).toContain("<title>Net of the Tartan</title>");
});

test("a printed sheet stays until the user next acts, though print() returns at once", async ({ page }) => {
  await page.goto("#/tartan/print");
  // As on Android, where the sheet is laid out only after all this.
  await page.evaluate(() => {
    window.print = () => {
      document.body.dataset.printings = String(Number(document.body.dataset.printings ?? 0) + 1);
      for (const event of ["beforeprint", "afterprint"]) window.dispatchEvent(new Event(event));
    };
  });
  const [body, sheet] = [page.locator("body"), page.locator(".sheet svg")];
  await button(page, "Print").tap();
  await expect(body).toHaveAttribute("data-printings", "1");
  await expect(sheet).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(sheet).toBeVisible();
  await expect(page.getByRole("main")).toBeHidden();
  await expect(sheet).toHaveCSS("-webkit-print-color-adjust", "exact");
  await page.emulateMedia({ media: "screen" });

  // A screen reader clicks without a press, so the first sheet is still there.
  await button(page, "Print").dispatchEvent("click");
  await expect(body).toHaveAttribute("data-printings", "2");
  await page.getByRole("heading", { name: "Make your own" }).tap();
  await expect(sheet).toHaveCount(0);

  await button(page, "Print").press("Enter");
  await expect(body).toHaveAttribute("data-printings", "3");
  await expect(sheet).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(sheet).toHaveCount(0);
});
