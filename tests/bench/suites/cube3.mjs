// The two-phase solver on the 3x3x3 and the Tartan, against min2phase.js.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { SUPERFLIP } from "../../support/scrambles.mjs";
import { batches, lengthOf, mean, quantile, scrambles, timeOf } from "../harness/bench.mjs";

const { fromScramble } = createRequire(import.meta.url)("min2phase.js");

const SYMMETRIC = {
  superflip: SUPERFLIP,
  "superflip with four spots": `${SUPERFLIP} F2 B2 U D' R2 L2 U D'`,
  "superflip with a chequerboard": `${SUPERFLIP} U2 D2 F2 B2 L2 R2`,
  "the slowest of 300 symmetric cubes": "R' D' R2 U L2 D F2 L' D B' D R2 B R' F U B' D R' D'",
};

/** The search is given this share of a time limit, which must also cover reading and replaying. */
const SHARE = 0.9;

const TURNS = 10;

/** Whatever might be the quickest to a first answer. min2phase.js stops at 21 moves by default. */
const COLD_PEERS = {
  "min2phase.js, tables on demand, to 21 moves": ["min2phase", "3x3x3", { full: false, depth: 21 }],
  "min2phase.js, tables on demand": ["min2phase", "3x3x3", { full: false }],
  "min2phase.js, full tables": ["min2phase", "3x3x3"],
  csTimer: ["cstimer", "3x3x3"],
  "cubing.js": ["cubing", "3x3x3"],
  cubejs: ["cubejs", "3x3x3"],
};

const min2phase = (value) => ({ name: "min2phase.js", value });

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const cubes = scrambles("3x3x3", bench.size(1000, 100));
  if (bench.wants("small")) await small(bench, cubes);
  if (bench.wants("large")) await large(bench, cubes);
  if (bench.wants("symmetric")) await symmetric(bench);
  if (bench.wants("tartan")) await tartan(bench, timeOf(await (await warmPeer(bench)).solve(cubes)).value);
  if (bench.wants("cold")) await cold(bench);
}

/** @param {string} puzzle */
function warmUp(puzzle) {
  return scrambles(puzzle, 100, { seed: "warm-up" });
}

async function warmPeer(bench, options = {}) {
  const peer = await bench.peer("min2phase", "3x3x3", options);
  await peer.solve(warmUp("3x3x3"));
  return peer;
}

/** The peer gets a sticker string, and so do we where it says everything: short moves would be a hint. */
function stickers(puzzle, cubes) {
  return puzzle === "3x3x3" ? cubes.map((scramble) => fromScramble(scramble)) : undefined;
}

/** Gives a worker its tables, and has it compiled. */
async function warm(worker, puzzle, thorough = false) {
  await worker.solve(puzzle, warmUp(puzzle), { thorough, timeMs: 2 });
  return worker;
}

async function solve(worker, puzzle, cubes, solving = {}) {
  const answers = await worker.solve(puzzle, cubes, { ...solving, stickers: stickers(puzzle, cubes) });
  assert(puzzle !== "3x3x3" || answers.every(({ length }) => length <= 20));
  return answers;
}

/** Both sides solve the cubes to 20 moves, in turns. */
async function race(bench, cubes, thorough) {
  const [worker, peer] = [await warm(await bench.worker(), "3x3x3", thorough), await warmPeer(bench)];
  const [ours, theirs] = [[], []];
  for (const batch of batches(cubes, TURNS)) {
    theirs.push(...(await peer.solve(batch)));
    ours.push(...(await solve(worker, "3x3x3", batch, { thorough })));
  }
  worker.close();
  peer.close();
  return { ours, theirs, megabytes: worker.megabytes };
}

async function small(bench, cubes) {
  const { ours, theirs, megabytes } = await race(bench, cubes, false);
  bench.row({
    figure: "3x3x3, small tables: mean to 20 moves",
    ours: timeOf(ours),
    unit: "ms",
    peer: min2phase(timeOf(theirs)),
    target: { faster: 1.3 },
  });
  bench.row({ figure: "3x3x3, small tables: memory", ours: megabytes, unit: "MB", target: { below: 32 } });
}

