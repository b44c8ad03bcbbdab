// The npm package in Node: against the worker that it wraps, and against min2phase.js from cold.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installPackage } from "../../support/package.mjs";
import { batches, median, scrambles, timeOf } from "../harness/bench.mjs";

const require = createRequire(import.meta.url);
const { fromScramble } = require("min2phase.js");

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const folder = installPackage();
  const entry = pathToFileURL(join(folder, "node_modules/cubarium/index.js")).href;
  await warm(bench, await import(entry));
  cold(bench, entry);
  rmSync(folder, { recursive: true });
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The package is asked for one cube at a time, and the worker for a batch. */
async function warm(bench, { solve }) {
  const [worker, cubes] = [await bench.worker(), scrambles("3x3x3", bench.size(1000, 200))];
  const throughPackage = async (batch) => {
    for (const cube of batch) await solve("3x3x3", { stickers: fromScramble(cube) });
  };
  const inWorker = (batch) => worker.solve("3x3x3", batch, { thorough: true, stickers: batch.map(fromScramble) });
  for (const side of [throughPackage, inWorker]) await side(scrambles("3x3x3", 600, { seed: "warm-up" }));
  const [ours, theirs] = [[], []];
  for (const batch of batches(cubes, 10)) {
    ours.push({ ms: (await timed(() => throughPackage(batch))) / batch.length });
    theirs.push({ ms: (await timed(() => inWorker(batch))) / batch.length });
  }
  worker.close();
  const peer = { name: "the worker alone", value: timeOf(theirs) };
  bench.row({
    figure: "3x3x3 through the package: mean",
    ours: timeOf(ours),
    unit: "ms",
    peer,
    target: { faster: 0.8 },
  });
}

/** From the import to the first answer, in a new process each time. */
function cold(bench, entry) {
  const run = (code) => {
    const script = `const start = performance.now(); ${code}; console.log(performance.now() - start);`;
    return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
  };
  const peerEntry = pathToFileURL(require.resolve("min2phase.js")).href;
  const pairs = scrambles("3x3x3", bench.size(15, 5))
    .map(fromScramble)
    .map((stickers) => [
      run(`await (await import("${entry}")).solve("3x3x3", { stickers: "${stickers}" })`),
      run(`new (await import("${peerEntry}")).default.Search().solution("${stickers}", 21)`),
    ]);
  const [ours, value] = [0, 1].map((side) =>
    timeOf(
      pairs.map((pair) => ({ ms: pair[side] })),
      median,
    ),
  );
  const peer = { name: "min2phase.js, tables on demand, to 21 moves", value };
  bench.row({ figure: "3x3x3 through the package: cold start", ours, unit: "ms", peer, target: { faster: 1 } });
}
