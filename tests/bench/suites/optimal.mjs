// Proofs that a 3x3x3 solution is the shortest, in multiples of the mean time of min2phase.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mean, ratio, scrambles, timeOf } from "../harness/bench.mjs";
import { peakMemory } from "../harness/peak-memory.mjs";
import { MEGABYTES, prepare, prove, searchSeventeen, team, undone } from "../harness/proofs.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

const DISTANCE_16 = readFileSync(new URL("../../data/distance-16.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[URFDLB]/.test(line));
const LAST_LAYER = {
  "E permutation": "R B' R' F R B R' F' R B R' F R B' R' F'",
  "V permutation": "R' U R' U' B' R' B2 U' B' U B' R B R",
};

/** @param {Bench} bench */
export default async function (bench) {
  if (bench.wants("distance")) await distance16(bench);
  for (const [table, megabytes] of Object.entries(MEGABYTES)) {
    if (bench.wants(`random-${megabytes}MB`)) await randomPositions(bench, table);
    if (bench.wants(`memory-${megabytes}MB`)) await memory(bench, megabytes);
  }
}

/** @param {Bench} bench */
async function distance16(bench) {
  const peer = await bench.peer("min2phase", "3x3x3");
  await peer.solve(scrambles("3x3x3", 100, { seed: "warm-up" }));
  const theirs = timeOf(await peer.solve(scrambles("3x3x3", bench.size(1000, 200))));
  peer.close();
  const inTheirTime = (figure, runs, below) => {
    const ours = timeOf(runs);
    bench.row({ figure, ours, unit: "ms" });
    bench.row({ figure: `${figure}, in min2phase.js's mean times`, ours: ratio(ours, theirs), target: { below } });
  };

  const builds = [];
  while (builds.length < 5) {
    const builder = await bench.worker();
    builds.push({ ms: await prepare(builder, "Standard") });
    builder.close();
  }
  inTheirTime("Build the 30 MB table", builds, 700);

  const { workers } = await team(bench, "Standard", 2);
  const [alone, together] = [[], []];
  for (const scramble of DISTANCE_16) {
    // The search gets no help from a short solution: it must find one of 16 moves itself.
    const best = undone(scramble);
    alone.push(await prove(workers.slice(0, 1), scramble, best, "Standard"));
    together.push(await prove(workers, scramble, best, "Standard"));
  }
  assert([...alone, ...together].every(({ length }) => length === 16));
  bench.row({
    figure: "Distance 16: mean nodes",
    ours: mean(alone.map(({ nodes }) => nodes)) / 1e6,
    unit: "million",
    target: { below: 55 },
  });
  inTheirTime("Distance 16: mean time", alone, 300);
  const peerOfTwo = { name: "one worker", value: timeOf(alone) };
  bench.row({
    figure: "Distance 16: two workers",
    ours: timeOf(together),
    unit: "ms",
    peer: peerOfTwo,
    target: { faster: 1.8 },
  });
  for (const [name, moves] of Object.entries(LAST_LAYER)) {
    const proofs = [];
    for (const scramble of ["", " U", " U2", " U'"].map((turn) => moves + turn)) {
      // Four moves that cancel make the search find its own solution.
      proofs.push(await prove(workers.slice(0, 1), scramble, `${undone(scramble)} D D D D`, "Standard"));
    }
    const ours = timeOf(proofs, (times) => Math.max(...times));
    const peer = { name: "distance 16", value: timeOf(alone) };
    bench.row({ figure: `${name}: slowest with any U turn`, ours, unit: "ms", peer, target: { faster: 1 } });
  }
  for (const worker of workers) worker.close();
}

/**
 * @param {Bench} bench
 * @param {string} table
 */
async function randomPositions(bench, table) {
  const row = (figure, rest) => bench.row({ figure: `${MEGABYTES[table]} MB: ${figure}`, unit: "ms", ...rest });
  const release = bench.baseline && (await bench.worker({ site: bench.baseline }));
  const against = (runs, faster) => release && { peer: { name: "0.1.0", value: timeOf(runs) }, target: { faster } };
  const theirBuild = release && { ms: await prepare(release, table) };
  const alone = await team(bench, table, 1);
  row("build", { ours: timeOf([alone]), ...against([theirBuild], 0.5) });
  alone.workers[0].close();
  const { workers, ms } = await team(bench, table, 2);
  row("build by two workers", { ours: ms });

  const [one, two, theirs] = [[], [], []];
  for (const cube of scrambles("3x3x3", 10)) {
    const search = (some) => searchSeventeen(some, cube, table, bench.size(810, 18));
    if (release) theirs.push(await search([release]));
    one.push(await search(workers.slice(0, 1)));
    two.push(await search(workers));
  }
  row("length 17", { ours: timeOf(one), ...against(theirs, 2) });
  row("its nodes", { ours: mean(one.map(({ nodes }) => nodes)) / 1e6, unit: "million" });
  row("two workers", { ours: timeOf(two), peer: { name: "one worker", value: timeOf(one) }, target: { faster: 1.8 } });
  for (const worker of release ? [...workers, release] : workers) worker.close();
}

/**
 * @param {Bench} bench
 * @param {number} megabytes
 */
async function memory(bench, megabytes) {
  const WORKERS = 2;
  const target = { atMost: 1.3 * megabytes + 40 * WORKERS };
  for (const [when, ours] of Object.entries(await peakMemory(bench, megabytes, WORKERS))) {
    bench.row({ figure: `${megabytes} MB, two workers: the page's growth, ${when}`, ours, unit: "MB", target });
  }
}

/** @type {(table: string) => import("../harness/against.mjs").Play} */
const duelWith = (table) => async (duel) => {
  const scramble = DISTANCE_16[duel.seed % DISTANCE_16.length];
  await duel.start();
  await duel.time("build the table", async (worker) => ({ ms: await prepare(worker, table) }));
  await duel.time("distance 16", (worker) => prove([worker], scramble, undone(scramble), table));
};

export const duels = { "30MB": duelWith("Standard"), "200MB-slow": duelWith("Large"), "700MB-slow": duelWith("Huge") };
