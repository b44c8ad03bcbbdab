// The Tartan's pattern searches, each in a fresh worker, so that start-up and memory are its own.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const EXPECTED = new URL("../../../src/rooms/tartan/tests/all/expected.json", import.meta.url);

const expected = JSON.parse(await readFile(EXPECTED, "utf8"));

const OTHER_SEARCHES = {
  gallery: "Gallery",
  "all 48 corner-edge seams": { Seams: undefined },
  "completing an empty drawing": { Complete: Array(216).fill(undefined) },
  "seams, 60 or more": { Seams: 60 },
};
const LONGEST = { "seams, 58 or more": { Seams: 58 } };

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const search = async (request) => {
    const worker = await bench.worker();
    const { replies, ms, megabytes } = await worker.ask({ Tartan: request });
    worker.close();
    return { reply: replies[0].reply.Tartan, ms, megabytes };
  };
  const promised = (figure, runs) => {
    const most = (key) => Math.max(...runs.map((run) => run[key]));
    bench.row({ figure, ours: most("ms"), unit: "ms", target: { below: 1000 } });
    bench.row({ figure: `${figure}: memory`, ours: most("megabytes"), unit: "MB", target: { below: 64 } });
  };

  const proof = await search({ Seams: 66 });
  assert.deepEqual(Object.fromEntries(proof.reply.by_seams), expected.legal_positions_by_seams_lined_up_66_or_more);
  promised("seam proof, 66 or more", [proof]);

  const counts = [];
  for (const [index, { tartan }] of expected.positions_with_at_least_this_symmetry.entries()) {
    counts.push(await search({ Symmetric: { class: index, page: 0 } }));
    assert.equal(counts[index].reply.count, tartan);
  }
  promised("slowest of the 33 symmetry counts", counts);

  for (const [figure, request] of Object.entries({ ...OTHER_SEARCHES, ...(bench.quick ? {} : LONGEST) })) {
    bench.row({ figure, ours: (await search(request)).ms, unit: "ms" });
  }
}

/** @type {(searches: object) => import("../harness/against.mjs").Play} */
const duelOn = (searches) => async (duel) => {
  for (const [job, request] of Object.entries(searches)) {
    await duel.start();
    await duel.time(job, (worker) => worker.ask({ Tartan: request }));
  }
};

/** @type {Record<string, import("../harness/against.mjs").Play>} */
export const duels = {
  searches: duelOn({ "seam proof, 66 or more": { Seams: 66 }, ...OTHER_SEARCHES }),
  async symmetries(duel) {
    const count = (worker, index) => worker.ask({ Tartan: { Symmetric: { class: index, page: 0 } } });
    await duel.start();
    await duel.time("the 33 counts", count, [...expected.positions_with_at_least_this_symmetry.keys()]);
  },
  "seams-slow": duelOn(LONGEST),
};
