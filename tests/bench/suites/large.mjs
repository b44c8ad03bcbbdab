// The 4x4x4, its supercube and the Megaminx, in multiples of the time that csTimer takes.

import { mean, scrambles } from "../harness/bench.mjs";

/** The time that a search is allowed, as a share of its target: reading and replaying count too. */
const ALLOWANCE = 0.95;

/**
 * @typedef {import("../harness/bench.mjs").Bench} Bench
 * @typedef {{length: number, ms: number, coldMs: number}} Rival csTimer's means, and its cold start
 *
 * @typedef {object} Targets
 * @property {string} rival the puzzle on which csTimer is timed
 * @property {[times: number, atMost: number][]} lengths
 * @property {number} coldRatio
 * @property {number} megabytes
 */

/** @type {Record<string, Targets>} */
const PUZZLES = {
  "4x4x4": {
    rival: "4x4x4",
    lengths: [
      [1, 44.3],
      [13, 43.5],
    ],
    coldRatio: 1,
    megabytes: 96,
  },
  "4x4x4-super": { rival: "4x4x4", lengths: [[13, 60]], coldRatio: 1 / 3, megabytes: 160 },
  megaminx: {
    rival: "megaminx",
    lengths: [
      [1, 85],
      [8, 82],
    ],
    coldRatio: 1,
    megabytes: 128,
  },
};

/** @param {Bench} bench */
export default async function (bench) {
  /** @type {Record<string, Rival>} */
  const rivals = {};
  for (const [puzzle, targets] of Object.entries(PUZZLES).filter(([name]) => bench.wants(name))) {
    rivals[targets.rival] ??= await cstimer(bench, targets.rival);
    await compare(bench, puzzle, targets, rivals[targets.rival]);
  }
}

/**
 * @param {Bench} bench
 * @param {string} puzzle
 * @returns {Promise<Rival>}
 */
async function cstimer(bench, puzzle) {
  const start = () => bench.peer("cstimer", puzzle);
  const peer = await start();
  await peer.draw(3);
  const warm = means(await peer.draw(bench.size(100, 20)));
  peer.close();
  return { ...warm, coldMs: await bench.cold(start, (fresh) => fresh.draw(1)) };
}

/**
 * @param {Bench} bench
 * @param {string} puzzle
 * @param {Targets} targets
 * @param {Rival} theirs
 */
async function compare(bench, puzzle, targets, theirs) {
  const peer = (value) => ({ name: "csTimer", value });
  const row = (figure, rest) => bench.row({ figure: `${puzzle}: ${figure}`, ...rest });
  const positions = scrambles(puzzle, 100);
  const cold = await bench.cold(
    () => bench.worker(),
    (fresh, run) => fresh.solve(puzzle, [positions[run]]),
  );
  row("cold start", { ours: cold, unit: "ms", peer: peer(theirs.coldMs), target: { faster: targets.coldRatio } });

  const worker = await bench.worker();
  await worker.solve(puzzle, scrambles(puzzle, 3, { seed: "warm-up" }));
  const first = means(await worker.solve(puzzle, positions.slice(0, bench.size(100, 20))));
  row("first answer", { ours: first.length, unit: "moves", peer: peer(theirs.length) });
  row("time to the first answer", { ours: first.ms, unit: "ms", peer: peer(theirs.ms) });

  for (const [times, atMost] of targets.lengths) {
    const sample = positions.slice(0, bench.size(100, times === 1 ? 20 : 4));
    const ours = means(await worker.solve(puzzle, sample, { timeMs: ALLOWANCE * times * theirs.ms }));
    const budget = `${times}x csTimer's time`;
    row(`mean in ${budget}`, { ours: ours.length, unit: "moves", peer: peer(theirs.length), target: { atMost } });
    row(`time taken of ${budget}`, { ours: ours.ms, unit: "ms", target: { atMost: times * theirs.ms } });
  }

  // Long enough for the beam to reach its greatest width.
  await worker.solve(puzzle, positions.slice(0, 1), { timeMs: bench.size(40, 10) * theirs.ms });
  row("memory", { ours: worker.megabytes, unit: "MB", target: { atMost: targets.megabytes } });
  worker.close();
}

/** @param {import("../harness/bench.mjs").Answer[]} answers */
function means(answers) {
  return { length: mean(answers.map(({ length }) => length)), ms: mean(answers.map(({ ms }) => ms)) };
}
