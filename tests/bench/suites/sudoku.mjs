// The Sudorubikube: proving uniqueness against batsat, making puzzles, hints and memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { median } from "../harness/bench.mjs";

const GANDALF = "BLADE GANDALF PICKED JABBED MAD GOBLIN CHIEF";
const SAMPLES = new URL("../../../src/rooms/sudoku/tests/samples/", import.meta.url);
/** Each time is the best of this many runs, on both sides, which leaves out warming up. */
const RUNS = 3;

/** @param {import("../harness/bench.mjs").Bench} bench */
export default async function (bench) {
  const worker = await bench.worker();
  const ask = async (request) => {
    const { replies, ms } = await worker.ask({ Sudoku: request });
    return { reply: replies[0].reply.Sudoku, ms };
  };
  const make = async (message, level, number) => {
    const texts = { message, alphabet: "", title: "", answers: "" };
    const wish = { ...texts, level, by_faces: false, unscrambled: false, hides_help: false };
    const seed = [number % 256, number >> 8, ...Array(30).fill(level)];
    const { reply, ms } = await ask({ Make: { wish, seed, seconds: 10 } });
    return { puzzle: reply.Made[1], ms };
  };
  const solve = async (puzzle) => {
    const { reply, ms } = await ask({ Solve: { puzzle, most: 2 } });
    return { value: reply.Verdict.count, ms };
  };

  /** The 38-letter message's puzzles, by level. @type {string[][]} */
  const puzzles = [];
  for (const level of [1, 2, 3, 4, 5]) {
    const made = await each(range(bench.size(41, 7)), (seed) => make(GANDALF, level, seed));
    puzzles.push(made.map(({ puzzle }) => puzzle));
    const target = level <= 4 ? { below: 100 } : undefined;
    bench.row({
      figure: `Make the 38-letter puzzle, level ${level}, median`,
      ours: medianMs(made),
      unit: "ms",
      target,
    });
  }

  if (bench.wants("uniqueness")) {
    const batsat = await bench.baselines();
    const race = async (puzzle) => {
      const [ours, theirs] = [
        await best(() => solve(puzzle)),
        await best(() => batsat.run("batsat_solutions", puzzle)),
      ];
      assert.equal(ours.value, theirs.value, puzzle);
      return { ours, theirs, ratio: theirs.ms / ours.ms };
    };
    const races = await each(puzzles.flat(), race);
    const theirs = medianMs(races.map((race) => race.theirs));
    bench.row({
      figure: "Prove a 38-letter puzzle unique, median",
      ours: medianMs(races.map((race) => race.ours)),
      unit: "ms",
      peer: { name: "batsat", value: theirs },
      target: { faster: 10 },
    });
    const loading = await each(puzzles[0], (puzzle) => best(() => batsat.run("batsat_clauses", puzzle)));
    bench.row({ figure: "Part of batsat's time that loads its clauses", ours: medianMs(loading), unit: "ms" });

    const sparse = await sparsePuzzles(puzzles.flat().slice(0, bench.size(60, 12)), solve);
    for (const [name, group] of Object.entries(sparse)) {
      const races = await each(group, race);
      const [worst] = races.toSorted((first, second) => first.ratio - second.ratio);
      const peer = (value) => ({ name: "batsat", value });
      const [ours, theirs] = [races.map((race) => race.ours), races.map((race) => race.theirs)];
      bench.row({ figure: `${name}, median`, ours: medianMs(ours), unit: "ms", peer: peer(medianMs(theirs)) });
      bench.row({
        figure: `${name}, our worst of ${group.length}`,
        ours: worst.ours.ms,
        unit: "ms",
        peer: peer(worst.theirs.ms),
        target: { faster: 1 },
      });
    }
  }

  if (bench.wants("hints")) {
    const hard = ["09-jackal", "10-long", "11-fewest-givens"].map(sample);
    const times = [];
    for (const puzzle of [...puzzles.flatMap((level) => level.slice(0, bench.size(5, 1))), ...hard]) {
      for (let sheet, more = true; more; ) {
        const { reply, ms } = await ask({ Hint: { puzzle, sheet } });
        times.push(ms);
        sheet = reply.Steps[1].at(-1)?.sheet;
        more = sheet !== undefined;
      }
    }
    bench.row({ figure: "Hint, median", ours: median(times), unit: "ms", target: { below: 50 } });
    bench.row({
      figure: `Hint, slowest of ${times.length}`,
      ours: Math.max(...times),
      unit: "ms",
      target: { below: 50 },
    });
  }
  bench.row({ figure: "Memory after all of these", ours: worker.megabytes, unit: "MB", target: { below: 32 } });
}

/** Each puzzle with givens rubbed out: for as long as it stays unique, and down to 36 to 44 whatever that leaves. */
async function sparsePuzzles(puzzles, solve) {
  const minimal = [sample("11-fewest-givens")];
  const loose = [];
  for (const [index, puzzle] of puzzles.entries()) {
    // A stride that shares no factor with their number visits the givens in a scattered order.
    const found = [...puzzle.matchAll(/[ \d]\d[\^>v<]/g)];
    const givens = found.map((_, at) => found[(at * 23 + index) % found.length].index);
    const without = (text, at) => `${text.slice(0, at)} . ${text.slice(at + 3)}`;
    loose.push(givens.slice(36 + (index % 9)).reduce(without, puzzle));
    let unique = puzzle;
    for (const at of givens) {
      if ((await solve(without(unique, at))).value === 1) unique = without(unique, at);
    }
    minimal.push(unique);
  }
  return { "Unique, with no given to spare": minimal, "36 to 44 givens": loose };
}

const sample = (name) => readFileSync(new URL(`${name}.txt`, SAMPLES), "utf8");
const range = (count) => [...Array(count).keys()];
const medianMs = (runs) => median(runs.map(({ ms }) => ms));

async function each(items, run) {
  const results = [];
  for (const item of items) results.push(await run(item));
  return results;
}

async function best(run) {
  return (await each(range(RUNS), run)).reduce((first, second) => (second.ms < first.ms ? second : first));
}
