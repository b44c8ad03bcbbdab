// Script time for each frame of an animated turn, in Chromium, with the small rear view drawn too.

import assert from "node:assert/strict";
import { median, quantile } from "../harness/bench.mjs";

/**
 * Runs in the page. Times each animation frame's callback together with the rendering that it
 * starts, which Yew does in microtasks. The next callback of the same frame runs after those.
 */
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const frames = [];
  const requestAnimationFrame = (callback) => {
    let start;
    const id = request((now) => {
      start = performance.now();
      callback(now);
    });
    request(() => start && frames.push(performance.now() - start));
    return id;
  };
  Object.assign(window, { frameTimes: frames, requestAnimationFrame });
}

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const page = await bench.page({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(timeFrames);
  for (const puzzle of ["4x4x4", "megaminx", "tartan"].filter((name) => bench.wants(name))) {
    await page.goto(`#/solve/${puzzle}?moves=R+U+F+L+D+R2+F%27`);
    await page.getByTestId("solution").waitFor({ timeout: 120_000 });
    await page.waitForFunction(() => !document.querySelector("progress"), null, { timeout: 120_000 });
    await page.evaluate("frameTimes.length = 0");
    for (let turn = 0; turn < bench.size(24, 6); turn++) {
      await page.getByRole("button", { name: turn % 6 < 3 ? "Next" : "Back", exact: true }).dispatchEvent("click");
      await page.waitForTimeout(800);
    }
    /** @type {number[]} */
    const times = await page.evaluate("frameTimes");
    assert(times.length > 20, "the turns were not animated");
    for (const [name, ours] of Object.entries({ median: median(times), "95th percentile": quantile(times, 0.95) })) {
      bench.row({ figure: `${puzzle}: script a frame, ${name}`, ours, unit: "ms", target: { below: 8 } });
    }
  }
}
