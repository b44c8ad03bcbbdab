// The Sudorubikube: proving uniqueness against batsat, making puzzles, hints and memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { median, timeOf } from "../harness/bench.mjs";

const GANDALF = "BLADE GANDALF PICKED JABBED MAD GOBLIN CHIEF";
const SAMPLES = new URL("../../../src/rooms/sudoku/tests/samples/", import.meta.url);
/** Each time is the best of this many runs, on both sides, which leaves out warming up. */
const RUNS = 3;

const LEVELS = [1, 2, 3, 4, 5];
const HARD = ["09-jackal", "10-long", "11-fewest-givens"];

async function ask(worker, request) {
  const { replies, ms } = await worker.ask({ Sudoku: request });
  return { reply: replies[0].reply.Sudoku, ms };
}

async function make(worker, level, number) {
  const texts = { message: GANDALF, alphabet: "", title: "", answers: "" };
  const options = { ...texts, level, by_faces: false, unscrambled: false, hides_help: false };
  const seed = [number % 256, number >> 8, ...Array(30).fill(level)];
  const { reply, ms } = await ask(worker, { Make: { options, seed, seconds: 10 } });
  return { puzzle: reply.Made[1], ms };
}

async function solve(worker, puzzle) {
  const { reply, ms } = await ask(worker, { Solve: { puzzle, most: 2 } });
  return { value: reply.Verdict.count, ms };
}

/** Every hint, from an empty sheet to a full one. */
async function hints(worker, puzzle) {
  const all = [];
  let sheet;
  do {
    all.push(await ask(worker, { Hint: { puzzle, sheet } }));
    sheet = all.at(-1).reply.Hint.steps.at(-1)?.sheet;
  } while (sheet !== undefined);
  return all;
}

/** @param {import("../harness/bench.mjs").Bench} bench */
export default async function (bench) {
  if (bench.wants("messages")) await messages(bench);
  const worker = await bench.worker();
  /** The 38-letter message's puzzles, by level. @type {string[][]} */
  const puzzles = [];
  for (const level of LEVELS) {
    const made = await each(range(bench.size(41, 7)), (seed) => make(worker, level, seed));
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
    // The clauses that all puzzles share are loaded first, untimed, as our own tables are.
    const sat = async (name, puzzle) => {
      await batsat.run("batsat_rules");
      return batsat.run(name, puzzle);
    };
    const race = async (puzzle) => {
      const ours = await best(() => solve(worker, puzzle));
      const theirs = await best(() => sat("batsat_solutions", puzzle));
      assert.equal(ours.value, theirs.value, puzzle);
      return { puzzle, ours, theirs, ratio: theirs.ms / ours.ms };
    };
    const row = (figure, races, target = undefined) => {
      const [ours, value] = ["ours", "theirs"].map((side) => medianMs(races.map((race) => race[side])));
      bench.row({ figure, ours, unit: "ms", peer: { name: "batsat", value }, target });
    };
    row("Prove a 38-letter puzzle unique, median", await each(puzzles.flat(), race), { faster: 10 });
    const loading = await each(puzzles[0], (puzzle) => best(() => sat("batsat_clauses", puzzle)));
    bench.row({ figure: "Part of batsat's time that loads the puzzle's clauses", ours: medianMs(loading), unit: "ms" });

    const sparse = await sparsePuzzles(worker, puzzles.flat().slice(0, bench.size(60, 12)));
    for (const [name, group] of Object.entries(sparse)) {
      const races = await each(group, race);
      row(`${name}, median`, races);
      const [worst] = races.toSorted((first, second) => first.ratio - second.ratio);
      row(`${name}, our worst of ${group.length}`, await each(Array(9).fill(worst.puzzle), race), { faster: 1 });
    }
  }

  if (bench.wants("hints")) {
    const some = [...puzzles.flatMap((level) => level.slice(0, bench.size(5, 1))), ...HARD.map(sample)];
    const ours = medianMs((await each(some, (puzzle) => hints(worker, puzzle))).flat());
    const limit = { unit: "ms", target: { below: 50 } };
    bench.row({ figure: "Hint, median", ours, ...limit });
    bench.row({ figure: `Hint, slowest of ${ours.values.length}`, ours: Math.max(...ours.values), ...limit });
  }
  bench.row({ figure: "Memory after all of these", ours: worker.megabytes, unit: "MB", target: { below: 32 } });
}

/** Each puzzle with givens rubbed out: for as long as it stays unique, and down to 36 to 44 whatever that leaves. */
async function sparsePuzzles(worker, puzzles) {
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
      if ((await solve(worker, without(unique, at))).value === 1) unique = without(unique, at);
    }
    minimal.push(unique);
  }
  return { "Unique, with no given to spare": minimal, "36 to 44 givens": loose };
}

const sample = (name) => readFileSync(new URL(`${name}.txt`, SAMPLES), "utf8");
const range = (count) => [...Array(count).keys()];
const medianMs = (runs) => timeOf(runs, median);

async function each(items, run) {
  const results = [];
  for (const item of items) results.push(await run(item));
  return results;
}

async function best(run) {
  return (await each(range(RUNS), run)).reduce((first, second) => (second.ms < first.ms ? second : first));
}

/** @type {Record<string, import("../harness/against.mjs").Play>} */
export const duels = {
  async make(duel) {
    const seeds = range(8).map((run) => 8 * duel.seed + run);
    await duel.start();
    await duel.prepare((worker) => make(worker, 3, 0));
    for (const level of LEVELS) await duel.time(`level ${level}`, (worker, seed) => make(worker, level, seed), seeds);
  },
  async solve(duel) {
    await duel.start();
    const made = await duel.prepare((worker) => each(LEVELS, (level) => make(worker, level, duel.seed)));
    const puzzles = made.map(({ puzzle }) => puzzle);
    const sparse = await duel.prepare((worker) => sparsePuzzles(worker, puzzles));
    for (const [name, group] of Object.entries({ "Prove a 38-letter puzzle unique": puzzles, ...sparse })) {
      await duel.time(name, solve, Array(20).fill(group).flat());
    }
    await duel.time("Hint", hints, [...puzzles, ...HARD.map(sample)]);
  },
};

/** Ordinary greetings and treasure-hunt clues, each with the alphabet that the maker chooses. */
async function messages(bench) {
  const all = readFileSync(new URL("../../data/messages.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const [worker, times] = [await bench.worker(), []];
  for (const message of all) {
    const options = {
      message,
      alphabet: "",
      title: "",
      answers: "",
      level: 0,
      by_faces: false,
      unscrambled: false,
      hides_help: false,
    };
    const made = ask(worker, { Make: { options, seed: Array(32).fill(1), seconds: 1 } });
    times.push(
      await made.then(
        ({ ms }) => ms,
        () => Number.POSITIVE_INFINITY,
      ),
    );
  }
  worker.close();
  const share = (100 * times.filter((ms) => ms < 1000).length) / all.length;
  bench.row({
    figure: `Of ${all.length} ordinary messages, made within a second`,
    ours: share,
    unit: "%",
    target: { atLeast: 95 },
  });
}
