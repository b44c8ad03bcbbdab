// Proofs that a 3x3x3 solution is the shortest, in multiples of the mean time of min2phase.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mean, ratio, scrambles, timeOf } from "../harness/bench.mjs";
import { prepare, prove, undone } from "../harness/proofs.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

const DISTANCE_16 = readFileSync(new URL("../../data/distance-16.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[URFDLB]/.test(line));
const TABLES = { Standard: "30 MB", Large: "200 MB", Huge: "700 MB" };
/** About what the page gives the two-phase solver before it has ruled out 17 moves. */
const SHORTENING_MS = 5000;

/** @param {Bench} bench */
export default async function (bench) {
  if (bench.wants("distance")) await distance16(bench);
  if (bench.wants("random") && !bench.quick) await randomPositions(bench);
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

  const storage = bench.folder();
  const workers = [await bench.worker({ storage }), await bench.worker({ storage })];
  for (const worker of workers) await prepare(worker, "Standard");
  bench.row({ figure: "Memory with the 30 MB table", ours: workers[1].megabytes, unit: "MB" });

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
    target: { faster: 1.7 },
  });
  for (const worker of workers) worker.close();
}

/** @param {Bench} bench */
async function randomPositions(bench) {
  const cubes = scrambles("3x3x3", 3);
  const shortener = await bench.worker();
  const shortened = await shortener.solve("3x3x3", cubes, { timeMs: SHORTENING_MS, thorough: true });
  shortener.close();
  for (const [table, name] of Object.entries(TABLES)) {
    const worker = await bench.worker();
    bench.row({ figure: `${name}: build`, ours: (await prepare(worker, table)) / 1000, unit: "s" });
    for (const [index, cube] of cubes.entries()) {
      const { length, ms } = await prove([worker], cube, shortened[index].moves, table);
      const figure = `${name}: random cube ${index + 1}, at distance ${length}`;
      bench.row({ figure, ours: (SHORTENING_MS + ms) / 1000, unit: "s" });
    }
    bench.row({ figure: `${name}: memory`, ours: worker.megabytes, unit: "MB" });
    worker.close();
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
