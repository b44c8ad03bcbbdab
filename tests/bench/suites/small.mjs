// The three small solvers, on the positions that csTimer draws.

import assert from "node:assert/strict";
import { mean } from "../harness/bench.mjs";

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  for (const puzzle of ["2x2x2", "pyraminx", "skewb"].filter((name) => bench.wants(name))) {
    const count = bench.size(3000, 1500);
    const cstimer = await bench.peer("cstimer", puzzle);
    const warmUp = (await cstimer.draw(count)).map(({ moves }) => moves);
    const theirs = await cstimer.draw(count);
    const scrambles = theirs.map(({ moves }) => moves);
    cstimer.close();

    const worker = await bench.worker();
    await worker.solve(puzzle, warmUp);
    const ours = await worker.solve(puzzle, scrambles);
    ours.forEach(({ length, optimal }, index) => {
      assert(optimal && length <= theirs[index].length, `csTimer is shorter on "${scrambles[index]}"`);
    });
    const time = (answers) => mean(answers.map(({ ms }) => ms));
    bench.row({
      figure: `${puzzle}: warm mean`,
      ours: time(ours),
      unit: "ms",
      peer: { name: "csTimer", value: time(theirs) },
      target: { faster: 10 },
    });
    bench.row({ figure: `${puzzle}: memory`, ours: worker.megabytes, unit: "MB", target: { below: 32 } });
    worker.close();

    const peers = [];
    for (const name of /** @type {const} */ (["cstimer", "twips", "cubing"])) {
      // twips is given no tip turns, which only makes its task easier.
      const given = (run) => (name === "twips" ? scrambles[run].replace(/ [ulrb]'?/g, "") : scrambles[run]);
      const answer = (peer, run) => (name === "cstimer" ? peer.draw(1) : peer.solve([given(run)]));
      peers.push({ name, value: await bench.cold(() => bench.peer(name, puzzle), answer) });
    }
    bench.row({
      figure: `${puzzle}: cold start`,
      ours: await bench.cold(
        () => bench.worker(),
        (fresh, run) => fresh.solve(puzzle, [scrambles[run]]),
      ),
      unit: "ms",
      peer: peers.reduce((quickest, peer) => (peer.value < quickest.value ? peer : quickest)),
      target: { faster: 1 },
    });
  }
}
