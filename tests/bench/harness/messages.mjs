// Where builds differ in the worker's messages, which are internal. Suites use today's names, and
// this file makes them work with release 0.1.0 too. A worker ignores fields that it does not know.

import assert from "node:assert/strict";

/** A request with the release's names beside today's. */
export function forAnyBuild(request) {
  const make = request.Sudoku?.Make;
  return make
    ? { Sudoku: { Make: { ...make, options: { length: "full", ...make.options }, wish: make.options } } }
    : request;
}

/** A reply of any build, with today's names. */
export function asToday(reply) {
  const { Exhibit, Shelf } = reply.Magic ?? {};
  if (Exhibit) return { Magic: { Checked: Exhibit } };
  if (Shelf) return { Magic: { Listing: Shelf } };
  if (reply.Sudoku?.Steps) return { Sudoku: { Hint: { steps: reply.Sudoku.Steps[1] } } };
  return reply;
}

/** @param {string | {message: string}} error the release sends the message alone */
export const messageOf = (error) => (typeof error === "string" ? error : error.message);

/**
 * The request to solve scrambles.
 * @param {string} puzzle
 * @param {string[]} scrambles
 * @param {import("./bench.mjs").Solving} solving
 */
export function batch(puzzle, scrambles, { metric = "htm", timeMs, thorough = false, stickers }) {
  const effort = { metric, time_ms: timeMs, thorough };
  // Only the release must be told what the lines hold.
  const reading = stickers ? "Stickers" : { Moves: "sign" };
  return { Solve: { Batch: { puzzle, lines: stickers ?? scrambles, dialect: "sign", reading, effort } } };
}

/**
 * The solution in one reply to a batch. Its `turns` mean something only to the build that sent them.
 * @returns {{moves: string, turns: unknown[], optimal: boolean}}
 */
export function solutionIn(reply) {
  const { Ok: solution, Err: error } = reply.Solve.Line.outcome;
  assert(solution, error && messageOf(error));
  return solution;
}
