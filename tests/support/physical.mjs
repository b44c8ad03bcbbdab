// A puzzle in somebody's hands: stickers as points in space, which know nothing of Cubarium's
// model, its notation or its numbering. Directions are the holder's: x right, y up, z towards them.

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const times = (a, factor) => a.map((part) => part * factor);
const sum = (...all) => all.reduce((a, b) => a.map((part, at) => part + b[at]));
const mean = (...all) => times(sum(...all), 1 / all.length);
const unit = (a) => times(a, 1 / Math.hypot(...a));
const isSame = (a, b) => Math.hypot(...sum(a, times(b, -1))) < 1e-6;
const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));
const everyPair = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));

/** Rodrigues's formula, clockwise as seen from the axis's tip. */
function turned(point, axis, share) {
  const [cos, sin] = [Math.cos(2 * Math.PI * share), -Math.sin(2 * Math.PI * share)];
  return sum(times(point, cos), times(cross(axis, point), sin), times(axis, dot(axis, point) * (1 - cos)));
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const signs = [1, -1];
const cycled = ([x, y, z]) => [
  [x, y, z],
  [y, z, x],
  [z, x, y],
];
const CUBE_CORNERS = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => [x, y, z])));
/** Right, back, top, left, front and bottom. */
const CUBE = [...cycled([1, 0, 0]), ...cycled([-1, 0, 0])].map(([x, y, z]) => [x, y, -z]);
const TETRAHEDRON = CUBE_CORNERS.filter(([x, y, z]) => x * y * z > 0).map(unit);
const DODECAHEDRON = signs.flatMap((a) => signs.flatMap((b) => cycled(unit([0, a, b * GOLDEN]))));

const areNeighbours = (faces, a, b) => a !== b && dot(a, b) > (faces.length === 12 ? 0 : -0.5);

/** The corners of a solid whose faces lie 1 from its middle. */
function cornersOf(faces) {
  const meets = (...three) => everyPair(three).every(([a, b]) => areNeighbours(faces, a, b));
  return everyPair(faces).flatMap(([a, b]) =>
    faces
      .slice(faces.indexOf(b) + 1)
      .filter((c) => meets(a, b, c))
      .map((c) => times(sum(a, b, c), 1 / dot(sum(a, b, c), a))),
  );
}

/** The middles of a face's sides. */
function sidesOf(corners) {
  const nearest = Math.max(...everyPair(corners).map(([a, b]) => dot(a, b)));
  return everyPair(corners).flatMap(([a, b]) => (dot(a, b) > nearest - 1e-6 ? [mean(a, b)] : []));
}

const towards = (middle, points, share) => points.map((point) => sum(times(middle, 1 - share), times(point, share)));

/** Each shape has faces, a face's stickers, and how far along its axis each depth of turn is cut. */
export const cube = (size) => ({
  faces: CUBE,
  order: 4,
  cuts: Array.from({ length: size >> 1 }, (_, layer) => 1 - (2 * (layer + 1)) / size),
  stickers(face) {
    const [across, up] = cycled(face).slice(1);
    const steps = Array.from({ length: size }, (_, at) => (2 * at + 1) / size - 1);
    return steps.flatMap((x) => steps.map((y) => sum(face, times(across, x), times(up, y))));
  },
});

export const skewb = {
  faces: CUBE,
  order: 3,
  cuts: [0],
  stickers: (face, corners) => [face, ...towards(face, corners, 2 / 3)],
};

export const pyraminx = {
  faces: TETRAHEDRON,
  order: 3,
  cuts: [5 / 3, 1 / 3],
  stickers: (face, corners) => [2 / 3, 1 / 3, -1 / 3].flatMap((share) => towards(face, corners, share)),
};

export const megaminx = {
  faces: DODECAHEDRON,
  order: 5,
  cuts: [0.75],
  stickers: (face, corners) => [face, ...towards(face, [...corners, ...sidesOf(corners)], 0.78)],
};

const DIRECTIONS = {
  right: [1, 0, 0],
  left: [-1, 0, 0],
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  front: [0, 0, 1],
  back: [0, 0, -1],
};
for (const word of ["up", "upper", "above"]) DIRECTIONS[word] = DIRECTIONS.top;
for (const word of ["down", "lower", "below"]) DIRECTIONS[word] = DIRECTIONS.bottom;

