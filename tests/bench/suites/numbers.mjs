// Censuses beside a plain breadth-first search, and the larger counts by themselves.

import assert from "node:assert/strict";
import { median } from "../harness/bench.mjs";

const census = (puzzle, { moves = undefined, tips = false, metric = "htm", depth = undefined } = {}) => ({
  Numbers: { Census: { space: { puzzle, moves, tips, metric }, depth, only_whole: false } },
});
const replies = (outcome, name) => outcome.replies.flatMap(({ reply }) => reply.Numbers[name] ?? []);
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** Runs something several times, one after another, and gives every outcome. */
async function repeated(runs, run) {
  const outcomes = [];
  while (outcomes.length < runs) outcomes.push(await run());
  return outcomes;
}

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  if (bench.wants("small")) await smallCensuses(bench);
  if (bench.wants("large")) await largeCounts(bench);
}

/** Our times include the group, the coordinates and the move tables. The baseline's do not. */
async function smallCensuses(bench) {
  const baselines = await bench.baselines();
  const runs = bench.size(7, 3);
  for (const [puzzle, metric] of [
    ["2x2x2", "htm"],
    ["2x2x2", "qtm"],
    ["pyraminx", "htm"],
    ["skewb", "htm"],
  ]) {
    const worker = await bench.worker();
    const [first, ...ours] = await repeated(1 + runs, () => worker.ask(census(puzzle, { metric })));
    worker.close();
    await baselines.run("prepare_plain_census", puzzle, metric);
    const plain = await repeated(runs, () => baselines.run("plain_census"));
    assert.equal(replies(first, "Depth").join(" "), plain[0].value);
    const figure = `Census of the ${puzzle}, ${metric}`;
    const time = (outcomes) => median(outcomes.map(({ ms }) => ms));
    const peer = { name: "queue and bytes", value: time(plain) };
    bench.row({ figure, ours: time(ours), unit: "ms", peer, target: { faster: 3 } });
    bench.row({ figure, ours: time(ours), unit: "ms", target: { below: 60 } });
    bench.row({ figure: `${figure}, in a fresh worker`, ours: first.ms, unit: "ms" });
  }
}

async function largeCounts(bench) {
  const timed = async (figure, request, target = undefined, megabytes = undefined) => {
    const worker = await bench.worker();
    const outcome = await worker.ask(request);
    worker.close();
    bench.row({ figure, ours: outcome.ms, unit: "ms", target });
    bench.row({ figure: `${figure}: memory`, ours: outcome.megabytes, unit: "MB", target: megabytes });
    return outcome;
  };
  const counted = async (...input) => replies(await timed(...input), "Depth");

  assert.equal(
    sum(await counted("3x3x3, U R", census("3x3x3", { moves: "U R" }), { below: 3000 }, { below: 64 })),
    73_483_200,
  );
  assert.equal(sum(await counted("3x3x3, half turns", census("3x3x3", { moves: "U2 R2 F2 D2 L2 B2" }))), 663_552);
  assert.equal(sum(await counted("Pyraminx with tips", census("pyraminx", { tips: true }))), 75_582_720);
  assert.equal((await counted("3x3x3 to depth 6", census("3x3x3", { depth: 6 })))[6], 7_618_438);
  assert.equal((await counted("3x3x3 to the memory limit", census("3x3x3")))[7], 100_803_036);
  assert.equal(sum(await counted("4x4x4, step 1", { Numbers: "FirstStep" })), 735_471);

  const order = { Numbers: { Bound: { puzzle: "megaminx", tips: false } } };
  const [{ positions }] = replies(await timed("Megaminx's order and bounds", order, { below: 200 }), "Bound");
  assert.equal(positions, "100669616553523347122516032313645505168688116411019768627200000000000");
}
