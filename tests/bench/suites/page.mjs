// The page itself: its download, its Lighthouse scores, and its thread while solvers run.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { expectSolved, ROOMS, solveRoute } from "../../support/app.mjs";
import { CHROMIUM } from "../../support/browsers.mjs";
import { DIST, serve } from "../../support/server.mjs";
import { median, scrambles } from "../harness/bench.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

/** @param {Bench} bench */
export default async function (bench) {
  if (bench.wants("sizes")) await sizes(bench);
  if (bench.wants("tasks")) await longestTasks(bench);
  if (bench.wants("lighthouse")) await scores(bench);
}

/** @param {Bench} bench */
async function sizes(bench) {
  const kilobytes = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  const page = await bench.page();
  for (const route of ["#/", ...ROOMS.map(([route]) => route)]) {
    await page.goto("about:blank");
    const fetched = [];
    const record = (response) => response.url().includes("worker") || fetched.push(response.body());
    page.on("response", record);
    await page.goto(route);
    await page.locator("main .picture").first().waitFor();
    page.off("response", record);
    const ours = kilobytes(await Promise.all(fetched));
    bench.row({ figure: `first page at ${route}, gzipped`, ours, unit: "KB", target: { below: 750 } });
  }

  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const all = files.map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  bench.row({
    figure: "everything for offline use, gzipped",
    ours: kilobytes(all),
    unit: "KB",
    target: { below: 3000 },
  });
}

/**
 * The longest task from the opening of a link until its search ends, from Chromium's own trace.
 * @param {Bench} bench
 */
async function longestTasks(bench) {
  const page = await bench.page();
  const browser = page.context().browser();
  for (const puzzle of bench.quick ? ["3x3x3"] : ["2x2x2", "3x3x3", "4x4x4", "megaminx"]) {
    const [scramble] = scrambles(puzzle, 1, { length: 60 });
    await page.goto(`#/solve/${puzzle}`);
    await page.getByRole("textbox", { name: "Scramble", exact: true }).waitFor();
    await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await page.goto(solveRoute(puzzle, scramble));
    await expectSolved(page, puzzle, scramble);
    await page.locator(".progress").waitFor({ state: "detached", timeout: 0 });
    const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
    const isPage = ({ name, args }) => name === "thread_name" && args.name === "CrRendererMain";
    const threads = new Set(traceEvents.filter(isPage).map(({ pid, tid }) => `${pid} ${tid}`));
    const tasks = traceEvents.filter(
      ({ name, pid, tid, dur }) => name === "RunTask" && dur && threads.has(`${pid} ${tid}`),
    );
    const longest = tasks.reduce(
      (most, task) => Math.max(most, (bench.cpu ? task.tdur : task.dur) ?? 0),
      Number.NEGATIVE_INFINITY,
    );
    if (!(longest > 0)) throw new Error("the trace has no task of the page");
    bench.row({
      figure: `longest task while the ${puzzle} is solved`,
      ours: longest / 1000,
      unit: "ms",
      target: { atMost: 50 },
    });
  }
}

/** @param {Bench} bench */
async function scores(bench) {
  const categories = ["performance", "accessibility", "best-practices"];
  const site = await serve({ gzip: true });
  const browser = await puppeteer.launch({
    executablePath: CHROMIUM.executablePath ?? chromium.executablePath(),
    args: [...CHROMIUM.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  });
  try {
    for (const route of bench.quick ? ["#/"] : ["#/", ...ROOMS.map(([route]) => route)]) {
      const results = [];
      for (let run = 0; run < bench.size(3, 1); run++) {
        const context = await browser.createBrowserContext();
        /** @type {any} Lighthouse has its own copy of Puppeteer's types */
        const page = await context.newPage();
        const result = await lighthouse(site.url + route, { onlyCategories: categories }, undefined, page);
        results.push(result?.lhr.categories ?? {});
        await context.close();
      }
      for (const category of categories) {
        const ours = median(results.map((result) => 100 * (result[category].score ?? 0)));
        bench.row({ figure: `Lighthouse ${category}, ${route}`, ours, target: { atLeast: 95 } });
      }
    }
  } finally {
    await browser.close();
    site.stop();
  }
}
