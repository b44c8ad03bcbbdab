// What the shipped worker calls optimal, against twips, the general search inside cubing.js.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Bench, scrambles } from "../bench/harness/bench.mjs";
import { prove, undone } from "../bench/harness/proofs.mjs";

const bench = new Bench({ quick: true, tune: false, cpu: false, only: "" });
after(() => bench.close());

const lengths = (answers) => answers.map(({ length }) => length);

/** Longer ways to write positions that are near to solved. */
const ROUNDABOUT = [
  "R U R' U' R U R' U' R U R' U' R U R' U'",
  "R2 U2 R2 U2 R2 U2 R2 U2 F",
  "R L R U D U' F B2 F2 D",
  "F2 B2 U2 D2 L2 R2 F2 B2 U2 R",
];

test("3x3x3: the first answer and the proof have the length that twips finds", async () => {
  const cubes = [...[1, 3, 5, 7, 8].flatMap((length) => scrambles("3x3x3", 4, { length })), ...ROUNDABOUT];
  const [twips, worker] = [await bench.peer("twips", "3x3x3"), await bench.worker()];
  const expected = lengths(await twips.solve(cubes));
  const answers = await worker.solve("3x3x3", cubes);
  assert(answers.every(({ optimal }) => optimal));
  assert.deepEqual(lengths(answers), expected);
  const proofs = [];
  for (const cube of cubes) proofs.push(await prove([worker], cube, `${undone(cube)} U U'`, "Standard"));
  assert.deepEqual(lengths(proofs), expected);
});

for (const puzzle of ["2x2x2", "skewb"]) {
  test(`${puzzle}: random positions have the length that twips finds`, async () => {
    const cubes = scrambles(puzzle, 30);
    const [twips, worker] = [await bench.peer("twips", puzzle), await bench.worker()];
    assert.deepEqual(lengths(await worker.solve(puzzle, cubes)), lengths(await twips.solve(cubes)));
  });
}
