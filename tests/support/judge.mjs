// Judges solutions with cubing.js, which shares no code with the product.

import { puzzles } from "cubing/puzzles";
import { bigCubeSize, cubeColours } from "./any-cube.mjs";

const CUBE = { holdings: ["x", "y"], turn: /^[URFDLB][2']?$/ };
const BIG_CUBE = { ...CUBE, model: "4x4x4", turn: /^[URFDLB]w?[2']?$/ };

/**
 * `holdings` generate the ways to hold a puzzle, and `turn` is what a solution may contain.
 * @type {Record<string, {holdings: string[], turn: RegExp, model?: string, showsCentres?: boolean}>}
 */
const RULES = {
  "2x2x2": CUBE,
  "3x3x3": CUBE,
  tartan: { ...CUBE, model: "3x3x3", showsCentres: true },
  "4x4x4": BIG_CUBE,
  "4x4x4-super": { ...BIG_CUBE, showsCentres: true },
  pyraminx: { holdings: ["y", "Lv"], turn: /^[ULRBulrb]'?$/ },
  skewb: { holdings: ["x", "y"], turn: /^[ULRB]'?$/ },
  megaminx: { holdings: ["Uv", "Rv"], turn: /^(U|F|R|L|B|D|BR|BL|FR|FL|DR|DL)2?'?$/ },
};

/** @param {string} moves */
export const words = (moves) => moves.match(/\S+/g) ?? [];

/**
 * @param {string} puzzle one of the product's puzzle names
 * @param {RegExp} [allowed] what a solution may contain, if not the usual turns
 * @returns {Promise<(scramble: string, solution: string) => boolean>}
 */
export async function judge(puzzle, allowed) {
  const size = bigCubeSize(puzzle);
  if (size) return bigCubeJudge(size, allowed);
  const { holdings, turn, model = puzzle, showsCentres = false } = RULES[puzzle];
  const kpuzzle = await puzzles[model].kpuzzle();

  /** @param {string} moves */
  function appearance(moves) {
    const { transformationData } = kpuzzle.algToTransformation(words(moves).join(" "));
    const orbits = Object.entries(transformationData).map(([name, { permutation, orientationDelta }]) => {
      const colours = kpuzzle.definition.defaultPattern[name].pieces;
      const isPlain = name === "CENTERS" && !showsCentres;
      return isPlain ? permutation.map((piece) => colours[piece]) : [permutation, orientationDelta];
    });
    return orbits.join("|");
  }

  const solved = new Set();
  const unexplored = [""];
  for (const rotations of unexplored) {
    if (solved.has(appearance(rotations))) continue;
    solved.add(appearance(rotations));
    unexplored.push(...holdings.map((holding) => `${rotations} ${holding}`));
  }
  return (scramble, solution) =>
    words(solution).every((move) => (allowed ?? turn).test(move)) && solved.has(appearance(`${scramble} ${solution}`));
}

/**
 * @param {number} size
 * @param {RegExp} allowed
 * @returns {(scramble: string, solution: string) => boolean}
 */
function bigCubeJudge(size, allowed = /^([URFDLB]|\d*[URFDLB]w)[2']?$/) {
  const colours = cubeColours(size);
  const faces = colours("");
  return (scramble, solution) => {
    const pairs = colours(`${scramble} ${solution}`).map((colour, place) => `${faces[place]} ${colour}`);
    return words(solution).every((move) => allowed.test(move)) && new Set(pairs).size === 6;
  };
}

/**
 * Whether any moves, with comments, leave a puzzle solved.
 * @param {string} puzzle
 * @param {string} text
 */
export async function endsSolved(puzzle, text) {
  return (await judge(puzzle, /./))("", text.replaceAll(/\/\/.*/g, ""));
}
