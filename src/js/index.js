// The package's functions. `index.d.ts` documents them, and `src/api` reads their arguments.

import { callForAll } from "./calls.js";

/** @typedef {typeof import("./index.d.ts")} Declared */

/** After many positions, larger tables repay the time that they take to build. */
let solved = 0;

const randomSeed = () => [...crypto.getRandomValues(new Uint8Array(32))];

/** @type {(...all: Parameters<typeof callForAll>) => Promise<any>} */
const call = async (...all) => (await callForAll(...all)).at(-1);

/** @type {Declared["solve"]} */
export const solve = (puzzle, position, options) => call("solve", (own) => [puzzle, position, own, ++solved], options);

/** @type {Declared["prove"]} */
export const prove = (puzzle, position, options) => call("prove", (own) => [puzzle, position, own], options);

/** @type {Declared["find"]} */
export const find = (puzzle, position, options) => callForAll("find", (own) => [puzzle, position, own], options);

/** @type {Declared["teach"]} */
export const teach = (puzzle, position, options) => call("teach", (own) => [puzzle, position, own], options);

/** @type {Declared["scramble"]} */
export const scramble = (puzzle, options) => call("scramble", (own) => [puzzle, own, randomSeed()], options);

/** @type {Declared["apply"]} */
export const apply = (puzzle, position, options) => call("apply", () => [puzzle, position], options);

/** @type {Declared["validate"]} */
export const validate = (puzzle, position, options) => call("validate", () => [puzzle, position], options);

/** @type {Declared["draw"]} */
export const draw = (puzzle, position, options) => call("draw", (own) => [puzzle, position, own], options);

/** @type {Declared["scan"]} */
export const scan = (puzzle, pictures, options) => call("scan", () => puzzle, options, pictures);

/** @type {Declared["solveSudoku"]} */
export const solveSudoku = (puzzle, options) => call("solveSudoku", () => puzzle, options);

/** @type {Declared["makeSudoku"]} */
export const makeSudoku = (message, options) => call("makeSudoku", (own) => [message, own, randomSeed()], options);

/** @type {Declared["checkMagic"]} */
export const checkMagic = (numbers, options) =>
  call("checkMagic", () => (typeof numbers === "string" ? numbers : JSON.stringify(numbers)), options);

/** @type {Declared["buildMagic"]} */
export const buildMagic = (order, className, options) => call("buildMagic", (own) => [order, className, own], options);
