// The Magic cubes room, as its users meet it.

import { button, downloaded, expect, expectUsable, openFile, PHONE, sharedLink, test } from "../support/fixtures.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** The cube that the room opens on, as entertainmentmathematics.nl constructs it. */
const PLANES = [
  "17 15 52 46; 12 38 25 55; 61 19 48 2; 40 58 5 27",
  "6 44 23 57; 47 49 14 20; 26 8 59 37; 51 29 34 16",
  "64 18 45 3; 21 11 56 42; 36 62 1 31; 9 39 28 54",
  "43 53 10 24; 50 32 35 13; 7 41 22 60; 30 4 63 33",
];

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const picture = (page, name) => page.getByRole("img", { name });
/** @param {Page} page */
const verdict = (page) => page.locator(".magic-verdict");

/**
 * @param {Page} page
 * @param {string} tab
 */
async function open(page, tab) {
  await page.goto("#/magic");
  await page.getByRole("tab", { name: tab }).click();
}

/**
 * Where a cell of a slice of order 4 is, for a click or a hover.
 * @param {import("@playwright/test").Locator} cells
 * @param {number} row from 1
 * @param {number} column
 */
async function at(cells, row, column) {
  const { width, height } = (await cells.boundingBox()) ?? { width: 0, height: 0 };
  return { position: { x: (width * (column - 0.5)) / 4, y: (height * (row - 0.5)) / 4 } };
}

test("the construction follows its ingredients, and traces a cell", async ({ page }) => {
  await page.goto("#/magic");
  await expect(picture(page, `A2: ${PLANES[1]}`)).toBeVisible();
  await expect(verdict(page)).toContainText("almost perfect class");
  await expect(page.locator(".magic-lines").getByRole("radio")).toHaveCount(76);
  await expect(page.locator(".magic-lines .failing strong")).toHaveText(["✗ 100", "✗ 152", "✗ 128", "✗ 140"]);
  const cells = picture(page, "A2: ").locator("[data-hit]");
  await cells.hover(await at(cells, 1, 2));
  await expect(page.getByTestId("trace")).toHaveText("44 = 12 + 16 × 2. The 12 is from row 2, column 1 of P.");

  await page.getByLabel("H1b").check();
  await page.getByLabel("V1b").check();
  await page.getByLabel("Order of weights").selectOption({ index: 9 });
  await page.getByLabel("Sudoku cube C").selectOption("S1");
  await expect(picture(page, "A1: 11 24 45 50; 30 49 12 39; 36 15 54 25; 53 42 19 16")).toBeVisible();

  await page.getByText("Type a square of your own").click();
  await page.getByLabel("Square P").fill("16 3 2 13\n5 10 3 8");
  await expect(page.getByRole("alert")).toHaveText("3 is in both row 1, column 2 and row 2, column 3.");
  await page.getByLabel("Square P").fill("16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1");
  await expect(verdict(page)).toContainText("magic, but not pan magic");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Square P")).toHaveValue(/^11 {2}8 13 {2}2/);
});

test("cells and lines are chosen by pointer or keyboard, and the view is linked and exported", async ({ page }) => {
  await page.goto("#/magic");
  const selection = page.getByTestId("selection");
  await page.locator('.magic-solid [data-hit="63"]').click();
  await expect(selection).toHaveText("Plane 4, row 4, column 4 holds 33.");
  const slices = page.getByRole("application", { name: "The slices" });
  for (const key of ["Escape", "Enter", "PageDown", "ArrowDown", "ArrowRight"]) await slices.press(key);
  await page.getByLabel("Space diagonal from (1, 1, 1)").last().press("Space");
  const words =
    "Plane 2, row 2, column 2 holds 49. Space diagonal from (1, 1, 1) to (4, 4, 4): 17 + 49 + 1 + 33 = 100, not 130.";
  await expect(selection).toHaveText(words);
  await page.getByRole("radio", { name: "Columns", exact: true }).check();
  const column = picture(page, "Column 2: 15 38 19 58; 44 49 8 29");
  await expect(column).toBeVisible();

  const csv = await downloaded(button(page, "CSV"));
  expect(csv.text.trim()).toBe(PLANES.join("\r\n\r\n").replaceAll("; ", "\r\n").replaceAll(" ", ","));
  expect((await downloaded(button(page, "SVG"))).text).toContain("<title>Cube A: almost perfect, magic sum 130<");
  const link = await sharedLink(page);
  await page.getByRole("tab", { name: "Construct" }).click();
  await page.goto(link);
  await expect(selection).toHaveText(words);
  await expect(column).toBeVisible();
});

