// Cubes of any size in cubing.js, which makes them from a description.

import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByDesc } from "cubing/puzzle-geometry";

/** The largest cube that cubing.js offers. */
export const LARGEST_IN_CUBING = 40;

/** @param {number} size */
export const cubeName = (size) => `${size}x${size}x${size}`;

/**
 * The size of a cube larger than the 4x4x4, or nothing for any other puzzle.
 * @param {string} puzzle
 */
export function bigCubeSize(puzzle) {
  const size = Number.parseInt(puzzle, 10);
  return size > 4 ? size : undefined;
}

/**
 * The colour of each sticker of their 3D model, after some moves.
 * @param {number} size
 * @returns {(moves: string) => string[]}
 */
export function cubeColours(size) {
  const cuts = Array.from({ length: Math.floor(size / 2) }, (_, cut) => `f ${1 - (2 * (cut + 1)) / size}`);
  const geometry = getPuzzleGeometryByDesc(`c ${cuts.join(" ")}`, { allMoves: true, addRotations: true });
  const kpuzzle = new KPuzzle(geometry.getKPuzzleDefinition(true), {
    experimentalPGNotation: new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true)),
  });
  const stickers = geometry.get3d().stickers.filter(({ isDup }) => !isDup);
  const colours = new Map(stickers.map(({ orbit, ord, ori, color }) => [`${orbit} ${ord} ${ori}`, color]));
  return (moves) => {
    const data = kpuzzle.algToTransformation(moves.trim()).transformationData;
    return stickers.map(({ orbit, ord, ori }) => {
      const sides = [3, 2, 1].find((count) => colours.has(`${orbit} 0 ${count - 1}`));
      const side = (ori + sides - (data[orbit].orientationDelta[ord] % sides)) % sides;
      return colours.get(`${orbit} ${data[orbit].permutation[ord]} ${side}`);
    });
  };
}
