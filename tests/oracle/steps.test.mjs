// What `cubarium find` and `cubarium teach` print, replayed in cubing.js.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";
import { endsSolved, words } from "../support/judge.mjs";
import { scrambles } from "../support/scrambles.mjs";

const COMMAND = process.env.CUBARIUM ?? fileURLToPath(new URL("../../target/debug/cubarium", import.meta.url));
const run = (...input) => execFileSync(COMMAND, input, { encoding: "utf8", stdio: "pipe" }).trim().split("\n");
const cube = await puzzles["3x3x3"].kpuzzle();

/** The pieces that each goal wants home, by their numbers in cubing.js. */
const GOALS = {
  cross: { EDGES: [4, 5, 6, 7] },
  xcross: { EDGES: [4, 5, 6, 7, 8], CORNERS: [4] },
  eoline: { EDGES: [4, 6], isOriented: true },
  eocross: { EDGES: [4, 5, 6, 7], isOriented: true },
  block222: { EDGES: [6, 7, 11], CORNERS: [6] },
  block223: { EDGES: [4, 6, 7, 9, 11], CORNERS: [5, 6] },
  roux: { EDGES: [7, 9, 11], CORNERS: [5, 6] },
};

for (const [goal, { isOriented, ...home }] of Object.entries(GOALS)) {
  test(`${goal} is reached, with and without moves on the inverse`, () => {
    for (const [index, scramble] of scrambles("3x3x3", 2).entries()) {
      const lines = run("find", "3x3x3", scramble, "--goal", goal, "--count", "4", ...(index ? ["--niss"] : []));
      const lengths = lines.map((line) => {
        const [, moves, onInverse = "", length] = line.match(/^(.*?)(?:\^\((.*)\))? \/\/ (\d+)$/);
        const { patternData } = cube
          .defaultPattern()
          .applyAlg(`${new Alg(onInverse).invert()} ${scramble} ${moves.trim()}`.trim());
        for (const [orbit, slots] of Object.entries(home)) {
          const { pieces, orientation } = patternData[orbit];
          assert(
            slots.every((slot) => pieces[slot] === slot && orientation[slot] === 0),
            line,
          );
        }
        assert(!isOriented || patternData.EDGES.orientation.every((flip) => flip === 0), line);
        assert.equal(words(`${moves} ${onInverse}`).length, Number(length));
        return Number(length);
      });
      assert.equal(new Set(lines).size, 4);
      assert.deepEqual(
        lengths,
        lengths.toSorted((a, b) => a - b),
      );
    }
  });
}

test("every puzzle is solved by the moves that it was given", async () => {
  for (const [puzzle, scramble, moves] of [
    ["3x3x3", "M2 U M U2 M' U M2", "M U"],
    ["3x3x3", "R F L' B2", "R y"],
    ["2x2x2", "R U2 L D' F x", "R U F"],
    ["4x4x4", "Rw U 2R' U2", "Rw 2R U"],
    ["tartan", "R U2 R' U", "R U"],
    ["pyraminx", "R U' L b", "U L R b"],
    ["skewb", "R U' L B", "U L R B"],
    ["megaminx", "R U2 R' F", "R U F"],
  ]) {
    for (const line of run(
      "find",
      puzzle,
      scramble,
      "--moves",
      moves,
      "--adjust",
      "U",
      "--count",
      "2",
      "--max-length",
      "7",
    )) {
      assert(await endsSolved(puzzle, `${scramble} ${line}`), `${puzzle}: ${line}`);
    }
  }
});

test("a mask may start with a dash, and what is out of reach ends with status 1", () => {
  const mask = `${"-".repeat(7)}U${"-".repeat(11)}F${"-".repeat(34)}`;
  assert.deepEqual(run("find", "3x3x3", "R F", "--mask", mask), ["F' // 1"]);
  const { status, stderr } = spawnSync(COMMAND, ["find", "3x3x3", "F", "--moves", "R U"], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /cannot reach the goal/);
});

test("lessons end solved", async () => {
  for (const [puzzle, method] of [
    ["3x3x3", "beginner"],
    ["3x3x3", "cfop"],
    ["2x2x2", "beginner"],
    ["pyraminx", "beginner"],
  ]) {
    for (const scramble of scrambles(puzzle, 5)) {
      const lines = run("teach", puzzle, scramble, "--method", method);
      assert(lines.every((line) => /^\S.* \/\/ \w/.test(line)));
      assert(await endsSolved(puzzle, [scramble, ...lines].join("\n")), `${puzzle}: ${scramble}`);
    }
  }
});
