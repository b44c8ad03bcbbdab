// Seeded random move sequences, long enough to give all but uniform positions.

import { createHash } from "node:crypto";
import { bigCubeSize } from "./any-cube.mjs";

export const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

const QUARTERS = ["", "2", "'"];
const CUBE = { faces: "U R F D L B", amounts: QUARTERS, length: 200 };
const BIG_CUBE = { faces: "U R F D L B Uw Rw Fw", amounts: QUARTERS, length: 400 };

/** @type {Record<string, {faces: string, amounts: string[], length: number}>} */
export const MOVES = {
  "2x2x2": { faces: "U R F", amounts: QUARTERS, length: 80 },
  "3x3x3": CUBE,
  tartan: CUBE,
  "4x4x4": BIG_CUBE,
  "4x4x4-super": BIG_CUBE,
  pyraminx: { faces: "U L R B u l r b", amounts: ["", "'"], length: 120 },
  skewb: { faces: "U L R B", amounts: ["", "'"], length: 80 },
  megaminx: { faces: "U F R L B D BR BL FR FL DR DL", amounts: ["", "2", "2'", "'"], length: 600 },
};

/**
 * A big cube's are over twice as long as a solution, so that undoing them is never the answer.
 * @param {string} puzzle
 */
function movesOf(puzzle) {
  const size = bigCubeSize(puzzle);
  if (!size) return MOVES[puzzle];
  const blocks = (face) => Array.from({ length: Math.floor(size / 2) - 1 }, (_, at) => `${at + 2}${face}w`);
  return {
    faces: [..."URFDLB"].flatMap((face) => [face, ...blocks(face)]).join(" "),
    amounts: QUARTERS,
    length: 16 * size ** 2,
  };
}

/**
 * @param {string} puzzle
 * @param {number} count
 * @param {{seed?: number | string, length?: number}} [options]
 */
export function scrambles(puzzle, count, { seed = 1, length = movesOf(puzzle).length } = {}) {
  const { amounts } = movesOf(puzzle);
  const faces = movesOf(puzzle).faces.split(" ");
  return Array.from({ length: count }, (_, index) => {
    const noise = createHash("shake128", { outputLength: 4 * length })
      .update(`${seed} ${index}`)
      .digest();
    let face = noise.readUInt8(0);
    const moves = Array.from({ length }, (_, place) => {
      face = (face + 1 + (noise.readUInt16LE(4 * place + 1) % (faces.length - 1))) % faces.length;
      return faces[face] + amounts[noise.readUInt8(4 * place + 3) % amounts.length];
    });
    return moves.join(" ");
  });
}
