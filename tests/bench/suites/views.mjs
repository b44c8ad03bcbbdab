// Script time for each frame of an animated turn, in Chromium, with the small rear view drawn too.

import assert from "node:assert/strict";
import { median, quantile } from "../harness/bench.mjs";

/**
 * The CPU time of the page's thread in each animation frame's callback, from Chromium's trace.
 * @param {{name: string, ts: number, dur: number, tdur: number, tid: number}[]} events
 */
function frameTimes(events) {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const isInside = (event, frame) =>
    event.tid === frame.tid && event.ts >= frame.ts && event.ts <= frame.ts + frame.dur;
  // Yew renders in microtasks, so the figure means nothing unless those are inside the callbacks.
  const microtasks = events.filter(({ name }) => name === "RunMicrotasks");
  const rendering = frames.filter((frame) => microtasks.some((event) => isInside(event, frame)));
  assert(rendering.length > 20, "no turns were animated");
  return rendering.map(({ tdur }) => tdur / 1000);
}

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const page = await bench.page({ viewport: { width: 1280, height: 900 } });
  const browser = page.context().browser();
  assert(browser);
  for (const puzzle of ["4x4x4", "megaminx", "tartan"].filter((name) => bench.wants(name))) {
    await page.goto(`#/solve/${puzzle}?moves=R+U+F`);
    await page.getByRole("button", { name: "Follow turn by turn" }).click({ timeout: 120_000 });
    await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    for (let turn = 0; turn < bench.size(24, 6); turn++) {
      await page.getByRole("button", { name: turn % 6 < 3 ? "Next" : "Back", exact: true }).dispatchEvent("click");
      await page.waitForTimeout(800);
    }
    const times = frameTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
    for (const [name, ours] of Object.entries({ median: median(times), "95th percentile": quantile(times, 0.95) })) {
      bench.row({ figure: `${puzzle}: script a frame, ${name}`, ours, unit: "ms", target: { below: 8 } });
    }
  }
}
