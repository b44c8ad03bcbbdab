// The 4x4x4 and its supercube, in multiples of the time that csTimer takes over a 4x4x4.

import { cstimer, duelOn, measure } from "../harness/large.mjs";

/** @type {Record<string, import("../harness/large.mjs").Targets>} */
const TARGETS = {
  "4x4x4": { lengths: { 1: 44.3, 13: 43.5 }, coldRatio: 1, megabytes: 96 },
  "4x4x4-super": { lengths: { 13: 60 }, coldRatio: 1 / 3, megabytes: 160 },
};

/** @param {import("../harness/bench.mjs").Bench} bench */
export default async function (bench) {
  let peer;
  for (const [puzzle, targets] of Object.entries(TARGETS).filter(([name]) => bench.wants(name))) {
    peer ??= await cstimer(bench, "4x4x4");
    await measure(bench, puzzle, targets, peer);
  }
}

export const duels = {
  "4x4x4-plain": duelOn("4x4x4", { first: 12, timeMs: 250, timed: 4 }),
  "4x4x4-super": duelOn("4x4x4-super", { first: 4, timeMs: 500, timed: 2 }),
};
