// The Megaminx, in multiples of the time that csTimer takes over one.

import { cstimer, duelOn, measure } from "../harness/large.mjs";

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  // With so long, the solver goes on to its widest beam and then stops by itself.
  const targets = { lengths: { 1: 85, 8: 82 }, coldRatio: 1, megabytes: 128, longestMs: 600_000 };
  await measure(bench, "megaminx", targets, await cstimer(bench, "megaminx"));
}

export const duels = { solver: duelOn("megaminx", { first: 6, timeMs: 500, timed: 2 }) };
