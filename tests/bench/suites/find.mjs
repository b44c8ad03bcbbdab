// The finder: steps, algorithms and lessons.

import assert from "node:assert/strict";
import { mean, median, scrambles, sum, timeOf } from "../harness/bench.mjs";

const MEMORY = { below: 256 };
const WHITE = [0];

/** Each step's name, its question, and its targets in milliseconds, cold and warm. */
const STEPS = [
  ["cross", "cross", {}, 100, 1],
  ["XCross, all four slots", "xcross", { colours: WHITE, each: true }, 3000, 20],
  ["EOCross", "eocross", {}, 3000, 20],
  ["DR", "dr", {}, 5000, 100],
];

const pieces = (edges, corners, isOriented = false) => ({
  EDGES: { home: edges, isOriented },
  CORNERS: { home: corners },
});
const SCRAMBLE = "R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' B2 L' R' B D2 B U2 L U2 R' U' F";
const FACES = "U D R L F B";

/** Each problem's name, its goal for us, its mask for twips, its moves and its position. */
const PROBLEMS = [
  ["XCross", "xcross", pieces([4, 5, 6, 7, 8], [4]), FACES, SCRAMBLE],
  ["EOCross", "eocross", pieces([4, 5, 6, 7], [], true), FACES, SCRAMBLE],
  ["2x2x3 block", "block223", pieces([4, 6, 7, 9, 11], [5, 6]), FACES, SCRAMBLE],
  ["T perm", "solved", {}, FACES, "R U R' U' R' F R2 U' R' U' R U R' F'"],
  ["H perm", "solved", {}, FACES, "L R U2 L' R' F' B' U2 F B"],
  ["10 random moves", "solved", {}, FACES, "D2 F R' U L2 B D' R2 F' U"],
  ["Sune and a pair", "solved", {}, FACES, "R U R' U R U2 R' F' U' F"],
  ["15 moves in <R,U,F>", "solved", {}, "R U F", "R2 F U' R F2 U2 R' U F' R2 U' F R U2 F'"],
  ["19 moves in <R,U>", "solved", {}, "R U", "R U2 R' U R2 U' R U R2 U2 R' U' R U2 R2 U R' U' R"],
  ["Y perm in <R,U,F>", "solved", {}, "R U F", "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
];

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const model = await bench.baselines();
  const question = async (puzzle, moves, goal) => JSON.parse((await model.run("question", puzzle, moves, goal)).value);
  const find = async (worker, moves, goal, options) =>
    worker.ask({ Analyse: { Find: { ...(await question("3x3x3", moves, goal)), ...options } } });

  for (const [name, goal, options, coldMs, warmMs] of bench.wants("steps") ? STEPS : []) {
    const [positions, cold, warm] = [scrambles("3x3x3", bench.size(600, 200)), [], []];
    for (const moves of positions.slice(0, bench.size(9, 3))) {
      const worker = await bench.worker();
      cold.push({ ms: worker.loadMs + (await find(worker, moves, goal, options)).ms });
      worker.close();
    }
    const worker = await bench.worker();
    for (const moves of positions) warm.push(await find(worker, moves, goal, options));
    worker.close();
    bench.row({ figure: `${name}: cold median`, ours: timeOf(cold, median), unit: "ms", target: { below: coldMs } });
    bench.row({
      figure: `${name}: warm mean`,
      ours: timeOf(warm.slice(warm.length / 2)),
      unit: "ms",
      target: { below: warmMs },
    });
    bench.row({ figure: `${name}: memory`, ours: worker.megabytes, unit: "MB", target: MEMORY });
  }

  if (bench.wants("pll")) {
    const worker = await bench.worker();
    const { ms, replies } = await worker.ask({
      Analyse: { Cases: JSON.parse((await model.run("pll_questions")).value) },
    });
    assert.equal(sum(replies.map(({ reply }) => reply.Analyse.Case[1].Ok.length)), 241);
    bench.row({ figure: "all 21 PLLs, U free: cold", ours: ms / 1000, unit: "s", target: { below: 20 } });
    bench.row({ figure: "all 21 PLLs: memory", ours: worker.megabytes, unit: "MB", target: MEMORY });
    worker.close();
  }

  for (const [name, goal, mask, moves, position] of PROBLEMS.filter(([name]) => bench.wants(`twips ${name}`))) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < bench.size(3, 2); run++) {
      const [peer, worker] = [await bench.peer("twips", "3x3x3", { moves, mask }), await bench.worker()];
      theirs.push((await peer.find(["R", position]))[1]);
      await find(worker, "R", "eo", {});
      ours.push(await find(worker, position, goal, { moves }));
      assert.equal(ours.at(-1).replies.at(-1).reply.Analyse.Finding.Found.length, theirs.at(-1).length);
      for (const contender of [peer, worker]) contender.close();
    }
    const peer = { name: "twips", value: timeOf(theirs) };
    // The target is for problems that take twips over a second.
    const target = peer.value.value > 1000 ? { faster: 10 } : undefined;
    bench.row({ figure: `${name}: no tables yet`, ours: timeOf(ours), unit: "ms", peer, target });
  }

  const methods = [
    ["3x3x3", 0, "beginner"],
    ["3x3x3", 1, "CFOP"],
    ["2x2x2", 0, "beginner"],
    ["pyraminx", 0, "beginner"],
  ];
  for (const [puzzle, method, name] of bench.wants("lessons") ? methods : []) {
    const times = [];
    for (const moves of scrambles(puzzle, bench.size(15, 5))) {
      const [worker, { position }] = [await bench.worker(), await question(puzzle, moves, "solved")];
      times.push((await worker.ask({ Solve: { Teach: { position, method, bottom: 0 } } })).ms);
      worker.close();
    }
    bench.row({ figure: `${puzzle} ${name} lesson: cold mean`, ours: mean(times), unit: "ms" });
    bench.row({
      figure: `${puzzle} ${name} lesson: slowest`,
      ours: Math.max(...times),
      unit: "ms",
      target: { below: 300 },
    });
  }
}
