// Drives the optimal search in the product's workers, as the page does.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { judge } from "../../support/judge.mjs";

/** @typedef {Awaited<ReturnType<import("./bench.mjs").Bench["worker"]>>} Worker */

/** As the page splits each length from 15 on. */
const SHARES = [9, 81, 810, 3240];

export const MEGABYTES = { Standard: 30, Large: 200, Huge: 700 };

/**
 * @param {Worker} worker
 * @param {string} table
 */
export async function prepare(worker, table) {
  const { replies, ms } = await worker.ask({ Optimal: { task: "Prepare", best: [], metric: "htm", table } });
  assert.equal(replies.at(-1)?.reply.Optimal.Prepared, table);
  return ms;
}

/** The parts of each pass that builds a table. */
const PARTS = [1, 16, 16, 16];

/**
 * Workers that share one table, and the time that they took to build it together.
 * @param {import("./bench.mjs").Bench} bench
 * @param {keyof typeof MEGABYTES} table
 * @param {number} count
 */
export async function team(bench, table, count) {
  const memory = new Uint8Array(new SharedArrayBuffer(MEGABYTES[table] * 1e6));
  const workers = await Promise.all(Array.from({ length: count }, () => bench.worker({ memory })));
  const ask = (worker, task) => worker.ask({ Optimal: { task, best: [], metric: "htm", table } });
  const start = performance.now();
  for (const { reply } of (await ask(workers[0], "Load")).replies) {
    for (const [pass, parts] of PARTS.entries()) {
      let next = 0;
      const work = async (worker) => {
        while (next < parts) await ask(worker, { Build: { table: reply.Optimal.Missing, pass, part: next++ } });
      };
      await Promise.all(workers.map(work));
    }
    await ask(workers[0], { Keep: { table: reply.Optimal.Missing } });
  }
  await Promise.all(workers.map((worker) => prepare(worker, table)));
  return { workers, ms: performance.now() - start };
}

/**
 * The time to search the first shares of length 17, which is nearly all of a random cube's proof.
 * @param {Worker[]} workers
 * @param {string} scramble
 * @param {string} table
 * @param {number} count of 810
 */
export async function searchSeventeen(workers, scramble, table, count) {
  const turns = await faceTurns(workers[0]);
  const best = undone(scramble)
    .split(" ")
    .map((move) => turns.get(move));
  let [next, nodes] = [0, 0];
  const work = async (worker) => {
    while (next < count) {
      const task = { Search: { length: 17, share: next++, shares: SHARES[2] } };
      const { replies } = await worker.ask({ Optimal: { task, best, metric: "htm", table } });
      nodes += replies.at(-1).reply.Optimal.Searched.nodes;
    }
  };
  const start = performance.now();
  await Promise.all(workers.map(work));
  const scale = SHARES[2] / count;
  return { ms: (performance.now() - start) * scale, nodes: nodes * scale };
}

/**
 * Searches every length below that of `known` until one has a solution, handing shares to idle workers.
 * @param {Worker[]} workers
 * @param {string} scramble
 * @param {string} known a solution
 * @param {string} table
 */
export async function prove(workers, scramble, known, table) {
  const turns = await faceTurns(workers[0]);
  const best = known.split(" ").map((move) => turns.get(move));
  const start = performance.now();
  let [nodes, shortest, end] = [0, best, 0];
  for (let length = 0; length < shortest.length; length++) {
    const shares = length < 15 ? 1 : SHARES[Math.min(length - 15, 3)];
    let next = 0;
    const work = async (worker) => {
      while (next < shares && shortest === best) {
        const task = { Search: { length, share: next++, shares } };
        const { replies } = await worker.ask({ Optimal: { task, best, metric: "htm", table } });
        for (const { Shorter, Searched } of replies.map(({ reply }) => reply.Optimal)) {
          nodes += Searched?.nodes ?? 0;
          if (Shorter && shortest === best) [shortest, end] = [Shorter, performance.now()];
        }
      }
    };
    await Promise.all(workers.map(work));
  }
  const ms = (end || performance.now()) - start;
  const moveOf = (turn) => FACE_TURNS.find((move) => isDeepStrictEqual(turns.get(move), turn));
  assert((await judge("3x3x3"))(scramble, shortest.map(moveOf).join(" ")));
  return { length: shortest.length, nodes, ms };
}

const FACE_TURNS = [..."URFDLB"].flatMap((face) => [face, `${face}2`, `${face}'`]);

/** @type {WeakMap<Worker, Map<string, unknown>>} */
const knownTurns = new WeakMap();

/**
 * Each face turn as a build writes it in messages, from its solution to that turn undone.
 * @param {Worker} worker
 */
async function faceTurns(worker) {
  if (!knownTurns.has(worker)) {
    // Another worker is asked, so that this one's memory stays that of its proofs.
    const other = await worker.another();
    const answers = await other.solve("3x3x3", FACE_TURNS.map(undone));
    other.close();
    knownTurns.set(worker, new Map(answers.map(({ moves, turns }) => [moves, turns?.[0]])));
  }
  return knownTurns.get(worker);
}

/** @param {string} moves */
export function undone(moves) {
  const inverse = (move) => (move.length === 1 ? `${move}'` : move.replace("'", ""));
  return moves.split(" ").map(inverse).reverse().join(" ");
}
