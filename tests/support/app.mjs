// The app as the tests of its shell see it: its pages, and the Solve room as a sample of work.

import { expect } from "@playwright/test";
import { judge } from "./judge.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** Each room's route and heading. */
export const ROOMS = Object.entries({
  "#/solve": /Solve/,
  "#/analyse": /Analyse/,
  "#/numbers": /God.s numbers/,
  "#/tartan": /Tartan/,
  "#/sudoku": /Sudorubikube/,
  "#/magic": /Magic cubes/,
});

/** @param {Page} page */
export const scrambleBox = (page) => page.getByRole("textbox", { name: "Scramble", exact: true });

/**
 * @param {string} puzzle
 * @param {string} moves
 */
export const solveRoute = (puzzle, moves) => `#/solve/${puzzle}?${new URLSearchParams({ moves })}`;

/**
 * Waits until the page shows a solution that cubing.js accepts.
 * @param {Page} page
 * @param {string} puzzle
 * @param {string} scramble
 */
export async function expectSolved(page, puzzle, scramble) {
  const solves = await judge(puzzle);
  await expect.poll(async () => solves(scramble, await page.getByTestId("solution").innerText())).toBe(true);
}

/**
 * Types a scramble into the open Solve room, and waits for its solution.
 * @param {Page} page
 * @param {string} puzzle
 * @param {string} scramble
 */
export async function solve(page, puzzle, scramble) {
  await scrambleBox(page).fill(scramble);
  await expectSolved(page, puzzle, scramble);
}

/**
 * Opens a piece of work from the list in Settings.
 * @param {Page} page
 * @param {string} title
 */
export async function openSaved(page, title) {
  await page.goto("#/settings");
  await page.getByRole("listitem").filter({ hasText: title }).getByRole("button", { name: "Open" }).click();
}

/**
 * Opens a scramble in Solve, and goes on with it to the experts' tools.
 * @param {Page} page
 * @param {string} route
 */
export async function openSolver(page, route) {
  await page.goto(route);
  await page.getByRole("button", { name: "Experts’ tools" }).click();
  await expect(page.getByRole("tab", { name: "Solver" })).toHaveAttribute("aria-selected", "true");
}
