// The command's solutions of big cubes, replayed by cubing.js. With SOAK set, it solves 500 cubes of
// each size to 7, and two of every size to 50.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { cubeName, LARGEST_IN_CUBING } from "../support/any-cube.mjs";
import { judge, words } from "../support/judge.mjs";
import { scrambles } from "../support/scrambles.mjs";

const COMMAND = process.env.CUBARIUM ?? fileURLToPath(new URL("../../target/debug/cubarium", import.meta.url));
const { SOAK } = process.env;
const SIZES = SOAK ? Array.from({ length: 46 }, (_, at) => at + 5) : [5, 6, 7];

const cache = mkdtempSync(join(tmpdir(), "cubarium-"));
after(() => rmSync(cache, { recursive: true }));

/** The lines that the command prints, given some lines. */
function run(options, lines = []) {
  const env = { ...process.env, CUBARIUM_CACHE: cache };
  const input = lines.join("\n");
  return execFileSync(COMMAND, options, { env, input, encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n");
}

for (const size of SIZES) {
  const puzzle = cubeName(size);
  test(`${puzzle}: random cubes are solved, by reduction`, async () => {
    const positions = scrambles(puzzle, SOAK && size <= 7 ? 500 : 2);
    const solutions = run(["solve", puzzle], positions);
    assert.equal(solutions.length, positions.length);
    const solves = size <= LARGEST_IN_CUBING ? await judge(puzzle) : undefined;
    for (const [at, solution] of solutions.entries()) {
      assert.doesNotMatch(solution, /error/);
      assert.ok(words(solution).length < 6 * size ** 2, solution);
      if (solves) assert.ok(solves(positions[at], solution), solution);
    }
    if (solves) assert.ok(!solves(positions[0], solutions[1]));
  });
}
