// Someone who knows no notation, and does to a physical puzzle exactly what a sentence says.
// A sentence that they do not know, or that fits no hold or several, is an error.

import assert from "node:assert/strict";

export class Beginner {
  /** @param {import("./physical.mjs").PhysicalPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.taps = 0;
  }

  obey(text) {
    const sentences = text.trim().split(/(?<=\.)\s+/);
    // Whoever is reminded of the first hold finds it by that alone.
    const isReminder = (sentence) => Number(sentence.startsWith("In the first hold"));
    for (const sentence of sentences.sort((a, b) => isReminder(b) - isReminder(a))) {
      const [pattern, action] = this.#known.find(([pattern]) => pattern.test(sentence)) ?? assert.fail(sentence);
      action(...sentence.match(pattern).slice(1));
    }
  }

  #known = [
    [/^Hold the puzzle any way up, with one face towards you\.$/, () => this.puzzle.pickUp()],
    [/^Hold .* with (?:one|any) face towards you.* point up\.$/, () => this.puzzle.pickUp((held) => held.isPointUp())],
    [/^Remember this first hold/, () => Object.assign(this, { firstHold: this.puzzle.hold })],
    [/^In the first hold, (.+)\.$/, (landmark) => assert.equal(this.#find(landmark), this.firstHold)],
    [/^Go back to the first hold\.$/, () => Object.assign(this.puzzle, { hold: this.firstHold })],
    [
      /^From the first hold, (turn|tip) the whole puzzle so that its (\w+)(?: side)? faces you(, with the top still on top)?\.$/,
      (verb, side, keepsTop) => this.#bringRound(verb, side, keepsTop),
    ],
    [/^(?:Hold one face towards you:|Keep the same hold:|Hold it so that) (.+)\.$/, (mark) => this.#take(mark)],
    [
      /^Then bring the face (.+) towards you, with (the .+ centre (?:above|below) it)\.$/,
      (where, neighbour) => {
        const face = this.puzzle.face(where);
        this.#take(`the ${this.puzzle.sticker(face).colour} centre is in front, with ${neighbour}`);
      },
    ],
    [/^Hold it any way: each move names a face by its centre\.$/, () => this.puzzle.pickUp()],
    [/^Paint it, then use Set centres\.$/, () => Object.assign(this, { setsCentres: true })],
    [
      /^Turn the (?:(\w+) face|(two|three|\d+) (\w+) layers) (?:half way round, in either direction|a quarter turn (\w+), so that its (\w+) goes (.+))\.$/,
      (face, count, wide, way, watched, heading) => {
        const depth = { two: 2, three: 3 }[count] ?? Number(count ?? 1);
        this.#turn(this.puzzle.face(face ?? wide), depth, way ? 1 / 4 : 1 / 2, way);
        if (way) this.#watch(watched, heading);
      },
    ],
    [
      /^Turn (the half round|just the tip at|the two layers at) the (.+) corner a third of a turn (\w+), looking straight at that corner\.$/,
      (what, corner, way) => this.#turn(this.puzzle.corner(corner), what.includes("two") ? 2 : 1, 1 / 3, way),
    ],
    [
      /^Turn the whole puzzle, as you would its (\w+) face, (?:half way round, in either direction|a quarter turn (\w+), so that its (\w+) goes (.+))\.$/,
      (face, way, watched, heading) => {
        this.#turn(this.puzzle.face(face), Number.POSITIVE_INFINITY, way ? 1 / 4 : 1 / 2, way);
        if (way) this.#watch(watched, heading);
      },
    ],
    [
      /^Turn the whole puzzle about the (.+) corner a third of a turn (\w+), looking straight at that corner\.$/,
      (corner, way) => this.#turn(this.puzzle.corner(corner), Number.POSITIVE_INFINITY, 1 / 3, way),
    ],
    [/^Its (\w+)(?: side)? goes (to the \w+)\.$/, (watched, heading) => this.#watch(watched, heading)],
    [
      /^Turn the face with the (.+) centre (a fifth|two fifths) of a turn (\w+), looking straight at that face\.$/,
      (colour, amount, way) => this.#turn(this.puzzle.faceWithCentre(colour), 1, amount === "a fifth" ? 0.2 : 0.4, way),
    ],
  ];

  #take(landmark) {
    this.puzzle.hold = this.#find(landmark);
  }

  /** The one hold in which some words about centres, or about a corner, are true. */
  #find(landmark) {
    const centres = landmark.match(/^the (.+) centre is in front, with the (.+) centre (.+)$/);
    const corner = landmark.match(/^the (.+) (?:corner|tip) is (.+) in front and (.+) (?:on|at) (.+)$/);
    assert(centres ?? corner, landmark);
    const holds = this.puzzle.holdsWhere((held) => {
      const [near, inFront, beside, where] = centres ? [undefined, ...centres.slice(1)] : corner.slice(1);
      const shows = (side, colour) =>
        held.face(side) && held.sticker(held.face(side), near && held.corner(near)).colour === colour;
      // A corner is named as it stands when the puzzle could be put down on a table.
      return (centres || held.isPointUp()) && shows("front", inFront) && shows(where, beside);
    });
    assert.equal(holds.length, 1, `holds in which ${landmark}`);
    return holds[0];
  }

  #bringRound(verb, side, keepsTop) {
    const puzzle = Object.assign(this.puzzle, { hold: this.firstHold });
    assert.equal(verb === "turn", Boolean(keepsTop));
    const upwards = keepsTop ? puzzle.corner("top") : puzzle.direction(side === "top" ? "back" : "front");
    puzzle.bringForward(puzzle.face(side), puzzle.face("top") && keepsTop ? puzzle.face("top") : upwards);
  }

  #turn(axis, depth, size, way) {
    assert([undefined, "clockwise", "anticlockwise"].includes(way), way);
    this.lastTurn = [axis, way === "anticlockwise" ? -size : size];
    this.puzzle.turn(axis, depth, this.lastTurn[1]);
  }

  /** A sentence's two ways of giving the direction must agree. */
  #watch(watched, heading) {
    const { puzzle } = this;
    assert(puzzle.carries(...this.lastTurn, puzzle.face(watched), puzzle.face(heading)), `${watched} goes ${heading}`);
  }
}
