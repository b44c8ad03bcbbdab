// Proofs that a 3x3x3 solution is the shortest, in multiples of the mean time of min2phase.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mean, scrambles } from "../harness/bench.mjs";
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
  await peer.solve(scrambles("3x3x3", 20, { seed: "warm-up" }));
  const theirMs = mean((await peer.solve(scrambles("3x3x3", bench.size(1000, 200)))).map(({ ms }) => ms));
  peer.close();
  const inTheirTime = (figure, ms, below) => {
    bench.row({ figure, ours: ms, unit: "ms" });
    bench.row({ figure: `${figure}, in min2phase.js's mean times`, ours: ms / theirMs, target: { below } });
  };

  const storage = bench.folder();
  const workers = [await bench.worker({ storage }), await bench.worker({ storage })];
  inTheirTime("Build the 30 MB table", await prepare(workers[0], "Standard"), 700);
  await prepare(workers[1], "Standard");
  bench.row({ figure: "Memory with the 30 MB table", ours: workers[1].megabytes, unit: "MB" });

  const [alone, together] = [[], []];
  for (const scramble of DISTANCE_16) {
    // The search gets no help from a short solution: it must find one of 16 moves itself.
    const best = undone(scramble);
    alone.push(await prove(workers.slice(0, 1), scramble, best, "Standard"));
    together.push(await prove(workers, scramble, best, "Standard"));
  }
  assert([...alone, ...together].every(({ length }) => length === 16));
  const meanOf = (proofs, key) => mean(proofs.map((proof) => proof[key]));
  bench.row({
    figure: "Distance 16: mean nodes",
    ours: meanOf(alone, "nodes") / 1e6,
    unit: "million",
    target: { below: 55 },
  });
  inTheirTime("Distance 16: mean time", meanOf(alone, "ms"), 300);
  const peerOfTwo = { name: "one worker", value: meanOf(alone, "ms") };
  bench.row({
    figure: "Distance 16: two workers",
    ours: meanOf(together, "ms"),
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
