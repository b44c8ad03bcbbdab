// The solvers on npm that we measure ourselves against.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { MOVES } from "../../support/scrambles.mjs";
import { now } from "./process.mjs";

const require = createRequire(import.meta.url);

/**
 * A solver takes a scramble and gives the work to be timed, so that reading it costs a peer nothing.
 * @typedef {(scramble: string) => () => unknown} Solver
 * @type {Record<string, (puzzle: string, options: any) => Promise<Solver>>}
 */
const PEERS = {
  /**
   * `probes` is the least effort to spend on shortening. `full` tables make it quickest when warm;
   * without that they grow on demand, which makes it quickest to a first answer.
   */
  async min2phase(_, { depth = 20, probes = 0, full = true }) {
    /** @type {any} its own types are incomplete */
    const min2phase = require("min2phase.js");
    if (full) min2phase.initFull();
    const search = new min2phase.Search();
    return (scramble) => {
      const facelets = min2phase.fromScramble(scramble);
      return () => search.solution(facelets, depth, 1e9, probes);
    };
  },

  async cubejs() {
    const Cube = require("cubejs");
    Cube.initSolver();
    return (scramble) => {
      const cube = new Cube().move(scramble);
      return () => cube.solve();
    };
  },

  /** csTimer cannot be given a position. It draws one, solves it, and gives a scramble for it. */
  async cstimer(puzzle, { seed = 1 }) {
    /** @type {Record<string, string>} */
    const types = {
      "2x2x2": "222o",
      "3x3x3": "333",
      "4x4x4": "444wca",
      pyraminx: "pyro",
      skewb: "skbo",
      megaminx: "mgmso",
    };
    const cstimer = require("cstimer_module");
    let isSeeded = false;
    return () => {
      // It seeds itself as it loads, so seeding it again is not its cost.
      if (!isSeeded) cstimer.setSeed(seed);
      isSeeded = true;
      return () => cstimer.getScramble(types[puzzle], 0);
    };
  },

  /** The public solvers of cubing.js. */
  async cubing(puzzle) {
    const search = await import("cubing/search");
    search.setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
    const solve = {
      "2x2x2": search.experimentalSolve2x2x2,
      "3x3x3": search.experimentalSolve3x3x3IgnoringCenters,
      pyraminx: search.solvePyraminx,
      skewb: search.solveSkewb,
      megaminx: search.solveMegaminx,
    }[puzzle];
    if (!solve) throw new Error(`cubing.js has no solver for the ${puzzle}`);
    const solved = (await kpuzzleOf(puzzle)).defaultPattern();
    return (scramble) => {
      const pattern = solved.applyAlg(scramble);
      return () => solve(pattern);
    };
  },

  /** The general wasm search inside cubing.js, without the worker that it starts for each solve. */
  async twips(puzzle, { moves = MOVES[puzzle].faces, mask = {} }) {
    const chunks = new URL("../../node_modules/cubing/dist/lib/cubing/chunks/", import.meta.url);
    const entry = readdirSync(chunks).find((name) => /^twips-[^_.-]+\.js$/.test(name));
    const [{ wasmTwips }, { KPuzzle }] = await Promise.all([import(`${chunks}${entry}`), import("cubing/kpuzzle")]);
    const model = await kpuzzleOf(puzzle === "tartan" ? "3x3x3" : puzzle);
    const generatorMoves = moves.split(" ");
    const definition = JSON.parse(JSON.stringify(model.definition));
    // Some official move names are only aliases, which the search cannot look up.
    for (const move of generatorMoves) definition.moves[move] = model.moveToTransformation(move).transformationData;
    const centres = definition.defaultPattern.CENTERS;
    if (centres) centres.orientationMod = Array(centres.pieces.length).fill(puzzle === "tartan" ? 0 : 1);
    // A mask lists the pieces that matter. The others become one, which may keep its orientation.
    for (const [name, { home, isOriented }] of Object.entries(mask)) {
      const orbit = definition.defaultPattern[name];
      const ignored = orbit.pieces.find((piece) => !home.includes(piece));
      orbit.orientationMod = orbit.pieces.map((piece) => Number(!isOriented && !home.includes(piece)));
      orbit.pieces = orbit.pieces.map((piece) => (home.includes(piece) ? piece : ignored));
    }
    const solved = new KPuzzle(definition).defaultPattern();
    return (scramble) => {
      const pattern = solved.applyAlg(scramble);
      return () => wasmTwips(definition, pattern, { generatorMoves });
    };
  },
};

/** @param {string} puzzle */
async function kpuzzleOf(puzzle) {
  return (await import("cubing/puzzles")).puzzles[puzzle].kpuzzle();
}

/**
 * @param {string} name
 * @param {string} puzzle
 * @param {object} options
 */
export default async function load(name, puzzle, options) {
  const prepare = await PEERS[name](puzzle, options);
  return {
    /** @param {string[]} scrambles */
    async solve(scrambles) {
      const answers = [];
      for (const scramble of scrambles) {
        const solve = prepare(scramble);
        const start = now();
        const moves = await solve();
        answers.push({ ms: now() - start, moves: String(moves).trim().replace(/\s+/g, " ") });
      }
      return answers;
    },
  };
}