export class PhysicalPuzzle {
  /** A solved puzzle with a colour for each of the shape's faces. Its luck comes from the seed. */
  constructor(shape, colours, seed) {
    Object.assign(this, { shape, seed, corners: cornersOf(shape.faces) });
    this.stickers = shape.faces.flatMap((face, index) => {
      // Upright on the usual net, where the top face has the back above it.
      const up = face[1] ** 2 > 0.99 ? [0, 0, -face[1]] : [0, 1, 0];
      const corners = this.corners.filter((corner) => dot(corner, face) > 0.999);
      return shape.stickers(face, corners).map((at) => {
        const number = 1 + Number(dot(at, cross(up, face)) > 0) + 2 * Number(dot(at, up) < 0);
        return { colour: colours[index], number, at, face, up, home: { at, up } };
      });
    });
    // A hold has a face to the front, and one of its sides level at the top or the bottom.
    const holds = shape.faces.flatMap((front) =>
      shape.faces
        .filter((other) => areNeighbours(shape.faces, front, other))
        .flatMap((other) => signs.map((sign) => ({ front, up: times(unit(cross(cross(front, other), front)), sign) }))),
    );
    const isFirst = (hold) => hold === holds.find(({ front, up }) => front === hold.front && isSame(up, hold.up));
    this.holds = holds.filter(isFirst);
    this.hold = this.holds[0];
  }

  #any(items) {
    this.seed = (this.seed * 48271) % 2147483647;
    return items[this.seed % items.length];
  }

  scramble() {
    const { order, faces, cuts } = this.shape;
    for (let count = 0; count < 200; count++) {
      this.turn(unit(this.#any(order === 3 ? this.corners : faces)), this.#any([...cuts.keys()]) + 1, 1 / order);
    }
  }

  /** Turns `depth` layers clockwise by a share of a whole turn. With no end of them, it all turns. */
  turn(axis, depth, share) {
    // A 3x3x3 lists one cut, and its wide turns reach the one opposite.
    const cuts = [...this.shape.cuts, -this.shape.cuts.at(-1)];
    for (const sticker of this.stickers.filter(({ at }) => dot(at, axis) > (cuts[depth - 1] ?? -depth))) {
      for (const part of ["at", "face", "up"]) sticker[part] = turned(sticker[part], axis, share);
    }
  }

  /** The holds that pass a test, which looks at the puzzle as it is held. */
  holdsWhere(passes) {
    const before = this.hold;
    const found = this.holds.filter((hold) => passes(Object.assign(this, { hold })));
    this.hold = before;
    return found;
  }

  /** Takes the puzzle up in any hold that passes. */
  pickUp(passes = () => true) {
    this.hold = this.#any(this.holdsWhere(passes));
  }

  /** Brings a face to the front, with a direction as nearly upwards as it can be. */
  bringForward(face, upwards) {
    const facing = this.holds.filter(({ front }) => front === face);
    this.hold = best(facing, ({ up }) => dot(up, upwards));
  }

  /** Where some words point, such as "top front right". Other words count for nothing. */
  direction(words) {
    const [x, y, z] = sum(...words.split(" ").map((word) => DIRECTIONS[word] ?? [0, 0, 0]));
    const { front, up } = this.hold;
    return unit(sum(times(cross(up, front), x), times(up, y), times(front, z)));
  }

  /** The front face, or the one of its neighbours, that lies where the words point. */
  face(words) {
    const [{ faces }, { front }, direction] = [this.shape, this.hold, this.direction(words)];
    if (dot(direction, front) ** 2 > 0.99) return best(faces, (face) => dot(face, direction));
    const aside = (face) => dot(unit(cross(cross(front, face), front)), direction);
    const neighbours = faces.filter((face) => areNeighbours(faces, front, face));
    const found = neighbours.filter((face) => aside(face) > 0.85);
    return found.length === 1 ? found[0] : undefined;
  }

  corner(words) {
    return unit(best(this.corners, (corner) => dot(corner, this.direction(words))));
  }

  /** Whether a face has a corner straight up. */
  isPointUp() {
    return this.face("bottom") !== undefined && dot(this.face("bottom"), this.hold.up) < -0.89;
  }

  /** The sticker of a face that is nearest to a point: its centre, unless another is given. */
  sticker(face, near = face) {
    const stickers = this.stickers.filter((sticker) => isSame(sticker.face, face));
    return best(stickers, ({ at }) => dot(at, near) - (near === face ? dot(at, at) : 0));
  }

  faceWithCentre(colour) {
    return this.shape.faces.find((face) => this.sticker(face).colour === colour);
  }

  /** Whether a turn carries the stickers of one face on to another. */
  carries(axis, share, from, to) {
    return isSame(turned(from, axis, share), to);
  }

  /** The front face's stickers, as x and y on a screen, and their quarter turns clockwise from home. */
  look() {
    const { front, up } = this.hold;
    return this.stickers
      .filter(({ face }) => isSame(face, front))
      .map(({ at, up: pointing, home, colour, number }) => ({
        colour,
        number,
        twist: [0, 1, 2, 3].find((quarters) => isSame(turned(home.up, front, quarters / 4), pointing)),
        at: [dot(at, cross(up, front)), -dot(at, up)],
      }));
  }

  isSolved() {
    return this.stickers.every(({ face, colour }) => this.sticker(face).colour === colour);
  }

  /** Whether every sticker is back beside its first neighbours, and the right way up. */
  isAsNew() {
    return everyPair(this.stickers).every(([a, b]) =>
      ["at", "up"].every((part) => Math.abs(dot(a[part], b.at) - dot(a.home[part], b.home.at)) < 1e-6),
    );
  }
}