test("the galleries are found, paged and listed", async ({ page }) => {
  await open(page, "Galleries");
  const [gallery, summary] = [page.getByLabel("Gallery", { exact: true }), page.getByTestId("summary")];
  await expect(summary).toContainText("finds 8 cubes");
  await gallery.selectOption("The images of one cube");
  await expect(page.locator(".magic-listing .marked")).toHaveCount(8);
  await gallery.selectOption("The cubes of one Sudoku cube");
  await expect(summary).toContainText("finds 384 pan magic squares");
  await button(page, "Next page").click();
  await expect(page.getByRole("heading", { name: "Cube 49 of 384" })).toBeVisible();
  expect((await downloaded(button(page, "All as CSV"))).text.trim().split("\n")).toHaveLength(384);
  await gallery.selectOption("Published cubes");
  await page.getByLabel("Walter Trump and Christian Boyer").check();
  await expect(verdict(page)).toContainText(/diagonal class.*315 magic sum.*Credit: Walter Trump/);
});

test("the census is counted once, browsed and completed", async ({ page }) => {
  await open(page, "Count");
  await expect(page.locator(".stats").first()).toContainText(/1,115,136 almost.*23,232 classes.*0 with a correct/);
  await expect(page.getByText("Computed just now")).toBeVisible();
  await page.getByLabel("Cube number").fill("1,000,000");
  const millionth = page.getByRole("heading", { name: "Cube 1,000,000 of 1,115,136" });
  await expect(millionth).toBeVisible();
  await page.reload();
  await expect(millionth).toBeVisible();
  await expect(page.getByText("by an earlier exhaustive search")).toBeVisible();

  await page.getByText("Fill in cells").click();
  /** @param {number} column */
  const box = (column) => page.getByLabel(`Plane 1, row 1, column ${column}`);
  for (const [index, number] of ["17", "15", "52"].entries()) await box(index + 1).fill(number);
  await expect(box(4)).toHaveAttribute("placeholder", "46");
  await expect(picture(page, "Plane 1: 17 15 52 46")).toBeVisible();
  await box(4).fill("99");
  await expect(page.getByRole("alert")).toContainText("Plane 1, row 1, column 4: give a whole number");
  await box(4).fill("45");
  await expect(page.getByRole("alert")).toContainText("No almost perfect cube has these numbers");
  await expect(verdict(page)).toHaveCount(0);
});

test("a spreadsheet's cube is checked, its faults are placed, and its link holds it", async ({ page }) => {
  await open(page, "Check");
  const rows = [0, 1, 2, 3].map((row) => PLANES.map((plane) => plane.split("; ")[row].replaceAll(" ", ";")).join(";;"));
  await openFile(page, "Open a file", Buffer.from(`\ufeffMy <b>cube\r\n${rows.join("\r\n")}`, "utf16le"));
  await expect(picture(page, `Plane 2: ${PLANES[1]}`)).toBeVisible();
  await expect(verdict(page)).toContainText("side by side");

  const box = page.getByLabel("Your cube");
  await box.fill(rows.join("\n").replace("49", "<i>"));
  await expect(page.getByRole("alert")).toHaveText("Line 2, item 6: “<i>” is not a whole number.");
  await expect(verdict(page)).toHaveCount(0);
  await page.reload();
  await expect(box).toHaveValue(/<i>/);
  await box.fill(rows.join("\n").replace("49", "48"));
  await expect(verdict(page)).toContainText(/not magic.*missing 49; repeated 48.*45 of 48/);
  await page.getByLabel("Show", { exact: true }).selectOption("Bit worth 32");
  await expect(picture(page, "Plane 1: 0 0 1 1; 0 1 0 1")).toBeVisible();
  const link = await sharedLink(page);
  await button(page, "Clear").click();
  await expect(verdict(page)).toHaveCount(0);
  await page.goto(link);
  await expect(box).toHaveValue(/47 48 14 20/);
  await expect(page.getByRole("heading", { name: "Your cube: bit worth 32" })).toBeVisible();
});

