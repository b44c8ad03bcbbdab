// Our worker against another build's. A suite lists its jobs for this in `export const duels`.
//
// Much of the noise belongs to a process: what its compiler did, and where its memory fell. So
// each round has fresh processes and fresh positions, and counts as one observation.

import { Bench } from "./bench.mjs";
import { markdown, round, span } from "./report.mjs";
import { mean, meanInterval, meanRatio, sum } from "./statistics.mjs";

/** A time may be this many times the other build's. */
const TOLERANCE = 1.05;
const FIRST_ROUNDS = 3;
/** A job that seems worse gets this many, if there is time. */
const CONFIRMING_ROUNDS = 6;

/**
 * @typedef {Awaited<ReturnType<Bench["worker"]>>} Worker
 * @typedef {{ms: number, length?: number}} Run
 * @typedef {[ours: Run[], theirs: Run[]]} Runs
 * @typedef {(duel: Duel) => Promise<void>} Play
 * @typedef {{name: string, play: Play, rounds: Map<string, Runs>[], seconds: number}} Part
 */

/** One round of one part of a suite: a worker of each build, which take turns. */
export class Duel {
  /** @type {Map<string, Runs>} */
  jobs = new Map();
  /** @type {Worker[]} */
  #workers = [];
  #bench;
  #sides;
  #turns;

  /**
   * @param {Bench} bench
   * @param {string} site the other build's
   * @param {number} round
   */
  constructor(bench, site, round) {
    this.#bench = bench;
    this.#sides = [undefined, site].map((site) => ({ site, storage: bench.folder() }));
    this.#turns = round;
    /** The round's number, for seeding its positions. */
    this.seed = round;
  }

  /** Starts fresh workers. With `cached`, they save tables, and load those saved in this round. */
  async start({ cached = false } = {}) {
    for (const worker of this.#workers) worker.close();
    for (const side of this.#order()) {
      const { site, storage } = this.#sides[side];
      this.#workers[side] = await this.#bench.worker({ site, storage: cached ? storage : undefined });
    }
  }

  /**
   * Runs something on both workers untimed, and gives our result.
   * @template T
   * @param {(worker: Worker) => Promise<T>} run
   */
  async prepare(run) {
    return (await Promise.all(this.#workers.map(run)))[0];
  }

  /**
   * Times a job on each input.
   * @template T
   * @param {string} job
   * @param {(worker: Worker, input: T) => Promise<Run | Run[]>} run
   * @param {T[]} inputs
   */
  async time(job, run, inputs = [undefined]) {
    const runs = this.jobs.get(job) ?? [[], []];
    this.jobs.set(job, runs);
    for (const input of inputs) {
      for (const side of this.#order()) runs[side].push(...[await run(this.#workers[side], input)].flat());
      this.#turns++;
    }
  }

  /**
   * Times fresh workers from loading their code to a first answer.
   * @param {string} puzzle
   * @param {string} scramble
   * @param {{job?: string, stickers?: string[]}} [options]
   */
  async coldStart(puzzle, scramble, { job = `${puzzle}: cold start`, stickers } = {}) {
    await this.start();
    await this.time(job, async (worker) => {
      const [first] = await worker.solve(puzzle, [scramble], { stickers });
      return { ...first, ms: worker.loadMs + first.ms };
    });
  }

  #order() {
    return this.#turns % 2 ? [1, 0] : [0, 1];
  }
}

/**
 * Plays every part, and then spends what time is left on those that are still in doubt.
 * @param {[name: string, play: Play][]} duels
 * @param {import("./bench.mjs").Options & {against: string, seconds: number}} options
 */
export async function compare(duels, options) {
  const end = performance.now() + 1000 * options.seconds;
  /** @type {Set<Part>} */
  const parts = new Set(duels.map(([name, play]) => ({ name, play, rounds: [], seconds: 0 })));
  const playRound = async (/** @type {Part} */ part) => {
    const [bench, start] = [new Bench(options), performance.now()];
    const duel = new Duel(bench, options.against, part.rounds.length);
    try {
      await part.play(duel);
      part.rounds.push(duel.jobs);
      part.seconds = (performance.now() - start) / 1000;
      console.error(`    ${part.name}: round ${part.rounds.length} took ${part.seconds.toFixed(1)} s`);
    } catch (error) {
      console.error(`${part.name} failed, and is left out:`, error);
      process.exitCode = 1;
      parts.delete(part);
    }
    await bench.close();
  };

  for (let round = 0; round < (options.quick ? 2 : FIRST_ROUNDS); round++) {
    for (const part of parts) await playRound(part);
  }
  // Rounds in inverse proportion to the root of their cost give the least variance for the time.
  const spent = ({ rounds, seconds }) => rounds.length * Math.sqrt(seconds);
  while (!options.quick) {
    const fits = ({ seconds }) => performance.now() + 1000 * seconds < end;
    const [next] = [...parts].filter((part) => fits(part) && isInDoubt(part)).sort((a, b) => spent(a) - spent(b));
    if (!next) break;
    await playRound(next);
  }
  const headings = ["part", "job", "rounds", "ours, ms", "theirs, ms", "ours over theirs", "mean lengths", "result"];
  return markdown(headings, [...parts].flatMap(lines));
}

/** @param {Part} part */
function results({ rounds }) {
  return [...rounds[0].keys()].map((job) => {
    const played = rounds.map((jobs) => /** @type {Runs} */ (jobs.get(job)));
    const total = (runs) => sum(runs.map(({ ms }) => ms));
    const time = meanRatio(played.map(([ours, theirs]) => total(ours) / total(theirs)));
    const [ours, theirs] = [0, 1].map((side) => played.flatMap((runs) => runs[side]));
    const hasLengths = ours[0].length !== undefined;
    const extra = hasLengths ? meanInterval(ours.map(({ length }, at) => length - theirs[at].length)) : undefined;
    return { job, time, extra, ours, theirs };
  });
}

/** @param {Part} part */
function isInDoubt(part) {
  const isConfirmed = part.rounds.length >= CONFIRMING_ROUNDS;
  return results(part).some(
    ({ time, extra }) =>
      (time.high > TOLERANCE && !(isConfirmed && time.low > TOLERANCE)) ||
      (extra && extra.value > 0 && !(isConfirmed && extra.low > 0)),
  );
}

/** @param {Part} part */
function lines(part) {
  return results(part).map(({ job, time, extra, ours, theirs }) => {
    const means = (figure) => [ours, theirs].map((runs) => round(mean(runs.map((run) => run[figure]))));
    const marks = [mark("slower", time, TOLERANCE), extra && mark("longer", extra, 0)].filter(Boolean);
    const result = marks.join(", ") || (time.high > TOLERANCE ? "unsure" : "ok");
    const lengths = extra ? `${means("length").join(" against ")}, ±${(extra.high - extra.value).toFixed(2)}` : "";
    return [part.name, job, String(part.rounds.length), ...means("ms"), span(time), lengths, result];
  });
}

/**
 * In capitals if the whole interval is past the limit, and as a question if only its middle is.
 * @param {string} word
 * @param {import("./statistics.mjs").Interval} interval
 * @param {number} limit
 */
function mark(word, { value, low }, limit) {
  if (low > limit) return word.toUpperCase();
  return value > limit ? `${word}?` : "";
}