async function large(bench, cubes) {
  const { ours, theirs, megabytes } = await race(bench, cubes, true);
  for (const [name, statistic] of Object.entries({ mean, "99th percentile": (values) => quantile(values, 0.99) })) {
    bench.row({
      figure: `3x3x3, large tables: ${name} to 20 moves`,
      ours: timeOf(ours, statistic),
      unit: "ms",
      peer: min2phase(timeOf(theirs, statistic)),
      target: { faster: name === "mean" ? 20 : 5 },
    });
  }
  bench.row({ figure: "3x3x3, large tables: memory", ours: megabytes, unit: "MB", target: { below: 128 } });

  const some = cubes.slice(0, bench.size(1000, 30));
  const peer = await warmPeer(bench, { probes: 1000 });
  const probed = await peer.solve(some);
  peer.close();
  await shortened(bench, "3x3x3", some, {
    figure: "3x3x3, large tables, in the time of 1,000 probes",
    limitMs: timeOf(probed).value,
    thorough: true,
    peer: min2phase(lengthOf(probed)),
    atMost: 18.8,
  });
}

/** Reports the mean length in a mean time, and that the time was kept to. Gives the memory. */
async function shortened(bench, puzzle, cubes, { figure, limitMs, thorough, peer, atMost }) {
  const worker = await warm(await bench.worker(), puzzle, thorough);
  const answers = await solve(worker, puzzle, cubes, { timeMs: SHARE * limitMs, thorough });
  worker.close();
  bench.row({ figure: `${figure}: mean length`, ours: lengthOf(answers), peer, target: { atMost } });
  bench.row({ figure: `${figure}: mean time`, ours: timeOf(answers), unit: "ms", target: { atMost: limitMs } });
  return worker.megabytes;
}

/** Each from a cold start, so any tables that it earns are part of its time. */
async function symmetric(bench) {
  for (const [name, scramble] of Object.entries(SYMMETRIC)) {
    const worker = await bench.worker();
    const [{ ms }] = await solve(worker, "3x3x3", [scramble]);
    worker.close();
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

async function cold(bench) {
  for (const [puzzle, faster] of Object.entries({ "3x3x3": 2, tartan: 1 / 4 })) {
    const figures = await bench.coldStarts(puzzle, scrambles(puzzle, bench.size(15, 5)), COLD_PEERS);
    bench.row({ figure: `${puzzle}: cold start`, ...figures, target: { faster } });
  }
}

/** Shorter scrambles than the suite's, which are as good as random and quicker to judge. */
const cubesOf = (duel, puzzle, count) => scrambles(puzzle, count, { seed: duel.seed, length: 50 });
const solver = (puzzle, solving) => (worker, cubes) => solve(worker, puzzle, cubes, solving);

/** @type {Record<string, import("../harness/against.mjs").Play>} */
export const duels = {
  async cold(duel) {
    for (const puzzle of ["3x3x3", "tartan"]) await duel.coldStart(puzzle, cubesOf(duel, puzzle, 1)[0]);
  },
  async small(duel) {
    await duel.start();
    await duel.prepare((worker) => warm(worker, "3x3x3"));
    await duel.time("to 20 moves", solver("3x3x3"), batches(cubesOf(duel, "3x3x3", 200), TURNS));
  },
  async large(duel) {
    const cubes = cubesOf(duel, "3x3x3", 500);
    await duel.start();
    await duel.time("tables and a first answer", solver("3x3x3", { thorough: true }), [cubes.slice(0, 1)]);
    await duel.prepare((worker) => warm(worker, "3x3x3", true));
    await duel.time("to 20 moves", solver("3x3x3", { thorough: true }), batches(cubes, TURNS));
    await duel.time("in 50 ms", solver("3x3x3", { thorough: true, timeMs: 50 }), batches(cubes.slice(0, 12), 4));
  },
  async symmetric(duel) {
    for (const [job, scramble] of Object.entries(SYMMETRIC)) {
      await duel.coldStart("3x3x3", scramble, { job, stickers: stickers("3x3x3", [scramble]) });
    }
  },
  async tartan(duel) {
    const cubes = cubesOf(duel, "tartan", 40);
    await duel.start();
    await duel.prepare((worker) => worker.solve("tartan", warmUp("tartan").slice(0, 10), { timeMs: 10 }));
    await duel.time("first answer", solver("tartan"), batches(cubes, 4));
    await duel.time("in 100 ms", solver("tartan", { timeMs: 100 }), batches(cubes.slice(0, 6), 6));
    await duel.prepare((worker) => worker.solve("tartan", cubes.slice(0, 1), { thorough: true }));
    await duel.time("in 300 ms, large tables", solver("tartan", { thorough: true, timeMs: 300 }), [cubes.slice(0, 2)]);
  },
};
