// Scanning real photos and real colour readings. They are not ours to share, so `--data` names their folder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { mean } from "../harness/bench.mjs";

const PALETTE = [
  [250, 250, 245],
  [200, 30, 40],
  [20, 160, 80],
  [255, 215, 0],
  [255, 125, 20],
  [25, 85, 205],
];

const json = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** @param {import('../harness/bench.mjs').Bench} bench */
export default async function (bench) {
  const folder = process.argv.find((_, at) => process.argv[at - 1] === "--data");
  if (!folder) return console.log("Skipped: give --data DIR.");
  const worker = await bench.worker();
  const [frames, namings, outcomes] = [[], [], []];
  const ask = async (request, times) => {
    const { replies, ms } = await worker.ask({ Solve: request });
    times.push(ms);
    return replies[0].reply.Solve;
  };
  const facesIn = async (puzzle, bytes, quarters = 0) =>
    (await ask({ FindFaces: { puzzle, image: turned(jpeg.decode(bytes, { useTArray: true }), quarters) } }, frames))
      .Faces;
  const judge = async (puzzle, faces, truth) => {
    if (faces.includes(undefined)) return false;
    const { readings, doubt } = (
      await ask({ NameColours: { puzzle, faces, palette: PALETTE } }, puzzle < "6" ? namings : [])
    ).Scan;
    const isRight = holds(readings[0].painting.colours)
      .map(pattern)
      .includes(pattern([...truth]));
    outcomes.push({ isRight, isSure: !doubt });
    return isRight;
  };
  const cubes = (set) =>
    readdirSync(join(folder, "photos", set))
      .filter((name) => !name.includes("."))
      .map((name) => {
        const truth = json(folder, "photos", set, name, "truth.json");
        return { ...truth, read: (file) => readFileSync(join(folder, "photos", set, name, file)) };
      });
  const count = (figure, results, atLeast) =>
    bench.row({
      figure: `${figure}, of ${results.length}`,
      ours: results.filter(Boolean).length,
      target: atLeast && { atLeast },
    });

  for (const [set, atLeast] of Object.entries({ tracker: 32, handheld: 1 })) {
    const results = [];
    for (const [number, { puzzle, files, stickers, read }] of cubes(set).entries()) {
      const faces = [];
      for (const at of [3, 0, 5, 2, 4, 1])
        faces.push((await facesIn(puzzle, read(files[(at + number) % 6]), at + number))[0]);
      results.push(await judge(puzzle, faces, stickers));
    }
    count(`${set}, shuffled and turned: cubes exact`, results, atLeast);
  }
  for (const [set, atLeast] of Object.entries({ resolver: 44, rcscan: 30 })) {
    const results = [];
    for (const name of readdirSync(join(folder, "colours")).filter(
      (name) => name.startsWith(set) && name.endsWith(".json"),
    )) {
      const { size, rgb, stickers } = json(folder, "colours", name);
      const faces = [0, 1, 2, 3, 4, 5].map((face) => ({
        corners: [],
        colours: rgb.slice(face * size ** 2, (face + 1) * size ** 2),
      }));
      results.push(await judge(`${size}x${size}x${size}`, faces, stickers));
    }
    count(`${set} colours: cubes exact`, results, atLeast);
  }
  for (const set of ["clutter", "corner-pairs", "stickerless-gpl"]) {
    const results = [];
    for (const { puzzle, files, read } of cubes(set)) {
      for (const file of files) {
        const faces = (await facesIn(puzzle, read(file))).slice(0, 3);
        results.push(
          ...[0, 1, 2].map(
            (at) => faces[at] && faces.some((other) => other !== faces[at] && shareAnEdge(faces[at], other)),
          ),
        );
      }
    }
    count(`${set}: faces whose grid is found and meets a neighbour's`, results);
  }
  const right = outcomes.filter(({ isRight }) => isRight);
  count(
    "Right and called sure",
    right.map(({ isSure }) => isSure),
    Math.ceil(0.75 * right.length),
  );
  bench.row({
    figure: "Wrong and called sure",
    ours: outcomes.filter((it) => it.isSure && !it.isRight).length,
    target: { atMost: 0 },
  });
  bench.row({ figure: "A frame, mean", ours: mean(frames), unit: "ms", target: { atMost: 30 } });
  bench.row({
    figure: "From the last face to the painting, to the 5x5x5: slowest",
    ours: Math.max(...namings),
    unit: "ms",
    target: { atMost: 1000 },
  });
  worker.close();
}

function turned({ width, height, data }, quarters) {
  if (quarters % 4 === 0) return { width, height, data };
  const pixels = new Uint32Array(data.slice().buffer);
  const moved = pixels.map((_, at) => pixels[(height - 1 - (at % height)) * width + Math.floor(at / height)]);
  return turned({ width: height, height: width, data: new Uint8Array(moved.buffer) }, quarters - 1);
}

function shareAnEdge({ corners }, other) {
  const distance = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]);
  const reach = 0.2 * Math.max(distance(corners[0], corners[2]), distance(corners[1], corners[3]));
  return corners.filter((corner) => other.corners.some((it) => distance(corner, it) < reach)).length === 2;
}

/** Some stickers, with the colours named in the order in which they first come. */
const pattern = (stickers) => stickers.map((colour) => stickers.indexOf(colour)).join();

/** A cube's stickers, in the order U R F D L B, in each of the 24 ways to hold it. */
function holds(stickers) {
  const size = Math.sqrt(stickers.length / 6);
  const spin = (face, quarters) =>
    quarters
      ? spin(
          face.map((_, at) => face[(size - 1 - (at % size)) * size + Math.floor(at / size)]),
          quarters - 1,
        )
      : face;
  const x = ([u, r, f, d, l, b]) => [f, spin(r, 1), d, spin(b, 2), spin(l, 3), spin(u, 2)];
  const y = ([u, r, f, d, l, b]) => [spin(u, 1), b, r, spin(d, 3), f, l];
  let held = [[0, 1, 2, 3, 4, 5].map((face) => stickers.slice(face * size ** 2, (face + 1) * size ** 2))];
  for (const turn of [y, x, y])
    held = held.flatMap((faces) => [faces, turn(faces), turn(turn(faces)), turn(turn(turn(faces)))]);
  return held.map((faces) => faces.flat());
}
