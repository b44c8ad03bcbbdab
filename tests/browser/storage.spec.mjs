// Storage is denied, full, corrupt or shared, and no work is lost.

import { expectSolved, scrambleBox, solve, solveRoute } from "../support/app.mjs";
import { downloaded, expect, openFile, test } from "../support/fixtures.mjs";

const ROOM = "#/solve/2x2x2";
const KEY = "cubarium/save/solve-2x2x2";

async function exportAll(page) {
  await page.goto("#/settings");
  return (await downloaded(page.getByRole("button", { name: "Export all work" }))).text;
}

async function restore(page, reason) {
  await page.goto("#/settings");
  await page.getByRole("listitem").filter({ hasText: reason }).first().getByRole("button", { name: "Restore" }).click();
  await page.goto(ROOM);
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
  await restore(elsewhere, "replaced");
  await expect(scrambleBox(elsewhere)).toHaveValue("U2");
  await elsewhere.close();
});

test("with storage full, the last save stays whole and the tab keeps the new work", async ({ page }) => {
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R");
  const saved = await page.evaluate((key) => {
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    return localStorage.getItem(key);
  }, KEY);
  const long = "R U F ".repeat(20).trim();
  await solve(page, "2x2x2", long);
  await expect(page.getByText("will not store your work")).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(saved);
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
});

test("two tabs each keep their own work, and the one that is overwritten is kept aside", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(ROOM);
  await solve(page, "2x2x2", "R");
  await other.goto(ROOM);
  await solve(other, "2x2x2", "U F");
  await solve(page, "2x2x2", "R2 F2");
  await expect(page.getByText("Another tab changed this work")).toBeVisible();
  await other.reload();
  await expect(scrambleBox(other)).toHaveValue("U F");
  await other.close();
  await restore(page, "from another tab");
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
  await restore(page, "replaced");
  await expect(scrambleBox(page)).toHaveValue("R U' F");
});

test("stored tables are listed, and can be deleted", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate(async () => {
    const { saveTable } = await import(new URL("tables.js", document.querySelector("script")?.src).href);
    await saveTable("sample", new Uint8Array(1_500_000));
    await saveTable("sample.checksum", new Uint8Array(4));
  });
  await page.goto("#/settings");
  const entry = page.getByRole("listitem").filter({ hasText: "sample" });
  await expect(entry).toContainText("1.5 MB");
  await entry.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No tables are stored")).toBeVisible();
});
