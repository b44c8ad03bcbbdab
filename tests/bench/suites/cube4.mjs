// The 4x4x4 and its supercube, in multiples of the time that csTimer takes over a 4x4x4.

import { mean, scrambles } from "../harness/bench.mjs";

/** The time that a search is allowed, as a share of its target: reading and replaying count too. */
const ALLOWANCE = 0.95;

const PUZZLES = {
  "4x4x4": { lengths: [[1, 44.3], [13, 43.5]], coldRatio: 1, megabytes: 96 },
  "4x4x4-super": { lengths: [[13, 60]], coldRatio: 1 / 3, megabytes: 160 },
};

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const startPeer = () => bench.peer("cstimer", "4x4x4");
  const cstimer = await startPeer();
  await cstimer.draw(3);
  const theirs = means(await cstimer.draw(bench.size(100, 20)));
  cstimer.close();
  const theirCold = await bench.cold(startPeer, (peer) => peer.draw(1));
  const peer = (value) => ({ name: "csTimer", value });

  for (const [puzzle, targets] of Object.entries(PUZZLES).filter(([name]) => bench.wants(name))) {
    const row = (figure, rest) => bench.row({ figure: `${puzzle}: ${figure}`, ...rest });
    const positions = scrambles(puzzle, 100);
    const cold = await bench.cold(
      () => bench.worker(),
      (fresh, run) => fresh.solve(puzzle, [positions[run]]),
    );
    row("cold start", { ours: cold, unit: "ms", peer: peer(theirCold), target: { faster: targets.coldRatio } });

    const worker = await bench.worker();
    await worker.solve(puzzle, scrambles(puzzle, 3, { seed: "warm-up" }));
    const first = means(await worker.solve(puzzle, positions.slice(0, bench.size(100, 20))));
    row("first answer", { ours: first.length, unit: "moves", peer: peer(theirs.length) });
    row("time to the first answer", { ours: first.ms, unit: "ms", peer: peer(theirs.ms) });

    for (const [times, atMost] of targets.lengths) {
      const sample = positions.slice(0, bench.size(100, times === 1 ? 20 : 4));
      const ours = means(await worker.solve(puzzle, sample, { timeMs: ALLOWANCE * times * theirs.ms }));
      const budget = `${times}x csTimer's time`;
      row(`mean in ${budget}`, { ours: ours.length, unit: "moves", peer: peer(theirs.length), target: { atMost } });
      row(`time taken of ${budget}`, { ours: ours.ms, unit: "ms", target: { atMost: times * theirs.ms } });
    }

    // Long enough for the beam to reach its greatest width.
    await worker.solve(puzzle, positions.slice(0, 1), { timeMs: 40 * theirs.ms });
    row("memory", { ours: worker.megabytes, unit: "MB", target: { atMost: targets.megabytes } });
    worker.close();
  }
}

/** @param {import('../harness/bench.mjs').Answer[]} answers */
function means(answers) {
  return { length: mean(answers.map(({ length }) => length)), ms: mean(answers.map(({ ms }) => ms)) };
}
