// The three small solvers, on the positions that csTimer draws.

import assert from "node:assert/strict";
import { batches, scrambles, timeOf } from "../harness/bench.mjs";

const PUZZLES = ["2x2x2", "pyraminx", "skewb"];
const TURNS = 10;

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  for (const puzzle of PUZZLES.filter((name) => bench.wants(name))) {
    const count = bench.size(3000, 1500);
    const [cstimer, worker] = [await bench.peer("cstimer", puzzle), await bench.worker()];
    const movesOf = (answers) => answers.map(({ moves }) => moves);
    await worker.solve(puzzle, movesOf(await cstimer.draw(count)));
    const [ours, theirs] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      const drawn = await cstimer.draw(count / TURNS);
      theirs.push(...drawn);
      ours.push(...(await worker.solve(puzzle, movesOf(drawn))));
    }
    cstimer.close();
    worker.close();
    ours.forEach(({ length, optimal }, index) => {
      assert(optimal && length <= theirs[index].length, `csTimer is shorter on "${theirs[index].moves}"`);
    });
    bench.row({
      figure: `${puzzle}: warm mean`,
      ours: timeOf(ours),
      unit: "ms",
      peer: { name: "csTimer", value: timeOf(theirs) },
      target: { faster: 10 },
    });
    bench.row({ figure: `${puzzle}: memory`, ours: worker.megabytes, unit: "MB", target: { below: 32 } });

    const peers = { csTimer: ["cstimer", puzzle], twips: ["twips", puzzle], "cubing.js": ["cubing", puzzle] };
    // twips is given no tip turns, which only makes its task easier; so nobody is.
    const positions = movesOf(theirs.slice(0, bench.size(15, 5))).map((moves) => moves.replace(/ [ulrb]'?/g, ""));
    const cold = await bench.coldStarts(puzzle, positions, peers);
    bench.row({ figure: `${puzzle}: cold start`, ...cold, target: { faster: 1 } });
  }
}

/** @type {(puzzle: string) => import("../harness/against.mjs").Play} */
const duelOn = (puzzle) => async (duel) => {
  const positions = scrambles(puzzle, 1500, { seed: duel.seed, length: 20 });
  await duel.coldStart(puzzle, positions[0]);
  await duel.prepare((worker) => worker.solve(puzzle, positions));
  await duel.time("warm", (worker, batch) => worker.solve(puzzle, batch), batches(positions, TURNS));
};

export const duels = Object.fromEntries(PUZZLES.map((puzzle) => [puzzle, duelOn(puzzle)]));
