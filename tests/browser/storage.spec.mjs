// Storage is denied, full, corrupt or shared, and no work is lost.

import { readFile } from "node:fs/promises";
import { expectSolved, openSaved, scrambleBox, solve, solveRoute } from "../support/app.mjs";
import { downloaded, expect, openFile, test } from "../support/fixtures.mjs";

const ROOM = "#/solve/2x2x2";
const KEY = "cubarium/save/solve-2x2x2";

async function exportAll(page) {
  await page.goto("#/settings");
  return (await downloaded(page.getByRole("button", { name: "Export all work" }))).text;
}

test("with storage denied, work lasts the visit, and can be carried to another browser", async ({
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R U F2");
  await expect(page.getByText("will not store your work")).toBeVisible();
  const backup = await exportAll(page);
  await page.goto(ROOM);
  await expect(scrambleBox(page)).toHaveValue("R U F2");

  const elsewhere = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
  await elsewhere.goto(ROOM);
  await solve(elsewhere, "2x2x2", "U2");
  await elsewhere.goto("#/settings");
  await openFile(elsewhere, "Open a file", backup.replace("end 1", ""));
  await expect(elsewhere.getByRole("alert")).toHaveText(/missing, so nothing was imported/);
  await openFile(elsewhere, "Open a file", backup);
  await expect(elsewhere.getByText("Imported 1 save")).toBeVisible();
  await elsewhere.goto(ROOM);
  await expect(scrambleBox(elsewhere)).toHaveValue("R U F2");
  await openSaved(elsewhere, "2x2x2: U2");
  await expect(scrambleBox(elsewhere)).toHaveValue("U2");
  await elsewhere.close();
});

test("with storage full, the last save stays whole and the tab keeps the new work", async ({ page }) => {
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R");
  const saved = await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    return Object.entries(localStorage).find(([key]) => key.startsWith("cubarium/work/"));
  });
  const long = "R U F ".repeat(20).trim();
  await solve(page, "2x2x2", long);
  await expect(page.getByText("will not store your work")).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), saved[0])).toBe(saved[1]);
  await page.reload();
  await expect(scrambleBox(page)).toHaveValue(long);
});

test("an unreadable save is kept aside, and is in the export", async ({ page }) => {
  await page.goto("#/settings");
  await page.evaluate((key) => localStorage.setItem(key, "<b>precious"), KEY);
  await page.goto(ROOM);
  await expect(page.getByText("Some saved work could not be read")).toBeVisible();
  await solve(page, "2x2x2", "R U");
  await page.reload();
  expect(await exportAll(page)).toMatch(/aside\/\d+\/unreadable\/solve-2x2x2=%3Cb%3Eprecious\n/);
  const entry = page.getByRole("listitem").filter({ hasText: "could not be read" });
  await entry.getByRole("button", { name: "Delete" }).click();
  await expect(entry).toHaveCount(0);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(entry).toHaveCount(1);
});

test("two tabs each keep their own work", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R");
  await other.goto(ROOM);
  await solve(other, "2x2x2", "U F");
  await solve(page, "2x2x2", "R2 F2");
  await other.reload();
  await expect(scrambleBox(other)).toHaveValue("U F");
  await other.close();
  await openSaved(page, "2x2x2: U F");
  await expect(scrambleBox(page)).toHaveValue("U F");
});

test("a link does not destroy the work that was there", async ({ page }) => {
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R U' F");
  await page.goto(solveRoute("2x2x2", "F2"));
  await expectSolved(page, "2x2x2", "F2");
  await page.getByRole("main").press("Control+z");
  await expect(scrambleBox(page)).toHaveValue("R U' F");
  await expect(page).toHaveURL(/2x2x2$/);

  await page.goto(solveRoute("2x2x2", "U2"));
  await expectSolved(page, "2x2x2", "U2");
  await page.reload();
  await page.getByRole("button", { name: "Show my own" }).click();
  await expect(scrambleBox(page)).toHaveValue("R U' F");
});

test("the browser is asked to keep work once there is some, and a refusal offers the export", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await page.goto(solveRoute("2x2x2", "R"));
  await expectSolved(page, "2x2x2", "R");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await solve(page, "2x2x2", "R U");
  await expect(page.getByText("This browser may clear it")).toBeVisible();
  expect((await downloaded(page.getByRole("button", { name: "Export a copy" }))).text).toContain("/solve-2x2x2/");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

const RELEASE_1 = await readFile(new URL("../data/saved-work-1.txt", import.meta.url), "utf8");
const RELEASE_1_TITLES = [
  "3x3x3: R U, after move 1",
  "3x3x3: F2 D",
  "A batch for the 3x3x3: R U",
  "Sudorubikube",
  "Hunt <3 é (in progress)",
  "To make: Hello",
  "A Sudorubikube to solve: 12^ .",
  "Tartan: scrambled",
  "Magic cubes: the square",
  "A cube to check: 1 2 oops",
];

for (const [way, bring] of Object.entries({
  "in the browser": (page) =>
    page.evaluate((file) => {
      for (const line of file.split("\n").filter((line) => line.includes("=")))
        localStorage.setItem(...line.split("="));
    }, RELEASE_1),
  "in an export": async (page) => {
    await openFile(page, "Open a file", RELEASE_1);
    await expect(page.locator(".entries strong").first()).toBeVisible();
  },
})) {
  test(`work of format 1 ${way} is all there, and a tab of that release cannot harm it`, async ({ page }) => {
    await page.goto("#/settings");
    await bring(page);
    await page.goto("#/solve/3x3x3");
    await expect(page.locator(".player-step")).toContainText("Move 2 of 2");
    await page.goto("#/sudoku");
    await expect(page.getByLabel("Puzzle", { exact: true }).locator("option:checked")).toContainText("Hunt <3 é");
    await expect(page.getByLabel("Show conflicts")).toBeChecked();
    await page.goto("#/settings");
    // The old tab saves another batch.
    await page.evaluate(() => localStorage.setItem("cubarium/save/batch-3x3x3", "AAEEY3ViZb_ECrI"));
    await page.reload();
    await page.getByRole("button", { name: /^Show all/ }).click();
    const titles = await page.locator(".entries strong").allTextContents();
    for (const title of [...RELEASE_1_TITLES, "A batch for the 3x3x3: cube"]) {
      expect(
        titles.filter((listed) => listed.startsWith(title)),
        title,
      ).toHaveLength(1);
    }
  });
}

test("stored tables are listed, and can be deleted", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate(async () => {
    const { saveTable } = await import(new URL("tables.js", document.querySelector("script")?.src).href);
    for (const key of ["sample", "sample#0", "sample#1"]) {
      await saveTable(key, new Uint8Array(500_000));
      await saveTable(`${key}.checksum`, new Uint8Array(4));
    }
  });
  await page.goto("#/settings");
  const entry = page.getByRole("listitem").filter({ hasText: "sample" });
  await expect(entry).toContainText("1.5 MB");
  await entry.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No tables are stored")).toBeVisible();
});
