// Censuses beside a plain breadth-first search, and the larger counts by themselves.

import assert from "node:assert/strict";
import { median, sum, timeOf } from "../harness/bench.mjs";

const census = (puzzle, { moves = undefined, tips = false, metric = "htm", depth = undefined } = {}) => ({
  Numbers: { Census: { space: { puzzle, moves, tips, metric }, depth, only_whole: false } },
});
const replies = (outcome, name) => outcome.replies.flatMap(({ reply }) => reply.Numbers[name] ?? []);

const SMALL = [
  ["2x2x2", "htm"],
  ["2x2x2", "qtm"],
  ["pyraminx", "htm"],
  ["skewb", "htm"],
];

const depths = (outcome) => replies(outcome, "Depth");
const total = (outcome) => sum(depths(outcome));

/** For each count: its request, what to read from its outcome, and what that must be. */
const LARGE = {
  "3x3x3, U R": [census("3x3x3", { moves: "U R" }), total, 73_483_200],
  "3x3x3, half turns": [census("3x3x3", { moves: "U2 R2 F2 D2 L2 B2" }), total, 663_552],
  "Pyraminx with tips": [census("pyraminx", { tips: true }), total, 75_582_720],
  "3x3x3 to depth 6": [census("3x3x3", { depth: 6 }), (outcome) => depths(outcome)[6], 7_618_438],
  "3x3x3 to the memory limit": [census("3x3x3"), (outcome) => depths(outcome)[7], 100_803_036],
  "4x4x4, step 1": [{ Numbers: "FirstStep" }, total, 735_471],
  "Megaminx's order and bounds": [
    { Numbers: { Bound: { puzzle: "megaminx", tips: false } } },
    (outcome) => replies(outcome, "Bound")[0].positions,
    "100669616553523347122516032313645505168688116411019768627200000000000",
  ],
};

const TARGETS = {
  "3x3x3, U R": { ms: { below: 3000 }, megabytes: { below: 64 } },
  "Megaminx's order and bounds": { ms: { below: 200 } },
};

async function count(worker, name) {
  const [request, read, expected] = LARGE[name];
  const outcome = await worker.ask(request);
  assert.equal(read(outcome), expected, name);
  return outcome;
}

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  if (bench.wants("small")) await smallCensuses(bench);
  if (bench.wants("large")) await largeCounts(bench);
}

/** Our times include the group, the coordinates and the move tables. The baseline's do not. */
async function smallCensuses(bench) {
  const baselines = await bench.baselines();
  for (const [puzzle, metric] of SMALL) {
    const worker = await bench.worker();
    await baselines.run("prepare_plain_census", puzzle, metric);
    // Each side's first run warms it up.
    const first = await worker.ask(census(puzzle, { metric }));
    assert.equal(depths(first).join(" "), (await baselines.run("plain_census")).value);
    const [runs, plain] = [[], []];
    while (runs.length < bench.size(15, 5)) {
      runs.push(await worker.ask(census(puzzle, { metric })));
      plain.push(await baselines.run("plain_census"));
    }
    worker.close();
    const [figure, ours] = [`Census of the ${puzzle}, ${metric}`, timeOf(runs, median)];
    const peer = { name: "queue and bytes", value: timeOf(plain, median) };
    bench.row({ figure, ours, unit: "ms", peer, target: { faster: 3 } });
    bench.row({ figure, ours, unit: "ms", target: { below: 60 } });
    bench.row({ figure: `${figure}, in a fresh worker`, ours: first.ms, unit: "ms" });
  }
}

async function largeCounts(bench) {
  for (const figure of Object.keys(LARGE)) {
    const worker = await bench.worker();
    const { ms, megabytes } = await count(worker, figure);
    worker.close();
    bench.row({ figure, ours: ms, unit: "ms", target: TARGETS[figure]?.ms });
    bench.row({ figure: `${figure}: memory`, ours: megabytes, unit: "MB", target: TARGETS[figure]?.megabytes });
  }
}

/** @type {(names: string[]) => import("../harness/against.mjs").Play} */
const duelOn = (names) => async (duel) => {
  for (const name of names) {
    await duel.start();
    await duel.time(name, (worker) => count(worker, name));
  }
};

const LONGEST = "3x3x3 to the memory limit";

/** @type {Record<string, import("../harness/against.mjs").Play>} */
export const duels = {
  async small(duel) {
    for (const [puzzle, metric] of SMALL) {
      const ask = (worker) => worker.ask(census(puzzle, { metric }));
      await duel.start();
      await duel.time(`${puzzle}, ${metric}, fresh worker`, ask);
      await duel.time(`${puzzle}, ${metric}`, ask, Array(6));
    }
  },
  large: duelOn(Object.keys(LARGE).filter((name) => name !== LONGEST)),
  limit: duelOn([LONGEST]),
};
