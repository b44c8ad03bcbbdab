// What a proof adds to the memory of the page's process, as Linux counts it, in a real Chromium.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { openSolver, solveRoute } from "../../support/app.mjs";
import { CHROMIUM } from "../../support/browsers.mjs";
import { SUPERFLIP } from "../../support/scrambles.mjs";
import { serve } from "../../support/server.mjs";

const PATIENCE = { timeout: 200_000 };
/** Long enough for a worker to go on to its large two-phase tables. */
const SEARCH_MS = 10_000;

/**
 * The peak above the memory before the proof, while the table is built and stored, and while it is loaded.
 * @param {import("./bench.mjs").Bench} bench
 * @param {number} megabytes
 * @param {number} workers
 */
export async function peakMemory(bench, megabytes, workers) {
  const [site, profile] = [await serve(), bench.folder()];
  /** A profile on disk, since a private one keeps its storage in memory. */
  const visit = async (act) => {
    const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, baseURL: site.url });
    const result = await act(context.pages()[0]);
    await context.close();
    return result;
  };
  await visit(async (page) => {
    await page.goto("#/");
    await page.evaluate(() => navigator.serviceWorker.ready);
  });
  const [first, second] = ["R", "F"].map((turn) => `${SUPERFLIP} ${turn}`);
  const building = await visit((page) => peakOfProof(page, first, megabytes, workers));
  const loading = await visit((page) => peakOfProof(page, second, megabytes, workers));
  site.stop();
  return { "building and storing": building, loading };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} scramble
 * @param {number} megabytes
 * @param {number} workers
 */
async function peakOfProof(page, scramble, megabytes, workers) {
  await openSolver(page, solveRoute("3x3x3", scramble));
  await page.locator("summary", { hasText: "MB table" }).click();
  await page.getByRole("radio", { name: `${megabytes} MB` }).check();
  await page.getByRole("radio", { name: `${workers}`, exact: true }).check();
  await page.getByText("The workers share one table").waitFor();

  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const total = (field) =>
    renderers.reduce(
      (sum, id) => sum + Number(readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s*(\\d+)`)?.[1]),
      0,
    );
  // This resets the peak.
  for (const id of renderers) writeFileSync(`/proc/${id}/clear_refs`, "5");
  const before = total("VmRSS");
  await page.getByRole("button", { name: "Prove it shortest" }).click();
  await page.getByText(/About .* left/).waitFor(PATIENCE);
  await page.waitForTimeout(SEARCH_MS);
  return ((total("VmHWM") - before) * 1024) / 1e6;
}
