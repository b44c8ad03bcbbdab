// Each parser on input of a usual size, and of ten and a hundred times that size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { median, ratio, scrambles, timeOf } from "../harness/bench.mjs";

/** Ten times the input may cost this many times as much, which allows for noise and for caches. */
const ABOUT_TEN = 13;
/** Each time is the median of this many runs. */
const RUNS = 15;

const SUDOKU = readFileSync(new URL("../../../src/rooms/sudoku/tests/samples/01-hello.txt", import.meta.url), "utf8");
const STICKERS = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

/** @param {number} scale */
const moves = (scale) => scrambles("3x3x3", 1, { length: 25 * scale })[0];

/** @param {number} scale */
function cubeText(scale) {
  const order = Math.round(8 * Math.cbrt(scale));
  const row = (index) => Array.from({ length: order }, (_, column) => 1 + index * order + column).join(" ");
  return Array.from({ length: order ** 2 }, (_, index) => row(index)).join("\n");
}

/** @param {number} scale */
function savedWork(scale) {
  const lines = Array.from({ length: 10 * scale }, (_, index) => `cubarium/save/work-${index}=AAEEY3ViZb_ECrI`);
  return ["Cubarium saved work, version 1", ...lines, `end ${lines.length}`].join("\n");
}

/** @param {import("../harness/bench.mjs").Bench} bench */
export default async function (bench) {
  const probes = await bench.baselines();
  /** A cube has only so many stickers, so those texts grow by their spaces and comments. */
  const inputs = {
    moves,
    stickers: (scale) => [...STICKERS].join(" ".repeat(2 * scale - 1)),
    links: async (scale) => (await probes.run("packed_link", moves(scale))).value,
    sudoku: (scale) => SUDOKU + "# a remark\n".repeat(Math.round((SUDOKU.length * (scale - 1)) / 11)),
    magic: cubeText,
    imports: savedWork,
  };
  for (const [parser, input] of Object.entries(inputs).filter(([name]) => bench.wants(name))) {
    const costs = [];
    for (const scale of [1, 10, 100]) costs.push({ text: await input(scale), times: 1000 / scale, runs: [] });
    // The sizes take turns, so that a slow spell of the machine falls on them all.
    for (let run = 0; run < RUNS; run++) {
      for (const cost of costs) {
        const { value, ms } = await probes.run("parse", parser, cost.text, cost.times);
        assert(value, `${parser} refused ${cost.text.length} bytes`);
        cost.runs.push({ ms: ms / cost.times });
      }
    }
    const time = ({ runs }) => timeOf(runs, median);
    bench.row({ figure: `${parser}: ${costs[0].text.length} bytes`, ours: 1000 * time(costs[0]).value, unit: "µs" });
    for (const step of [1, 2]) {
      const [smaller, larger] = costs.slice(step - 1);
      const figure = `${parser}: cost of ${larger.text.length} bytes over ${smaller.text.length}`;
      bench.row({ figure, ours: ratio(time(larger), time(smaller)), target: { atMost: ABOUT_TEN } });
    }
  }
}
