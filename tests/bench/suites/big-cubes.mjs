// Cubes from the 5x5x5 up. No peer runs in a browser, so the lengths to beat are cited.

import assert from "node:assert/strict";
import { cubeName } from "../../support/any-cube.mjs";
import { lengthOf, mean, meanInterval, scrambles, timeOf } from "../harness/bench.mjs";

/** The share of its time that a search is allowed: reading and replaying count too. */
const ALLOWANCE = 0.95;

/** Means in outer block turns. Only a published one can be beaten for a record. */
const BEST_KNOWN = {
  5: { length: 70.9, source: "cube555, from a separate run in Java" },
  6: { length: 156, source: "dwalton76, cited", isPublished: true },
  7: { length: 214, source: "dwalton76, cited", isPublished: true },
  9: { length: 389, source: "dwalton76, cited", isPublished: true },
  11: { length: 600, source: "extrapolated from dwalton76" },
  17: { length: 1500, source: "extrapolated from dwalton76" },
  33: { length: 5700, source: "extrapolated from dwalton76" },
};

const TARGETS = [
  { size: 5, atMost: 70, seconds: 1.5, count: 100 },
  { size: 5, atMost: 67.5, seconds: 20, count: 16 },
  { size: 6, atMost: 130, seconds: 5, count: 12 },
  { size: 7, atMost: 190, seconds: 10, count: 6 },
  { size: 9, atMost: 350, seconds: 15, count: 3 },
  { size: 11, atMost: 540, seconds: 20, count: 3 },
  { size: 17, atMost: 1350, seconds: 30, count: 2 },
  { size: 33, atMost: 5500, seconds: 60, count: 2 },
];

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

/** @param {Bench} bench */
export default async function (bench) {
  for (const size of bench.wants("cold") ? [5, 8, 50] : []) await coldStart(bench, size);
  if (bench.wants("widest")) await widest(bench);
  const storage = bench.folder();
  for (const target of TARGETS) {
    if (bench.wants(`${cubeName(target.size)}/${target.seconds}s`)) await lengths(bench, storage, target);
  }
}

/**
 * The page's request, in a fresh worker with no cached table.
 * @param {Bench} bench
 * @param {number} size
 */
async function coldStart(bench, size) {
  const puzzle = cubeName(size);
  const row = (figure, rest) => bench.row({ figure: `${puzzle}: ${figure}`, ...rest });
  const baselines = await bench.baselines();
  const position = JSON.parse((await baselines.run("random_position", puzzle)).value);
  baselines.close();
  const worker = await bench.worker();
  const request = { Solve: { Solve: { position, effort: { metric: "htm", time_ms: 0, thorough: false } } } };
  const cold = await worker.ask(request);
  const warm = await worker.ask(request);
  const [first] = cold.replies;
  assert(first.reply.Solve.Solution.is_provisional);
  row("first answer, cold", { ours: worker.loadMs + first.ms, unit: "ms", target: { atMost: 3000 } });
  row("its length", { ours: first.reply.Solve.Solution.turns.length, unit: "moves" });
  row("building the tables", { ours: cold.ms - warm.ms, unit: "ms", target: { atMost: 15_000 } });
  row("first reduction, warm", { ours: warm.ms, unit: "ms" });
  row("its length", { ours: warm.replies.at(-1).reply.Solve.Solution.turns.length, unit: "moves" });
  row("memory", { ours: worker.megabytes, unit: "MB", target: { below: 256 } });
  worker.close();
}

/**
 * An 8x8x8 needs the most tables, and in this time its beams reach their greatest width.
 * @param {Bench} bench
 */
async function widest(bench) {
  const worker = await bench.worker();
  await worker.solve("8x8x8", scrambles("8x8x8", 1), { timeMs: 60_000 });
  bench.row({ figure: "8x8x8 in 60 s: memory", ours: worker.megabytes, unit: "MB", target: { below: 256 } });
  worker.close();
}

/**
 * @param {Bench} bench
 * @param {string} storage
 * @param {(typeof TARGETS)[number]} target
 */
async function lengths(bench, storage, { size, atMost, seconds, count }) {
  const puzzle = cubeName(size);
  const row = (figure, rest) => bench.row({ figure: `${puzzle} in ${seconds} s: ${figure}`, ...rest });
  const worker = await bench.worker({ storage });
  const positions = scrambles(puzzle, bench.size(count, Math.max(2, Math.ceil(count / 5))));
  const untimed = await worker.solve(puzzle, positions.slice(0, 20));
  row("with no time given", { ours: lengthOf(untimed), unit: "moves", target: { atMost: 1.5 * atMost } });
  const answers = await worker.solve(puzzle, positions, { timeMs: ALLOWANCE * 1000 * seconds });
  const all = answers.map(({ length }) => length);
  const { high } = meanInterval(all);
  row(`mean of ${all.length}`, { ours: mean(all), unit: "moves", target: { atMost } });
  row("top of its interval", { ours: high, unit: "moves" });
  const { length, source, isPublished } = BEST_KNOWN[size];
  row(`best known (${source})${isPublished && high < length ? ", so ours is a record" : ""}`, {
    ours: length,
    unit: "moves",
  });
  row("time taken", { ours: timeOf(answers), unit: "ms", target: { atMost: 1000 * seconds } });
  row("memory", { ours: worker.megabytes, unit: "MB", target: { below: 256 } });
  worker.close();
}
