// Work is never lost, and a link shows what was shared: one story for each way of wandering off.

import { readFile } from "node:fs/promises";
import { scrambleBox, solve, solveRoute } from "../support/app.mjs";
import { button, expect, openFile, sharedLink, test } from "../support/fixtures.mjs";

const STICKERS = "BBURUDBFUFFFRRFUUFLULUFUDLRRDBBDBDBLUDDFLLRRBRLLLBRDDF";
const HELLO = await readFile(new URL("../../src/rooms/sudoku/tests/samples/01-hello.txt", import.meta.url), "utf8");

const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const step = (page) => page.locator(".player-step p");
const net = (page, name) => page.getByRole("application", { name: new RegExp(`^${name}`) });
const cell = (grid, name) =>
  grid.locator(`[data-hit="${16 * "ULFRDB".indexOf(name[0]) + 4 * name[1] + Number(name[2]) - 5}"]`);
const games = (page) => page.getByRole("combobox", { name: "Puzzle", exact: true });

async function followTo(page, move) {
  await page.goto(`#/solve/3x3x3?stickers=${STICKERS}`);
  for (let made = 1; made < move; made++) {
    await expect(step(page)).toContainText(`Move ${made} of`);
    await button(page, "Next").click();
  }
  await expect(step(page)).toContainText(`Move ${move} of`);
  return step(page).textContent();
}

async function playHello(page) {
  await page.goto(`#/sudoku/solve?${new URLSearchParams({ puzzle: HELLO })}`);
  await button(page, "Play it").click();
  await cell(net(page, "The puzzle"), "U11").click();
  await cell(net(page, "Your answer"), "U11").click();
  await expect(page.getByText("Pieces left: 54.")).toBeVisible();
}

test("Back and Forward return to edits, and a link shows itself every time", async ({ page }) => {
  await page.goto(solveRoute("2x2x2", "F"));
  await expect(scrambleBox(page)).toHaveValue("F");
  await page.goto(solveRoute("2x2x2", "U"));
  await expect(scrambleBox(page)).toHaveValue("U");
  await solve(page, "2x2x2", "R2 U");
  await page.goBack();
  await expect(scrambleBox(page)).toHaveValue("F");
  await page.goForward();
  await expect(scrambleBox(page)).toHaveValue("R2 U");
  await page.goto(solveRoute("2x2x2", "U"));
  await expect(scrambleBox(page)).toHaveValue("U");
  await button(page, "Show my own").click();
  await expect(scrambleBox(page)).toHaveValue("R2 U");
});

test("a place in a solution outlasts a link, another room, a look at Moves and a second tab", async ({
  page,
  context,
}) => {
  const eighth = await followTo(page, 8);
  await page.goto(solveRoute("3x3x3", "R"));
  await expect(page.getByTestId("solution")).toHaveText("R'");
  await page.goBack();
  await expect(step(page)).toHaveText(eighth);

  await button(page, "Change the position").click();
  await tab(page, "Moves");
  await tab(page, "Paint");
  await button(page, "Solve").click();
  await expect(step(page)).toHaveText(eighth);

  const other = await context.newPage();
  await other.goto("#/solve");
  await expect(step(other)).toHaveText(eighth);
  await button(other, "Next").click();
  await expect(step(page)).toContainText("Move 9 of");
  await page.reload();
  await expect(step(page)).toHaveText(await step(other).textContent());
});

test("a link to a solution opens at its sender's move", async ({ page, browser }) => {
  const third = await followTo(page, 3);
  const friend = await browser.newPage();
  await friend.goto(await sharedLink(page));
  await expect(step(friend)).toHaveText(third);
  await friend.close();
});

test("a batch, its results and a set of scrambles outlast a reload and a file", async ({ page }) => {
  await page.goto("#/analyse/2x2x2");
  await tab(page, "Batch");
  const lines = page.getByLabel("Positions, one a line");
  await lines.fill("R\nU2");
  await button(page, "Solve all").click();
  await expect(page.locator(".batch td:nth-child(3)")).toHaveText(["R'", "U2"]);
  await page.reload();
  await openFile(page, "Open a file", "F");
  await expect(lines).toHaveValue("F");
  await button(page, "Undo").click();
  await expect(page.locator(".batch td:nth-child(3)")).toHaveText(["R'", "U2"]);

  await tab(page, "Scrambles");
  await expect(page.locator(".scrambles p")).toHaveCount(5);
  const five = await page.locator(".scrambles p").allTextContents();
  await page.getByRole("radio", { name: "12" }).check();
  await expect(page.locator(".scrambles p")).toHaveCount(12);
  await page.reload();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await expect(page.locator(".scrambles p")).toHaveText(five);
});

test("the puzzle in hand is found again, and a room's choices with it", async ({ page }) => {
  await page.goto("#/solve/skewb");
  await expect(scrambleBox(page)).toBeVisible();
  await page.getByRole("link", { name: "Tartan" }).click();
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(page.getByRole("link", { name: "Skewb" })).toHaveAttribute("aria-current", "true");

  await page.goto("#/numbers");
  await tab(page, "Your own puzzle");
  await page.getByRole("textbox", { name: "Moves" }).fill("U R F D L B");
  await button(page, "Count").click();
  await button(page, "Count the first distances").click();
  await button(page, "2").click();
  await page.getByRole("link", { name: "Magic" }).click();
  await page.getByRole("link", { name: "Numbers" }).click();
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue("U R F D L B");
  await page.reload();
  await expect(page.getByRole("heading", { name: "243 positions at distance 2" })).toBeVisible();
});

