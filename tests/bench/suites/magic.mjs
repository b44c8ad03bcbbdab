// Magic cubes: the galleries, the exhaustive search, completions, and checking large cubes.
// Each time is a whole job in the worker, from the request to its last reply.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, ratio, timeOf } from "../harness/bench.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */
/** @typedef {Awaited<ReturnType<Bench["worker"]>>} Worker */

const SQUARE = [1, 15, 4, 14, 12, 6, 9, 7, 13, 3, 16, 2, 8, 10, 5, 11];
const EMPTY = Array(64).fill(0);
const CUBES = 1_115_136;
/** Each gallery's name in messages, and its size. */
const GALLERIES = { "the 8 Sudoku cubes": ["SudokuCubes", 8], "the 384 cubes of one Sudoku cube": ["OneSudoku", 384] };
const MEMORY = { unit: "MB", target: { below: 64 } };

/** @param {Bench} bench */
export default async function (bench) {
  if (bench.wants("galleries")) await galleries(bench);
  if (bench.wants("census")) await census(bench);
  if (bench.wants("check")) await check(bench);
  if (bench.wants("page")) await page(bench);
}

/**
 * Asks for a cube. Gives the replies by their kinds, and the time.
 * @param {Worker} worker
 * @param {object} source
 */
async function show(worker, source) {
  const { replies, ms } = await worker.ask({ Magic: { Show: { source, form: 0 } } });
  return Object.assign({ ms }, ...replies.map(({ reply }) => reply.Magic));
}

/**
 * @param {number} runs
 * @param {() => Promise<{ms: number}>} job
 */
async function times(runs, job) {
  const all = [];
  while (all.length < runs) all.push(await job());
  return timeOf(all, median);
}

async function showGallery(worker, name) {
  const [gallery, total] = GALLERIES[name];
  const answer = await show(worker, { Gallery: { gallery, square: SQUARE, sudoku: 2, index: 0 } });
  assert.equal(answer.Listing.total, total);
  return answer;
}

/** @param {Bench} bench */
async function galleries(bench) {
  const worker = await bench.worker();
  for (const name of Object.keys(GALLERIES)) {
    const ours = await times(bench.size(41, 15), () => showGallery(worker, name));
    bench.row({ figure: `${name}, median`, ours, unit: "ms", target: { below: 5 } });
  }
}

async function countAll(worker) {
  const outcome = await worker.ask({ Magic: "Count" });
  const { cubes, classes } = outcome.replies[0].reply.Magic.Census.summary;
  assert.deepEqual([cubes, classes], [CUBES, 23_232]);
  return outcome;
}

const inCensus = (givens, index) => ({ Census: { filter: "All", givens, index } });
const pick = (worker, run) => show(worker, inCensus(EMPTY, (run * 690_001) % CUBES));
const list = (worker) => worker.ask({ Magic: { List: inCensus(EMPTY, 0) } });

/** Completes from 1 to 12 cells of a known cube, scattered differently in each run. */
async function complete(worker, run) {
  const numbers = numbersOf((await pick(worker, run)).Checked.cube);
  const givens = numbers.map((number, cell) => ((cell * 37 + run * 11) % 64 <= run % 12 ? number : 0));
  const completed = await show(worker, inCensus(givens, 0));
  assert(numbersOf(completed.Checked.cube).every((number, cell) => [0, number].includes(givens[cell])));
  return completed;
}

/** @param {Bench} bench */
async function census(bench) {
  const storage = bench.folder();
  const searcher = await bench.worker({ storage });
  const { ms } = await countAll(searcher);
  bench.row({ figure: "exhaustive search, fresh worker", ours: ms, unit: "ms", target: { below: 5000 } });

  const worker = await bench.worker({ storage });
  bench.row({ figure: "first cube from the stored census", ours: (await pick(worker, 0)).ms, unit: "ms" });
  const [browsing, completing] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < bench.size(200, 20); run++) {
    browsing.push((await pick(worker, run)).ms);
    completing.push((await complete(worker, run)).ms);
  }
  bench.row({ figure: "a cube by its number, median", ours: median(browsing), unit: "ms" });
  bench.row({ figure: "completions, median", ours: median(completing), unit: "ms", target: { below: 50 } });
  bench.row({ figure: "completions, slowest", ours: Math.max(...completing), unit: "ms", target: { below: 50 } });
  await list(worker);
  const ours = Math.max(searcher.megabytes, worker.megabytes);
  bench.row({ figure: "memory to count, browse and list", ours, ...MEMORY });
}

