// The Megaminx, in multiples of the time that csTimer takes over one.

import { mean, scrambles } from "../harness/bench.mjs";

/** The time that a search is allowed, as a share of its target: reading and replaying count too. */
const ALLOWANCE = 0.9;

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const startPeer = () => bench.peer("cstimer", "megaminx");
  const cstimer = await startPeer();
  await cstimer.draw(1);
  const theirs = await cstimer.draw(bench.size(100, 8));
  cstimer.close();
  const [theirLength, theirMs] = [meanOf(theirs, "length"), meanOf(theirs, "ms")];
  const peer = (value) => ({ name: "csTimer", value });
  const row = (figure, rest) => bench.row({ figure: `megaminx: ${figure}`, ...rest });

  const positions = scrambles("megaminx", 100);
  const theirCold = await bench.cold(startPeer, (fresh) => fresh.draw(1));
  const cold = await bench.cold(
    () => bench.worker(),
    (fresh, run) => fresh.solve("megaminx", [positions[run]]),
  );
  row("cold start", { ours: cold, unit: "ms", peer: peer(theirCold), target: { faster: 1 } });

  const worker = await bench.worker();
  await worker.solve("megaminx", scrambles("megaminx", 1, { seed: "warm-up" }));
  const first = await worker.solve("megaminx", positions.slice(0, bench.size(100, 10)));
  row("first answer", { ours: meanOf(first, "length"), unit: "moves", peer: peer(theirLength) });
  row("time to the first answer", { ours: meanOf(first, "ms"), unit: "ms", peer: peer(theirMs) });

  for (const [times, atMost, quickCount] of [
    [1, 85, 10],
    [8, 82, 2],
  ]) {
    const sample = positions.slice(0, bench.size(100, quickCount));
    const ours = await worker.solve("megaminx", sample, { timeMs: ALLOWANCE * times * theirMs });
    const budget = `${times}x csTimer's time`;
    const length = meanOf(ours, "length");
    row(`mean in ${budget}`, { ours: length, unit: "moves", peer: peer(theirLength), target: { atMost } });
    row(`time taken of ${budget}`, { ours: meanOf(ours, "ms"), unit: "ms", target: { atMost: times * theirMs } });
  }

  // With no end to its time, the solver goes on to its widest beam and then stops by itself.
  if (!bench.quick) await worker.solve("megaminx", positions.slice(0, 1), { timeMs: 600_000 });
  row("memory", { ours: worker.megabytes, unit: "MB", target: { atMost: 128 } });
}

/**
 * @param {import('../harness/bench.mjs').Answer[]} answers
 * @param {"length" | "ms"} figure
 */
function meanOf(answers, figure) {
  return mean(answers.map((answer) => answer[figure]));
}