test("a link to one tab of the Tartan or of Magic cubes neither carries nor replaces the others", async ({
  page,
  browser,
}) => {
  const friend = await browser.newPage();
  const given = (who) => who.getByLabel("Plane 1, row 1, column 1", { exact: true });
  const fill = async (who, number) => {
    await who.getByText("Fill in cells to complete").click();
    await given(who).fill(number);
  };
  await page.goto("#/magic/count");
  await fill(page, "7");
  await tab(page, "Construct");
  const link = await sharedLink(page);
  await friend.goto(link);
  await tab(friend, "Count");
  await expect(given(friend)).toHaveValue("");
  await fill(friend, "9");
  await friend.goto(link);
  await expect(friend.getByRole("tab", { name: "Construct" })).toHaveAttribute("aria-selected", "true");
  await tab(friend, "Count");
  await expect(given(friend)).toHaveValue("9");

  await page.goto("#/tartan/patterns");
  await page.getByRole("radio", { name: "Symmetry" }).check();
  await page.getByRole("button", { name: "Later", disabled: false }).click();
  const second = await sharedLink(page);
  await friend.goto(second.replace(/#.*/, "#/tartan/enter"));
  await friend.getByLabel("Letter net").fill("RYG");
  await friend.goto(second);
  await expect(friend.getByRole("button", { name: "Earlier", disabled: false })).toBeVisible();
  await tab(friend, "Enter");
  await expect(friend.getByLabel("Letter net")).toHaveValue("RYG");
  await friend.close();
});

test("games in two tabs are both kept, and a removed or restarted one comes back", async ({ page, context }) => {
  await playHello(page);
  const other = await context.newPage();
  await other.goto("#/sudoku");
  await games(other).selectOption({ index: 2 });
  await other.getByRole("radio", { name: "By turning" }).check();
  await button(other, "R").click();
  await cell(net(page, "The puzzle"), "U11").click();
  await page.keyboard.press("Delete");
  await button(page, "Undo").click();
  await page.reload();
  const started = games(page).locator("option", { hasText: "in progress" });
  await expect(started).toHaveCount(2);

  await button(page, "Start again").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.getByText("Pieces left: 54.")).toBeVisible();
  await button(page, "Remove").dblclick();
  await expect(started).toHaveCount(1);
  await button(page, "Bring it back").click();
  await expect(started).toHaveCount(2);
});

test("a hint taken while turning leaves the paper alone, and progress opens as it was played", async ({
  page,
  browser,
}) => {
  await playHello(page);
  const onPaper = await sharedLink(page, "Share my progress");
  await page.goto(onPaper);
  await expect(games(page).locator("option", { hasText: "in progress" })).toHaveCount(1);

  await page.getByRole("radio", { name: "By turning" }).check();
  await button(page, "F").click();
  await net(page, "The cube").locator("[data-hit]:not(:has(> :nth-child(2)))").first().click();
  await button(page, "3").click();
  await expect(page.getByText("Get every number upright first")).toBeVisible();
  await page.getByText("More moves").click();
  for (const turn of ["2U'", "R'", "2R"]) await button(page, turn).click();
  for (const stage of ["Hint", "Make the turn", "Hint", "Explain it", "Take the step"])
    await button(page, stage).click();
  const turned = await sharedLink(page, "Share my progress");
  await page.getByRole("radio", { name: "On paper" }).check();
  await expect(page.getByText(/Pieces left: 5[34]\./)).toBeVisible();

  const friend = await browser.newPage();
  for (const [link, way] of [
    [turned, "By turning"],
    [onPaper, "On paper"],
  ]) {
    await friend.goto(link);
    await expect(friend.getByRole("radio", { name: way })).toBeChecked();
  }
  await friend.close();
});

test("Delete takes back the piece that was last chosen, and the view outlasts a reload", async ({ page }) => {
  await playHello(page);
  await cell(net(page, "The puzzle"), "D44").click();
  await page.keyboard.press("Delete");
  await expect(page.getByText("Pieces left: 54.")).toBeVisible();
  await cell(net(page, "Your answer"), "B22").click();
  await cell(net(page, "The puzzle"), "U11").click();
  await page.keyboard.press("Delete");
  await expect(page.getByText("Pieces left: 55.")).toBeVisible();
  await page.getByLabel("One face at a time").check();
  await page.reload();
  await expect(page.getByLabel("One face at a time")).toBeChecked();
});

test("every puzzle that is made is kept, and a new title needs no new cube", async ({ page }) => {
  await page.goto("#/sudoku/make");
  const make = async (message) => {
    await page.getByLabel("Message").fill(message);
    await button(page, "Make the puzzle").click();
    await expect(page.getByLabel("Your puzzles").locator("option:checked")).toContainText(`Made: ${message}`);
    return page.getByRole("img", { name: /^The puzzle/ }).getAttribute("aria-label");
  };
  await expect(button(page, "Play it")).toBeVisible();
  await page.getByText("Title, answers and more").click();
  await page.getByLabel("Hide hints and solving").check();
  const first = await make("HELLO");
  await page.getByLabel("Title", { exact: true }).fill("For Zoë");
  await expect(page.getByRole("heading", { name: "For Zoë" })).toBeVisible();
  await page.getByLabel("Message").fill("MAGIC");
  await page.getByLabel("Title", { exact: true }).fill("");
  expect(await make("MAGIC")).not.toBe(first);
  await page.getByLabel("Your puzzles").selectOption({ index: 1 });
  await expect(page.getByRole("img", { name: /^The puzzle/ })).toHaveAttribute("aria-label", first);
  await button(page, "Play it").click();
  await expect(games(page).locator("option:checked")).toHaveText("For Zoë");
});
