// The puzzle model against cubing.js, which derives its own, on seeded random sequences.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { puzzles } from "cubing/puzzles";
import { cubeColours } from "../support/any-cube.mjs";

const COMMAND = process.env.CUBARIUM ?? fileURLToPath(new URL("../../target/debug/cubarium", import.meta.url));
const SEQUENCES = 30;

const FACES = "U R F D L B x y z";
const CUBE3 = `${FACES} Uw Rw Fw d l b M E S`;
const CUBE4 = `${FACES} Uw Rw Fw d l b 2U 2R 2F 2D 2L 2B 3Rw 2-3Uw m`;
const MOVES = {
  "2x2x2": FACES,
  "3x3x3": CUBE3,
  "4x4x4": CUBE4,
  pyraminx: "U L R B u l r b D F BL BR y Lv 2U 1L 2r 2D 2-3B",
  skewb: "U L R B F D UL UR x y z",
  megaminx: "U F R BR BL L FR DR B DL FL D R++ R-- D++ D-- u 2F y FRv x2",
  tartan: CUBE3,
  "4x4x4-super": CUBE4,
};

function show(puzzle, moves) {
  return execFileSync(COMMAND, ["show", puzzle, moves], { encoding: "utf8", stdio: "pipe" }).trim();
}

function sequences(puzzle) {
  let state = 1;
  const pick = (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
  const move = () => {
    const name = pick(MOVES[puzzle].split(" "));
    return /[+-]$|x2/.test(name) ? name : name + pick(["", "'", "2", "2'"]);
  };
  const run = (length) => Array.from({ length }, move).join(" ");
  return Array.from(
    { length: SEQUENCES },
    () => `${run(12)} [${run(2)}, ${run(2)}] (${run(3)})3' [${run(2)}: ${run(1)}]`,
  );
}

/** The colour of each sticker in cubing.js's own picture of the puzzle, after some moves. */
async function theirColours(puzzle) {
  const [kpuzzle, svg] = await Promise.all([puzzles[puzzle].kpuzzle(), puzzles[puzzle].svg()]);
  const fill = (id) => svg.match(new RegExp(`\\sid="${id}"[^>]*?fill: ?([#\\w]+)`))[1];
  return (moves) => {
    const { patternData } = kpuzzle.defaultPattern().applyAlg(moves);
    return kpuzzle.definition.orbits.flatMap(({ orbitName, numOrientations }) => {
      const { pieces, orientation } = patternData[orbitName];
      const stickers = orbitName === "CENTERS" ? 1 : numOrientations;
      const side = (slot, sticker) => (stickers + sticker - (orientation[slot] % stickers)) % stickers;
      return pieces.flatMap((piece, slot) =>
        Array.from({ length: stickers }, (_, sticker) => fill(`${orbitName}-l${piece}-o${side(slot, sticker)}`)),
      );
    });
  };
}

/**
 * What each sticker's place shows over all the pictures, in a form that depends neither on the
 * order of places nor on the names of colours. The first picture is the solved one.
 */
function histories(pictures) {
  const staysHome = (colour) =>
    pictures.map((picture) => picture.filter((seen, place) => seen === colour && pictures[0][place] === colour).length);
  const names = [...new Set(pictures[0])].map((colour) => [colour, staysHome(colour).join()]);
  assert.equal(new Set(names.map(([, name]) => name)).size, names.length, "colours must be told apart");
  const order = names.sort(([, a], [, b]) => a.localeCompare(b)).map(([colour]) => colour);
  return pictures[0].map((_, place) => pictures.map((picture) => order.indexOf(picture[place])).join()).sort();
}

for (const puzzle of ["2x2x2", "3x3x3", "4x4x4", "pyraminx", "skewb", "megaminx"]) {
  test(`${puzzle}: every sticker agrees`, async () => {
    const moves = ["", ...sequences(puzzle)];
    const ours = moves.map((sequence) => [...show(puzzle, sequence)]);
    assert.deepEqual(histories(ours), histories(moves.map(await theirColours(puzzle))));
  });
}

// Their big cubes come from a description, and have no picture whose stickers are named.
for (const size of [5, 8, 17]) {
  const puzzle = `${size}x${size}x${size}`;
  test(`${puzzle}: every sticker agrees`, () => {
    const layers = Array.from({ length: size - 2 }, (_, index) => index + 2);
    const deep = [..."URFDLB"].flatMap((face) => layers.flatMap((layer) => [`${layer}${face}`, `${layer}${face}w`]));
    MOVES[puzzle] = [FACES, ...deep, "2-4Rw 3-4u m", size % 2 ? "M E S" : "e"].join(" ");
    const moves = ["", ...sequences(puzzle)];
    const ours = moves.map((sequence) => [...show(puzzle, sequence)]);
    assert.deepEqual(histories(ours), histories(moves.map(cubeColours(size))));
  });
}

// Their pictures have plain centres, but their transformations know each centre's place and twist.
for (const [puzzle, plain] of [
  ["tartan", "3x3x3"],
  ["4x4x4-super", "4x4x4"],
]) {
  test(`${puzzle}: the centres come home at the same time`, async () => {
    const kpuzzle = await puzzles[plain].kpuzzle();
    const solved = show(puzzle, "");
    let centresMattered = 0;
    for (const sequence of ["F D", ...sequences(puzzle)]) {
      const order = kpuzzle.algToTransformation(sequence).repetitionOrder();
      assert.equal(show(puzzle, `(${sequence})${order}`), solved, sequence);
      for (const factor of [2, 3, 5, 7].filter((prime) => order % prime === 0)) {
        const early = `(${sequence})${order / factor}`;
        assert.notEqual(show(puzzle, early), solved, early);
        centresMattered += Number(show(plain, early) === show(plain, ""));
      }
    }
    assert.ok(centresMattered > 0);
  });
}
