// The Solve room from the keyboard of a cuber: moves in, a solution out.

import { readFile } from "node:fs/promises";
import { scrambleBox as box, openSolver } from "../support/app.mjs";
import { downloaded, expect, expectUsable, openFile, printedPages, sharedLink, test } from "../support/fixtures.mjs";
import { judge, words } from "../support/judge.mjs";

const SCRAMBLE = "F2 D' B2 U' L2 D2 R2 B2 U F' L' D R' B U2 F' R D' L2 B'";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
const route = (puzzle, moves, more = "") => `#/solve/${puzzle}?moves=${encodeURIComponent(moves)}${more}`;

/** Waits for a solution that cubing.js accepts, and gives its moves. */
async function solution(page, puzzle, scramble) {
  const solves = await judge(puzzle);
  let moves = "";
  await expect(async () => {
    moves = await page.getByTestId("solution").textContent();
    expect(solves(scramble, moves), moves).toBe(true);
  }).toPass({ timeout: 60_000 });
  return words(moves);
}

for (const [puzzle, scramble, longest] of [
  ["2x2x2", "R U' F2 R' U2 F R2 U' F' R U x", 11],
  ["3x3x3", `${SCRAMBLE} M y'`, 20],
  ["pyraminx", "U L' R B' U' R L B U' R' L u b'", 13],
  ["skewb", "R L' U B' R' L U' B R U L", 11],
  ["tartan", SCRAMBLE, 30],
  ["4x4x4", `Rw U Fw' ${SCRAMBLE} Uw2 R Fw L' Rw D Uw'`, 55],
  ["4x4x4-super", `Rw U Fw' ${SCRAMBLE} Uw2 R Fw L' Rw D Uw'`, 80],
  ["megaminx", "R++ D-- R-- D++ R++ D++ R-- D-- U' R-- D++ R++ D-- U", 110],
]) {
  test(`a pasted ${puzzle} scramble is drawn and solved`, async ({ page }) => {
    await page.goto(route(puzzle, ""));
    await expect(page.getByRole("heading", { name: "Already solved" })).toBeVisible();
    const solved = await page.locator(".solve-net svg").innerHTML();
    await box(page).fill(scramble);
    expect((await solution(page, puzzle, scramble)).length).toBeLessThanOrEqual(longest);
    expect(await page.locator(".solve-net svg").innerHTML()).not.toBe(solved);
  });
}

test("a shared link opens for someone else, and Back and Forward work", async ({ page, browser }) => {
  await page.goto(route("3x3x3", "R U2 F'"));
  await expect(page.getByTestId("solution")).toHaveText("F U2 R'");
  await expect(page.getByRole("heading", { name: "3 moves, optimal" })).toBeVisible();
  await expectUsable(page);
  const other = await browser.newPage();
  await other.goto(await sharedLink(page));
  await expect(other.getByTestId("solution")).toHaveText("F U2 R'");
  await other.close();

  await page.getByRole("link", { name: "Skewb" }).click();
  await box(page).fill("R");
  await expect(page.getByTestId("solution")).toHaveText("R'");
  await page.goBack();
  await expect(page.getByTestId("solution")).toHaveText("F U2 R'");
  await page.goForward();
  await expect(box(page)).toHaveValue("R");
});

