// How the suites of the large puzzles measure one, in multiples of the time that csTimer takes.

import { scrambles } from "../../support/scrambles.mjs";
import { lengthOf, timeOf } from "./statistics.mjs";

/** The time that a search is allowed, as a share of its target: reading and replaying count too. */
const ALLOWANCE = 0.9;

/**
 * @typedef {import("./bench.mjs").Bench} Bench
 * @typedef {Awaited<ReturnType<typeof cstimer>>} Peer
 *
 * @typedef {object} Targets
 * @property {Record<number, number>} lengths the greatest mean in each multiple of csTimer's time
 * @property {number} coldRatio
 * @property {number} megabytes
 * @property {number} [longestMs] a time in which the beam reaches its greatest width
 */

/**
 * csTimer's answers once it is warm, and how it starts cold.
 * @param {Bench} bench
 * @param {string} puzzle
 */
export async function cstimer(bench, puzzle) {
  const peer = await bench.peer("cstimer", puzzle);
  await peer.draw(bench.size(10, 3));
  const answers = await peer.draw(bench.size(100, 20));
  peer.close();
  return { time: timeOf(answers), length: lengthOf(answers), cold: { csTimer: ["cstimer", puzzle] } };
}

/**
 * @param {Bench} bench
 * @param {string} puzzle
 * @param {Targets} targets
 * @param {Peer} theirs
 */
export async function measure(bench, puzzle, targets, theirs) {
  const peer = (value) => ({ name: "csTimer", value });
  const row = (figure, rest) => bench.row({ figure: `${puzzle}: ${figure}`, ...rest });
  const positions = scrambles(puzzle, 100);
  const cold = await bench.coldStarts(puzzle, positions.slice(0, bench.size(7, 5)), theirs.cold);
  row("cold start", { ...cold, target: { faster: targets.coldRatio } });

  const worker = await bench.worker();
  await worker.solve(puzzle, scrambles(puzzle, bench.size(10, 3), { seed: "warm-up" }));
  const first = await worker.solve(puzzle, positions.slice(0, bench.size(100, 20)));
  row("first answer", { ours: lengthOf(first), unit: "moves", peer: peer(theirs.length) });
  row("time to the first answer", { ours: timeOf(first), unit: "ms", peer: peer(theirs.time) });

  for (const [times, atMost] of Object.entries(targets.lengths)) {
    const limitMs = Number(times) * theirs.time.value;
    const sample = positions.slice(0, bench.size(100, times === "1" ? 20 : 5));
    const ours = await worker.solve(puzzle, sample, { timeMs: ALLOWANCE * limitMs });
    const budget = `${times}x csTimer's time`;
    row(`mean in ${budget}`, { ours: lengthOf(ours), unit: "moves", peer: peer(theirs.length), target: { atMost } });
    row(`time taken of ${budget}`, { ours: timeOf(ours), unit: "ms", target: { atMost: limitMs } });
  }

  const { longestMs = 40 * theirs.time.value } = targets;
  await worker.solve(puzzle, positions.slice(0, 1), { timeMs: bench.size(longestMs, 10 * theirs.time.value) });
  row("memory", { ours: worker.megabytes, unit: "MB", target: { atMost: targets.megabytes } });
  worker.close();
}

/**
 * @param {string} puzzle
 * @param {{first: number, timeMs: number, timed: number}} sizes how many first answers, and timed ones
 * @returns {import("./against.mjs").Play}
 */
export function duelOn(puzzle, { first, timeMs, timed }) {
  return async (duel) => {
    const [cold, ...positions] = scrambles(puzzle, 1 + first, { seed: duel.seed });
    const solve = (solving) => (worker, scramble) => worker.solve(puzzle, [scramble], solving);
    await duel.coldStart(puzzle, cold);
    await duel.time("first answer", solve({}), positions);
    await duel.time(`in ${timeMs} ms`, solve({ timeMs }), positions.slice(0, timed));
  };
}