/** @param {Uint8Array} bytes a cube as the worker sends it */
function numbersOf(bytes) {
  return [...new Int32Array(Uint8Array.from(bytes).buffer)];
}

/**
 * A Nasik cube, as the worker sends it and as CSV.
 * @param {Worker} worker
 * @param {number} order
 */
async function nasik(worker, order) {
  const { cube } = (await show(worker, { Constructed: { order, class: "Nasik", associated: false } })).Checked;
  const fields = numbersOf(cube).map((number, position) => number + ((position + 1) % order ? "," : "\r\n"));
  return { cube, text: fields.join("") };
}

/** @param {Bench} bench */
async function check(bench) {
  const [builder, worker] = [await bench.worker(), await bench.worker()];
  const checks = (order, source) =>
    times(bench.size(21, 7), async () => {
      const answer = await show(worker, source);
      const lines = [3 * order ** 2, 6 * order, 4, 6 * order * (order - 1), 4 * (order ** 2 - 1)];
      assert.deepEqual(answer.Checked.sums.correct, lines);
      return answer;
    });
  const [large, half] = [await nasik(builder, 64), await nasik(builder, 32)];
  const reading = await checks(64, { Text: large.text });
  const limit = { unit: "ms", target: { below: 100 } };
  bench.row({ figure: "read and check order 64, median", ours: reading, ...limit });
  bench.row({ figure: "the same, first in a fresh worker", ours: reading.values[0], ...limit });
  const checking = ratio(await checks(64, { Cube: large.cube }), await checks(32, { Cube: half.cube }));
  bench.row({ figure: "checking order 64 over 32, with 8 times the cells", ours: checking, target: { atMost: 8 } });
  // Larger numbers have more digits, so the text grows faster than the cells.
  bench.row({
    figure: "the same from text, against the growth of the text",
    ours: ratio(reading, await checks(32, { Text: half.text })),
    target: { atMost: large.text.length / half.text.length },
  });
  bench.row({ figure: "memory to check order 64", ours: worker.megabytes, ...MEMORY });
}

/**
 * The longest task on the page's thread while an order-64 cube is opened, shown and explored.
 * @param {Bench} bench
 */
async function page(bench) {
  const { text } = await nasik(await bench.worker(), 64);
  const page = await bench.page();
  await page.goto("#/magic");
  await page.getByRole("tab", { name: "Check" }).click();
  await page.getByRole("heading", { name: "Your cube" }).waitFor();
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  // One wrong number gives the page failing lines to light.
  const file = join(bench.folder(), "cube.csv");
  writeFileSync(file, text.replace(/^\d+/, "5"));
  await page.getByLabel("Open a file").setInputFiles(file);
  const slice = page.locator(".surface:has(.magic-window)");
  for (const key of ["Enter", "ArrowRight", "PageDown", "ArrowDown", "PageDown"]) await slice.press(key);
  /** @type {{traceEvents: any[]}} */
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  const pageThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && pageThreads.includes(tid));
  assert(tasks.length > 0, "the trace has no tasks");
  const ours = tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
  bench.row({ figure: "longest page task at order 64, CPU", ours, unit: "ms", target: { below: 50 } });
}

/** @type {Record<string, import("../harness/against.mjs").Play>} */
export const duels = {
  async galleries(duel) {
    await duel.start();
    for (const name of Object.keys(GALLERIES)) await duel.time(name, showGallery, Array(60).fill(name));
  },
  async census(duel) {
    const runs = Array.from({ length: 24 }, (_, run) => 24 * duel.seed + run);
    await duel.start({ cached: true });
    await duel.time("exhaustive search", countAll);
    await duel.start({ cached: true });
    await duel.time("first cube from the stored census", pick, [0]);
    await duel.time("a cube by its number", pick, runs);
    await duel.time("a completion", complete, runs);
    await duel.time("a list as CSV", list);
  },
  async check(duel) {
    await duel.start();
    const { cube, text } = await duel.prepare((worker) => nasik(worker, 64));
    await duel.time("read and check order 64", show, Array(10).fill({ Text: text }));
    await duel.time("check order 64", show, Array(10).fill({ Cube: cube }));
  },
};
