// The optimal 3x3x3 search, in multiples of the time that min2phase.js takes to reach 20 moves.
// It runs alone here. In the product the two-phase solver often spares it the last length.

import assert from "node:assert/strict";
import { judge, mean, scrambles, words } from "../harness/bench.mjs";

/** Positions exactly 16 face turns from solved. */
const DISTANCE_16 = [
  "B D' R2 B2 L2 D2 B U2 F2 U2 L2 B' R2 U L2 R U R U2 B2",
  "L2 F2 R2 U2 L2 D' L2 R2 U L2 F2 R' D U2 B U' F D B U2",
  "B2 D2 F' D2 L2 B D2 R2 B' R2 F' L F' D2 U B D' U2 L B U'",
  "R' F' U2 B U B' L B2 U B2 U F2 D' B2 D' B2 D' L2 U R' B'",
  "U' B' L2 U2 L2 U' L2 F2 D U2 B2 R2 U2 F' L F L2 F2 R2 F2",
];
const FACES = "URFDLB";
const AMOUNTS = { "": 1, 2: 2, "'": -1 };
/** The shares of each length from 15 on, as the product's ledger has them. */
const SHARES = [9, 81, 810, 3240];
const TABLES = { Standard: 30, Large: 200, Huge: 700 };

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const min2phase = await bench.peer("min2phase", "3x3x3");
  await min2phase.solve(scrambles("3x3x3", 20, { seed: "warm-up" }));
  const theirMs = mean((await min2phase.solve(scrambles("3x3x3", bench.size(1000, 200)))).map(({ ms }) => ms));
  min2phase.close();
  const row = (figure, ours, unit, target) => bench.row({ figure: `optimal: ${figure}`, ours, unit, target });
  row("min2phase.js, mean time", theirMs, "ms");

  const storage = bench.folder();
  const start = async (table) => {
    const worker = await bench.worker({ storage });
    return { worker, table, ms: (await worker.ask(request("Prepare", "", table))).ms };
  };
  const first = await start("Standard");
  row("building the 30 MB table", first.ms / theirMs, "x min2phase.js", { below: 700 });

  if (bench.wants("distance 16")) {
    const alone = await solveAll([first], DISTANCE_16);
    assert(alone.every(({ length }) => length === 16));
    const ms = mean(alone.map(({ ms }) => ms));
    row("distance 16, nodes", mean(alone.map(({ nodes }) => nodes)) / 1e6, "million", { below: 55 });
    row("distance 16, time", ms, "ms");
    row("distance 16, time against the peer", ms / theirMs, "x min2phase.js", { below: 300 });
    row("memory", first.worker.megabytes, "MB");
    if (!bench.quick) {
      const together = await solveAll([first, await start("Standard")], DISTANCE_16);
      const wallMs = (answers) => mean(answers.map(({ wallMs }) => wallMs));
      row("two workers against one", wallMs(alone) / wallMs(together), "x", { atLeast: 1.7 });
    }
  }

  if (bench.wants("twips")) {
    const short = scrambles("3x3x3", bench.size(40, 6), { length: 9 });
    const theirs = await (await bench.peer("twips", "3x3x3")).solve(short);
    const ours = await solveAll([first], short);
    const differences = ours.filter(({ length }, index) => length !== theirs[index].length).length;
    row(`lengths unlike those of twips, of ${short.length}`, differences, "positions", { atMost: 0 });
  }

  if (bench.wants("random")) {
    for (const [table, megabytes] of Object.entries(TABLES).slice(0, bench.size(3, 2))) {
      const hand = table === "Standard" ? first : await start(table);
      if (hand !== first) row(`building the ${megabytes} MB tables`, hand.ms / 1000, "s");
      row(`ruling out 17 moves on a random position, ${megabytes} MB`, await sampleSeventeen(hand, bench), "s");
      if (hand !== first) hand.worker.close();
    }
  }
}

/** The main part of the proof for two positions in three, from one share each of many positions. */
async function sampleSeventeen({ worker, table }, bench) {
  const [times, shares] = [[], SHARES[2]];
  for (const [share, scramble] of scrambles("3x3x3", bench.size(200, 30)).entries()) {
    times.push((await worker.ask(request({ Search: { length: 17, share, shares } }, scramble, table))).ms);
  }
  return (mean(times) * shares) / 1000;
}

async function solveAll(hands, positions) {
  const [solves, answers] = [await judge("3x3x3"), []];
  for (const scramble of positions) {
    const answer = await solve(hands, scramble);
    assert(solves(scramble, answer.moves), `"${answer.moves}" does not solve "${scramble}"`);
    answers.push({ ...answer, length: words(answer.moves).length });
  }
  return answers;
}

/** Searches one length after another, each worker taking the next share as it comes free. */
async function solve(hands, scramble) {
  const [start, total] = [performance.now(), { ms: 0, nodes: 0 }];
  let answer;
  for (let length = 0; !answer; length++) {
    const shares = length < 15 ? 1 : SHARES[Math.min(length - 15, 3)];
    let share = 0;
    const work = async ({ worker, table }) => {
      while (!answer && share < shares) {
        const task = { Search: { length, share: share++, shares } };
        const { replies, ms } = await worker.ask(request(task, scramble, table));
        total.ms += ms;
        for (const { Shorter, Searched } of replies.map(({ reply }) => reply.Optimal)) {
          total.nodes += Searched?.nodes ?? 0;
          if (Shorter) answer ??= { moves: spell(Shorter), wallMs: performance.now() - start };
        }
      }
    };
    await Promise.all(hands.map(work));
  }
  return { ...total, ...answer };
}

/** The scramble, undone, serves as the best solution so far. */
function request(task, scramble, table) {
  const undo = (move) => ({ grip: FACES.indexOf(move[0]), layers: 1, amount: -AMOUNTS[move.slice(1)] });
  return { Optimal: { task, best: words(scramble).reverse().map(undo), metric: "htm", table } };
}

function spell(turns) {
  const suffix = (amount) => Object.entries(AMOUNTS).find(([, steps]) => steps === amount)?.[0];
  return turns.map(({ grip, amount }) => FACES[grip] + suffix(amount)).join(" ");
}