test("a long search is cancelled, and its best answer stays", async ({ page }) => {
  await page.goto(route("3x3x3", SCRAMBLE));
  await page.getByRole("button", { name: "Search 5 s longer", disabled: false }).click();
  await press(page, "Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await solution(page, "3x3x3", SCRAMBLE);
  await box(page).fill("D'");
  await expect(page.getByTestId("solution")).toHaveText("D");
});

test("a mistake is pointed at, and the text is kept", async ({ page }) => {
  await page.goto(route("3x3x3", "F D 2' <b>"));
  await expect(page.getByRole("alert")).toContainText("At character 5: The number 2 belongs to no move");
  await expect(page.locator("mark")).toHaveText("2");
  await expect(box(page)).toHaveValue("F D 2' <b>");
  await expect(page.getByTestId("solution")).toHaveCount(0);
  await expectUsable(page);
  await box(page).fill("UFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB");
  await expect(page.getByRole("alert")).toContainText("The up face has 8");
  await page.goto("#/solve/51x51x51");
  await expect(page.getByRole("alert").first()).toContainText("The limit is the 50x50x50.");
});

test("sticker strings and other sites' links can be pasted", async ({ page }) => {
  await page.goto("#/solve/3x3x3?stickers=UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
  await expect(page.getByTestId("solution")).toHaveText("R'");
  await page.goto(route("3x3x3", ""));
  await box(page).fill("yyyyyyrrr yooyooyoo ggggggggg\nooowwwwww rrwrrwrrw bbbbbbbbb");
  await expect(page.getByTestId("solution")).toHaveText("F'");
  await box(page).fill("https://alpha.twizzle.net/edit/?puzzle=skewb&setup-alg=R+U%27");
  await expect(page.getByTestId("solution")).toHaveText("U R'");
  await expect(page.getByRole("link", { name: "Skewb" })).toHaveAttribute("aria-current", "true");
});

const STICKERS = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
/** The cube after R, as other tools write it, and some words of the note that each gets. */
const PASTED = [
  [STICKERS],
  [`1. ${STICKERS} // mine`, "beside the stickers was left out"],
  ["UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR // one turn", "cubie string"],
  ["https://alg.cubing.net/?setup=R&alg=R-", "setup is the position"],
  ["https://cubedb.net/?puzzle=3x3&scramble=R"],
  ["https://cube.rider.biz/visualcube.php?fmt=svg&alg=R"],
  ["Rs L", "Singmaster's pair"],
  ["E1. R (1 HTM)"],
  ["3. DNF(12.34)   R U U'   @2026-01-02 09:00:00", "timer's row"],
];

test("what other tools write is read in the Moves box, and in a batch", async ({ page }) => {
  await page.goto(route("3x3x3", ""));
  for (const [text, note] of PASTED) {
    await box(page).fill("");
    await expect(page.getByTestId("solution")).toHaveText("");
    await box(page).fill(text);
    if (note) await expect(page.getByText(note)).toBeVisible();
    await expect(page.getByTestId("solution"), text).toHaveText("R'");
  }
  await press(page, "F");
  await expect(box(page)).toHaveValue("R U U' F");

  await page.goto("#/analyse/3x3x3/batch");
  const lines = ["// today", ...PASTED.map(([text]) => text), "#/solve/3x3x3?moves=R&pattern=U2"];
  await page.getByLabel("Positions, one a line").fill(lines.join("\n"));
  await press(page, "Solve all");
  await expect(page.locator(".batch td:nth-child(3)")).toHaveText([...PASTED.map(() => "R'"), "R' U2"]);
  await expect(page.getByText("Line 4: This was read as a cubie string")).toBeVisible();
});

test("the rows of an official Megaminx scramble are one puzzle in a batch", async ({ page }) => {
  const row = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D-- U'";
  await page.goto("#/analyse/megaminx/batch");
  await page.getByLabel("Positions, one a line").fill(`${row}\n${row}\n\nDBR DR`);
  await press(page, "Solve all");
  await expect(page.locator(".batch tbody th")).toHaveText(["1", "4"]);
  await expect(page.locator(".batch td:nth-child(3)").last()).toHaveText("FR' DR'");
});

test("the 4x4x4 shows which dialect is in force", async ({ page }) => {
  await page.goto(route("4x4x4", "r"));
  await expect(page.getByText("r was read as two layers")).toBeVisible();
  await page.getByRole("radio", { name: "slice" }).check();
  await expect(page.getByText("r was read as the inner layer alone")).toBeVisible();
  expect(await solution(page, "4x4x4", "2R")).toHaveLength(2);
});

test("a small puzzle tells its distance as it is turned, and lists every optimal solution", async ({ page }) => {
  await openSolver(page, route("2x2x2", ""));
  await press(page, "R");
  await page.keyboard.press("j");
  await expect(box(page)).toHaveValue("R U");
  await expect(page.getByRole("heading", { name: "2 moves, optimal" })).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByRole("heading", { name: "1 move, optimal" })).toBeVisible();
  await box(page).fill("R2 U2 R2");
  await press(page, "List all optimal solutions");
  await expect(page.locator(".all-shortest li")).toHaveText(["U2 R2 U2", "R2 U2 R2"]);
});

test("sequences are rewritten and measured, and solved to a pattern", async ({ page }) => {
  await openSolver(page, route("3x3x3", "[R, U] U"));
  await unfold(page, "Sequence tools");
  for (const [tool, result] of [
    ["Expand", "R U R' U' U"],
    ["Simplify", "R U R'"],
    ["Mirror", "L' U' L"],
    ["Invert", "L' U L"],
  ]) {
    await press(page, tool);
    await expect(box(page)).toHaveValue(result);
  }
  await box(page).fill("R U");
  await expect(page.locator(".stat", { hasText: "order by" })).toContainText(["105", "420"]);
  await expect(page.locator(".cycles")).toContainText("(UFR)+1/3");
  await unfold(page, "Solve to a pattern");
  await page.getByRole("textbox", { name: "Pattern" }).fill("F");
  await expect(page.getByTestId("solution")).toHaveText("U' R' F");
  await expectUsable(page);
});

test("a position is exported as a picture and to Twizzle", async ({ page }) => {
  await page.goto(route("skewb", "R U'"));
  await press(page, "Share");
  expect((await downloaded(page.getByRole("button", { name: "SVG" }))).text).toContain("<svg");
  expect((await downloaded(page.getByRole("button", { name: "PNG" }))).bytes.subarray(1, 4).toString()).toBe("PNG");
  await expect(page.getByRole("link", { name: "Open in Twizzle" })).toHaveAttribute(
    "href",
    "https://alpha.twizzle.net/edit/?puzzle=skewb&setup-alg=R+U%27&alg=U+R%27",
  );
});

test("a seed gives the scrambles that the command line gives, and they print", async ({ page }) => {
  const pinned = await readFile(new URL("../data/scrambles-seed-42.txt", import.meta.url), "utf8");
  await page.goto("#/analyse/3x3x3");
  await page.getByRole("tab", { name: "Scrambles" }).click();
  await page.getByLabel("Seed (optional)").fill("42");
  await press(page, "New scrambles");
  await expect(page.locator(".scrambles p")).toContainText(pinned.trim().split("\n"));
  await expect(page.locator(".scrambles svg")).toHaveCount(5);
  await expectUsable(page);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await press(page, "Print");
  await expect(page.locator(".sheet .scrambles svg")).toHaveCount(5);
  await expect(page.locator(".sheet")).toContainText("with white on top and green in front. Seed 42.");
  expect(await printedPages(page)).toBe(1);
});

test("in a batch, a bad line gets its own error and stays text", async ({ page }) => {
  await page.goto("#/analyse/3x3x3");
  await page.getByRole("tab", { name: "Batch" }).click();
  await openFile(page, "Open a file", "\ufeffR U’\r\n=1+1\r\n\r\nF2\r\n");
  await page.getByRole("button", { name: "Solve all", disabled: false }).click();
  await expect(page.getByText("2 positions solved, in a mean of 1.50 moves; 1 refused")).toBeVisible();
  await expectUsable(page);
  const { text } = await downloaded(page.getByRole("button", { name: "Save as CSV" }));
  const rows = text.trim().split("\r\n");
  expect([rows[1], rows[3]]).toEqual(["1,R U’,U R',2,htm,proved", "4,F2,F2,1,htm,proved"]);
  expect(rows[2]).toMatch(/^2,'=1\+1,"error: /);
});
