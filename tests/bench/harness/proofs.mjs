// Drives the optimal search in the product's workers, as the page does.

import assert from "node:assert/strict";
import { judge } from "../../support/judge.mjs";

/** @typedef {Awaited<ReturnType<import("./bench.mjs").Bench["worker"]>>} Worker */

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
/** The suffixes of a move, by its clockwise steps as a byte. */
const SUFFIXES = { 1: "", 2: "2", 255: "'" };
/** Each face turn by its number in messages: its face, its layers and its steps, a byte each. */
const TURNS = [...FACES].flatMap((face, grip) =>
  Object.entries(SUFFIXES).map(([steps, suffix]) => ({
    move: face + suffix,
    number: (grip << 16) + 256 + Number(steps),
  })),
);

/** @param {string} moves */
const turnsOf = (moves) => moves.split(" ").map((move) => TURNS.find((turn) => turn.move === move)?.number);

/** @param {(number | undefined)[]} turns */
const movesOf = (turns) => turns.map((number) => TURNS.find((turn) => turn.number === number)?.move).join(" ");

/** @param {string} moves */
export function undone(moves) {
  const inverse = (move) => (move.length === 1 ? `${move}'` : move.replace("'", ""));
  return moves.split(" ").map(inverse).reverse().join(" ");
}
