// The two-phase solver on the 3x3x3 and the Tartan, against min2phase.js.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { mean, quantile, scrambles } from "../harness/bench.mjs";

const { fromScramble } = createRequire(import.meta.url)("min2phase.js");

const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const SYMMETRIC = {
  superflip: SUPERFLIP,
  "superflip with four spots": `${SUPERFLIP} F2 B2 U D' R2 L2 U D'`,
  "superflip with a chequerboard": `${SUPERFLIP} U2 D2 F2 B2 L2 R2`,
  "the slowest of 300 symmetric cubes": "R' D' R2 U L2 D F2 L' D B' D R2 B R' F U B' D R' D'",
};

/** The search is given this share of a time limit, which must also cover reading and replaying. */
const SHARE = 0.9;

const times = (answers) => answers.map(({ ms }) => ms);
const meanTime = (answers) => mean(times(answers));
const meanLength = (answers) => mean(answers.map(({ length }) => length));
const min2phase = (value) => ({ name: "min2phase.js", value });

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const cubes = scrambles("3x3x3", bench.size(1000, 100));
  const peer = await bench.peer("min2phase", "3x3x3");
  await peer.solve(warmUp("3x3x3"));
  const theirs = await peer.solve(cubes);
  peer.close();
  const theirCold = await bench.cold(
    () => bench.peer("min2phase", "3x3x3"),
    (fresh, run) => fresh.solve([cubes[run]]),
    bench.size(15, 3),
  );

  if (bench.wants("small")) await small(bench, cubes, theirs);
  if (bench.wants("large")) await large(bench, cubes, theirs);
  if (bench.wants("symmetric")) await symmetric(bench);
  if (bench.wants("tartan")) await tartan(bench, meanTime(theirs));
  if (bench.wants("cold")) {
    await cold(bench, "3x3x3", theirCold, { faster: 2 });
    await cold(bench, "tartan", theirCold, { below: 4 * theirCold });
  }
}

/** @param {string} puzzle */
function warmUp(puzzle) {
  return scrambles(puzzle, 20, { seed: "warm-up" });
}

/** The peer is timed from a sticker string, so ours is given the same one where it says everything. */
function stickers(puzzle, cubes) {
  return puzzle === "3x3x3" ? cubes.map((scramble) => fromScramble(scramble)) : undefined;
}

/** Solves with a worker that has its tables and has been compiled, and gives its memory too. */
async function warm(bench, puzzle, cubes, solving = {}) {
  const worker = await bench.worker();
  await worker.solve(puzzle, warmUp(puzzle), { thorough: solving.thorough, timeMs: 10 });
  const answers = await worker.solve(puzzle, cubes, { ...solving, stickers: stickers(puzzle, cubes) });
  worker.close();
  assert(puzzle !== "3x3x3" || answers.every(({ length }) => length <= 20));
  return { answers, megabytes: worker.megabytes };
}

async function small(bench, cubes, theirs) {
  const { answers, megabytes } = await warm(bench, "3x3x3", cubes);
  bench.row({
    figure: "3x3x3, small tables: mean to 20 moves",
    ours: meanTime(answers),
    unit: "ms",
    peer: min2phase(meanTime(theirs)),
    target: { faster: 1.3 },
  });
  bench.row({ figure: "3x3x3, small tables: memory", ours: megabytes, unit: "MB", target: { below: 32 } });
}

async function large(bench, cubes, theirs) {
  const { answers, megabytes } = await warm(bench, "3x3x3", cubes, { thorough: true });
  for (const [name, statistic] of Object.entries({ mean, "99th percentile": (values) => quantile(values, 0.99) })) {
    bench.row({
      figure: `3x3x3, large tables: ${name} to 20 moves`,
      ours: statistic(times(answers)),
      unit: "ms",
      peer: min2phase(statistic(times(theirs))),
      target: { faster: 5 },
    });
  }
  bench.row({ figure: "3x3x3, large tables: memory", ours: megabytes, unit: "MB", target: { below: 128 } });

  const some = cubes.slice(0, bench.size(1000, 30));
  const peer = await bench.peer("min2phase", "3x3x3", { probes: 1000 });
  await peer.solve(warmUp("3x3x3"));
  const probed = await peer.solve(some);
  peer.close();
  await shortened(bench, "3x3x3", some, {
    figure: "3x3x3, large tables, in the time of 1,000 probes",
    limitMs: meanTime(probed),
    thorough: true,
    peer: min2phase(meanLength(probed)),
    atMost: 18.8,
  });
}

/** Reports the mean length in a mean time, and that the time was kept to. Gives the memory. */
async function shortened(bench, puzzle, cubes, { figure, limitMs, thorough, peer, atMost }) {
  const { answers, megabytes } = await warm(bench, puzzle, cubes, { timeMs: SHARE * limitMs, thorough });
  bench.row({ figure: `${figure}: mean length`, ours: meanLength(answers), peer, target: { atMost } });
  bench.row({ figure: `${figure}: mean time`, ours: meanTime(answers), unit: "ms", target: { atMost: limitMs } });
  return megabytes;
}

/** Each from a cold start, so any tables that it earns are part of its time. */
async function symmetric(bench) {
  for (const [name, scramble] of Object.entries(SYMMETRIC)) {
    const worker = await bench.worker();
    const [{ length, ms }] = await worker.solve("3x3x3", [scramble]);
    worker.close();
    assert(length <= 20);
    bench.row({ figure: `3x3x3: ${name} to 20 moves, cold`, ours: ms, unit: "ms", target: { below: 3000 } });
  }
}

async function tartan(bench, theirMeanMs) {
  const cubes = scrambles("tartan", bench.size(100, 10));
  const within = (factor, atMost, thorough) =>
    shortened(bench, "tartan", cubes, {
      figure: `Tartan, in ${factor}x min2phase.js's time`,
      limitMs: factor * theirMeanMs,
      thorough,
      peer: undefined,
      atMost,
    });
  const megabytes = Math.max(await within(10, 23.5, false), await within(100, 22.8, true));
  bench.row({ figure: "Tartan: memory", ours: megabytes, unit: "MB", target: { below: 64 } });
}

async function cold(bench, puzzle, theirMs, target) {
  const cubes = scrambles(puzzle, bench.size(15, 3));
  const first = (fresh, run) => fresh.solve(puzzle, [cubes[run]]);
  const ours = await bench.cold(() => bench.worker(), first, cubes.length);
  bench.row({ figure: `${puzzle}: cold start`, ours, unit: "ms", peer: min2phase(theirMs), target });
}
