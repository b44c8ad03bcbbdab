// Drives the optimal search in the product's workers, as the page does.

import assert from "node:assert/strict";
import { judge } from "../../support/judge.mjs";

/**
 * @typedef {Awaited<ReturnType<import("./bench.mjs").Bench["worker"]>>} Worker
 * @typedef {{grip: number, layers: number, amount: number}} Turn
 */

/** As the page splits each length from 15 on. */
const SHARES = [9, 81, 810, 3240];

/**
 * @param {Worker} worker
 * @param {string} table
 */
export async function prepare(worker, table) {
  const { replies, ms } = await worker.ask({ Optimal: { task: "Prepare", best: [], metric: "htm", table } });
  assert.equal(replies[0].reply.Optimal.Prepared, table);
  return ms;
}

/**
 * Searches every length below that of `known` until one has a solution, handing shares to idle workers.
 * @param {Worker[]} workers
 * @param {string} scramble
 * @param {string} known a solution
 * @param {string} table
 */
export async function prove(workers, scramble, known, table) {
  const best = turnsOf(known);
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
  assert((await judge("3x3x3"))(scramble, movesOf(shortest)));
  return { length: shortest.length, nodes, ms };
}

const FACES = "URFDLB";
const AMOUNTS = new Map([["", 1], ["2", 2], ["'", -1]]);

/** @param {string} moves */
function turnsOf(moves) {
  return moves.split(" ").map((move) => ({ grip: FACES.indexOf(move[0]), layers: 1, amount: AMOUNTS.get(move.slice(1)) ?? 0 }));
}

/** @param {Turn[]} turns */
function movesOf(turns) {
  return turns.map(({ grip, amount }) => FACES[grip] + ["", "2", "'"][(amount + 3) % 4]).join(" ");
}

/** @param {string} moves */
export function undone(moves) {
  return movesOf(turnsOf(moves).map((turn) => ({ ...turn, amount: -turn.amount })).reverse());
}