test("a cube is found amid code, labels and totals, with a note of what was left out", async ({ page }) => {
  await open(page, "Check");
  const planes = PLANES.map((plane) => plane.split("; "));
  const code = planes.map((rows, at) => `A(:,:,${at + 1}) = [${rows.join("; ")}];`);
  const table = planes.map((rows) => `1 2 3 4\n${rows.map((row, at) => `${at + 1} ${row} = 130\n`).join("")}`);
  for (const [lines, note] of [
    [code, "Left out all but the lists of numbers, from: A(:,:,1) = …;"],
    [table, "Left out 16 totals beside the cube."],
  ]) {
    await page.getByLabel("Your cube").fill(lines.join("\n"));
    await expect(verdict(page)).toContainText(note);
    await expect(picture(page, `Plane 2: ${PLANES[1]}`)).toBeVisible();
  }
});

test("cubes are constructed or refused, and a large one is shared as a file", async ({ page }) => {
  await open(page, "Construct");
  const [order, kind] = [page.getByLabel("Order", { exact: true }), page.getByLabel("Class", { exact: true })];
  await kind.selectOption("nasik");
  await expect(page.getByRole("alert")).toContainText("None exists");
  await kind.selectOption("diagonal");
  await order.selectOption("10");
  await expect(verdict(page)).toContainText(/diagonal class.*5005 magic sum/);
  await order.selectOption("24");
  await expect(verdict(page)).toContainText(/diagonal class.*165900 magic sum.*It is associated/);
  const csv = await downloaded(button(page, "CSV"));

  await page.getByRole("tab", { name: "Check" }).click();
  await openFile(page, "Open a file", csv.bytes);
  await expect(verdict(page)).toContainText("165900 magic sum");
  await page.getByLabel("Slice", { exact: true }).fill("23");
  await expect(page.getByTestId("selection")).toContainText("Plane 24, row 1, column 1 holds");
  await button(page, "Share").click();
  const file = await downloaded(button(page, "Save as a file"));
  await button(page, "Close").click();
  await button(page, "Clear").click();
  await openFile(page, "Open a file", file.bytes);
  await expect(page.getByTestId("selection")).toContainText("Plane 24, row 1, column 1 holds");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tabs are usable", async ({ page }) => {
    await page.goto("#/magic");
    const cells = picture(page, "A1: ").locator("[data-hit]");
    await cells.tap(await at(cells, 4, 1));
    await expect(page.getByTestId("trace")).toContainText("40 = 8 + 16 × 2.");
    await expectUsable(page);
    await page.getByRole("tab", { name: "Count" }).tap();
    await page.getByText("Fill in cells").tap();
    await expect(verdict(page)).toContainText("Cube 1 of");
    await expectUsable(page);
    await page.getByRole("tab", { name: "Construct" }).tap();
    await page.getByLabel("Order", { exact: true }).selectOption("17");
    await expect(verdict(page)).toContainText("17 order");
    await expectUsable(page);
  });
});

test("a square is checked and shared, and a refusal says what is known", async ({ page }) => {
  await page.goto("#/magic/check");
  await page.getByLabel("Your cube").fill("7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4");
  await expect(page.getByText("most-perfect", { exact: true })).toBeVisible();
  const link = await sharedLink(page);
  await page.getByRole("tab", { name: "Construct" }).click();
  await page.getByLabel("Associated", { exact: true }).check();
  await page.getByRole("combobox", { name: "Order" }).selectOption("6");
  await expect(page.getByText("It is associated")).toBeVisible();
  await page.getByRole("combobox", { name: "Class" }).selectOption("diagonal");
  await expect(page.getByRole("alert")).toContainText("None exists");
  await expect(page.locator(".magic-existence .chosen")).toHaveAccessibleName(/^impossible/);
  await expectUsable(page);
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Your square" })).toBeVisible();
});
