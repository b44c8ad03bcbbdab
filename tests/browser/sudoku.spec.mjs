// The Sudorubikube room: making, sharing, playing and solving.

import { readFileSync } from "node:fs";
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

const sample = (name) =>
  readFileSync(new URL(`../../src/rooms/sudoku/tests/samples/${name}.txt`, import.meta.url), "utf8");
const net = (page, name) => page.getByRole("application", { name: new RegExp(`^${name}`) });
/** A cell of a net, by a name such as F23. */
const cell = (net, [face, row, column]) =>
  net.locator(`[data-hit="${16 * "ULFRDB".indexOf(face) + 4 * (row - 1) + (column - 1)}"]`);

async function solve(page, text) {
  await page.getByLabel("The puzzle as text").fill(text);
  await button(page, "Solve").click();
}

/** Opens the sample whose scramble is R 2U F' and whose message is HELLO. */
async function playHello(page) {
  await page.goto(`#/sudoku/solve?${new URLSearchParams({ puzzle: sample("01-hello") })}`);
  await button(page, "Play it").click();
}

test("a puzzle is made, opened in a clean profile and played to its message", async ({ page, browser }) => {
  await page.goto("#/sudoku/make");
  await expect(page.getByText("proved to have one solution")).toBeVisible();
  await page.getByText("Title, answers and more").click();
  await page.getByLabel("Alphabet").fill("ABCDEFGHIJKLMNOP");
  await page.getByLabel("Message").fill("old wizard");
  await expect(page.getByRole("alert")).toContainText("has no W, Z, R.");
  await expect(page.locator("mark")).toHaveText(["w", "z", "r"]);
  await page.getByLabel("Message").fill("old mag");
  await button(page, "MAGIC").click();
  await button(page, "Make the puzzle").click();
  await expect(page.getByText("8 blanks, proved")).toBeVisible();
  expect((await sharedLink(page, "Share the puzzle")).split("#")[1].length).toBeLessThan(200);
  await page.getByLabel("Title").fill("<b>Spell</b>");
  await page.getByLabel("Accepted answers").fill("hocus pocus, abracadabra");
  await expect(page.getByRole("heading", { name: "<b>Spell</b>" })).toBeVisible();
  await expectUsable(page);

  const player = await browser.newPage({ serviceWorkers: "block" });
  await player.goto(await sharedLink(page, "Share the puzzle"));
  await expect(player.getByRole("combobox", { name: "Puzzle" })).toHaveValue("<b>Spell</b>");
  await followHints(player);
  await expect(player.getByText("old MAGIC", { exact: true })).toBeVisible();
  const guess = player.getByLabel("Its answer");
  for (const [answer, outcome] of [
    ["presto", "That is not it."],
    ["HocusPocus", "That is right."],
  ]) {
    await guess.fill(answer);
    await guess.press("Enter");
    await expect(player.getByText(outcome)).toBeVisible();
  }
  await player.close();
});

test("turning the cube and typing its blanks finishes a game, which survives a reload", async ({ page }) => {
  await playHello(page);
  await page.getByRole("radio", { name: "By turning" }).check();
  await page.getByText("More moves").click();
  for (const move of ["F", "2U'", "R'"]) await page.locator(".turn-buttons").getByText(move, { exact: true }).click();
  await expect(page.getByText("Blanks left: 5.")).toBeVisible();
  const cube = net(page, "The cube");
  const type = async (name, digits) => {
    await cell(cube, name).click();
    await page.keyboard.type(digits);
  };
  await type("L13", "7");
  await expect(cube).toContainText("L13: 7, filled in, in conflict");
  await button(page, "Hint").click();
  await expect(page.getByText("A number on face L is wrong.")).toBeVisible();
  for (const [name, digits] of Object.entries({ L13: "8", R34: "5", D21: "12", B33: "12" })) await type(name, digits);
  await page.reload();
  await type("B42", "15");
  await expect(page.getByText("HELLO", { exact: true })).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("Blanks left: 1.")).toBeVisible();
});

test("a keyboard alone moves a piece and pencils a mark, and progress can be shared", async ({ page }) => {
  await playHello(page);
  const [puzzle, answer] = [net(page, "The puzzle"), net(page, "Your answer")];
  await page.getByLabel("Show homes").check();
  await puzzle.press("Enter");
  await expect(page.getByText("for this corner. Homes: U11.")).toBeVisible();
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("No corner fits at U12.")).toBeVisible();
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(answer).toContainText("U11: 10, upright");
  for (const key of ["ArrowDown", " ", "1", "6", "3"]) await page.keyboard.press(key);
  await expect(answer).toContainText("U21: no piece, mark 3, mark 16");
  await expectUsable(page);

  const link = await sharedLink(page, "Share my progress");
  await button(page, "Start again").click();
  await page.goto(link);
  await cell(answer, "U21").click();
  await expect(answer).toContainText("mark 3, mark 16");
});

test("Solve tells a good puzzle from each kind of bad one", async ({ page }) => {
  await page.goto("#/sudoku/solve");
  await solve(page, `\ufeffMy puzzle\r\n${sample("02-magic-blade").replace(/ +/g, ";").replaceAll("^", "↑")}`);
  await expect(page.getByText("MAGICBLADE", { exact: true })).toBeVisible();
  await button(page, "Next step").click();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await button(page, "Print or save").click();
  const stickers = await downloaded(page.getByRole("group", { name: "Stickers" }).getByText("SVG"));
  expect(stickers.text).toContain('width="180mm"');
  await button(page, "Close").click();
  for (const [name, heading] of Object.entries({
    "bad-2-several": "Several solutions: 2",
    "bad-3-impossible-piece": "An impossible piece",
    "bad-4-twisted-corner": "No solution",
  })) {
    await solve(page, sample(name));
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
  await solve(page, sample("01-hello").replace("10^", ""));
  await expect(page.getByRole("alert")).toContainText("Found 3 stickers in row 1");
});

test("Solve reads a link, and both tabs say what they leave out", async ({ page }) => {
  await playHello(page);
  const link = await sharedLink(page, "Share the puzzle");
  await page.goto("#/sudoku/solve");
  await solve(page, `hint: no\n${link}`);
  await expect(page.getByText("HELLO", { exact: true })).toBeVisible();
  await expect(page.getByText("Line 1, “hint: no”, is left out.")).toBeVisible();
  await page.goto("#/sudoku/make");
  await page.getByLabel("Message").fill("!!!");
  await expect(page.getByText("The message has no letters")).toBeVisible();
});

test("a sticker entered on the net reaches the text, and a real cube gets its turns", async ({ page }) => {
  await page.goto("#/sudoku/solve");
  await solve(page, sample("01-hello").replace("15>", " . "));
  await expect(page.getByText("The 6 blanks")).toBeVisible();
  await cell(net(page, "Or enter it"), "U42").click();
  await page.keyboard.type("15r");
  await expect(page.getByLabel("The puzzle as text")).toHaveValue(sample("01-hello"));
  await button(page, "Solve").click();
  await button(page, "Find the turns").click();
  await expect(page.getByTestId("solution")).toHaveText(/^[URFDLB]/, { timeout: 60_000 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const first = (page, group) => page.getByRole("group", { name: group }).getByRole("button").first();

  test("a friend takes the guide, and then cracks a greeting with two taps a piece", async ({ page }) => {
    await page.goto("#/sudoku/make");
    await page.getByLabel("Message").fill("Zoë, I love you!");
    await button(page, "Make the puzzle").tap();
    await expect(page.getByText("11 blanks, proved")).toBeVisible();
    await button(page, "Play it").tap();
    await button(page, "New? Learn in 3 minutes").tap();
    const status = page.locator(".sudoku-status").getByRole("status");
    while (await first(page, "Loose pieces").count()) {
      await first(page, "Loose pieces").tap();
      await expectInView(net(page, "Your answer"), status, first(page, "Homes"), button(page, "Undo"));
      await first(page, "Homes").tap();
      await expect(page.locator(".tray-row .home")).toHaveCount(0);
    }
    await expect(status).toContainText("Which number does the lit face lack?");
    await expectInView(net(page, "Your answer"), status, button(page, "16"), button(page, "Hint"));
    expect((await net(page, "Your answer").locator("[data-hit]").first().boundingBox()).width).toBeGreaterThanOrEqual(
      40,
    );
    await expectUsable(page);
    await followHints(page);
    await expect(page.getByText("Bravo!")).toBeVisible();
    await button(page, "On to your puzzle").tap();
    await page.getByRole("radio", { name: "By turning" }).check();
    await button(page, "Hint").tap();
    await expect(status).toContainText(/^Next: .* Home in [123] turns?\./);
    await followHints(page);
    await expect(page.getByText("Zoë, I love you!")).toBeVisible();
  });
});

/** The one button goes from nudge to explanation to step. Pressing it in the page spares 200 round trips. */
function followHints(page) {
  return page.locator(".sudoku-status > button").evaluate(async () => {
    const current = () => document.querySelector(".sudoku-status > button");
    for (let hint = current(); hint; hint = current()) {
      const label = hint.textContent;
      hint.click();
      while (current()?.textContent === label) await new Promise((resume) => setTimeout(resume));
    }
  });
}
