// What a suite works with: the product, its peers, a page in Chromium, and the report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM } from "../../support/browsers.mjs";
import { judge, words } from "../../support/judge.mjs";
import { DIST, serve } from "../../support/server.mjs";
import { asToday, batch, forAnyBuild, messageOf, solutionIn } from "./messages.mjs";
import { startProcess, startThread } from "./process.mjs";
import { Report } from "./report.mjs";
import { median, timeOf } from "./statistics.mjs";

export { scrambles } from "../../support/scrambles.mjs";
export * from "./statistics.mjs";
export { judge, words };

/**
 * @typedef {object} Answer
 * @property {string} moves
 * @property {number} length in the outer block turn metric
 * @property {number} ms
 * @property {boolean} [optimal]
 * @property {unknown[]} [turns] as the worker sent them
 *
 * @typedef {object} Solving
 * @property {"htm" | "qtm"} [metric]
 * @property {number} [timeMs] how long to go on shortening each answer
 * @property {boolean} [thorough] whether to use the larger tables
 * @property {string[]} [stickers] the same positions as sticker strings, to be sent instead
 *
 * @typedef {{quick: boolean, tune: boolean, cpu: boolean, only: string, baseline?: string}} Options
 */

/** How many cold starts decide which peer is the quickest. */
const TRIALS = 3;

/**
 * A list in so many parts, for contenders to take turns at, so that a slow spell falls on them all.
 * @template T
 * @param {T[]} items
 * @param {number} count
 */
export function batches(items, count) {
  const edge = (part) => Math.round((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(edge(part), edge(part + 1)));
}

export class Bench {
  report = new Report();
  /** @type {(() => unknown)[]} */
  #cleanUps = [];
  /** @type {Map<string, string>} */
  #bindings = new Map();
  #options;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.quick = options.quick;
    this.cpu = options.cpu;
    this.baseline = options.baseline;
  }

  /**
   * A sample size: `full`, or `quick` under --quick.
   * @param {number} full
   * @param {number} quick
   */
  size(full, quick) {
    return this.quick ? quick : full;
  }

  /**
   * Whether --only lets a part of the suite run.
   * @param {string} part
   */
  wants(part) {
    return part.includes(this.#options.only);
  }

  /** @param {import("./report.mjs").Row} row */
  row(row) {
    this.report.add(row);
  }

  /** An empty folder, such as for the tables that workers share. It is removed after the suite. */
  folder() {
    const folder = mkdtempSync(join(tmpdir(), "cubarium-"));
    this.#cleanUps.push(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  /**
   * Starts the product's worker in a fresh process.
   * @param {object} [options]
   * @param {string} [options.storage] a folder for cached tables; by default none are kept
   * @param {string} [options.site] the folder of another build's site
   * @param {Uint8Array} [options.memory] to share with other workers, which are then threads
   */
  async worker({ storage, site, memory } = {}) {
    const input = [this.#bindingsOf("worker", site), storage, memory];
    const { loadMs, call, close } = memory
      ? await startThread(new URL("worker.mjs", import.meta.url), input)
      : await this.#start("worker.mjs", ...input);
    if (memory) this.#cleanUps.push(close);
    const worker = {
      loadMs,
      close,
      /** Its memory after its last job. */
      megabytes: 0,
      /** Starts another of the same build. */
      another: () => this.worker({ site }),

      /**
       * Runs a `jobs::Request`, written as serde writes it. A failure is thrown.
       * @param {object} request
       * @param {import("./worker.mjs").Limits} [limits]
       * @returns {Promise<import("./worker.mjs").Outcome>}
       */
      async ask(request, limits = {}) {
        const outcome = await call("ask", forAnyBuild(request), limits);
        if (outcome.failure) throw new Error(messageOf(outcome.failure));
        for (const each of outcome.replies) each.reply = asToday(each.reply);
        worker.megabytes = outcome.megabytes;
        return outcome;
      },

      /**
       * Solves and judges scrambles. Times include reading, replaying and any tables still to build.
       * @param {string} puzzle
       * @param {string[]} scrambles
       * @param {Solving} [solving]
       */
      async solve(puzzle, scrambles, solving = {}) {
        const { replies } = await worker.ask(batch(puzzle, scrambles, solving));
        const answers = replies.map(({ reply, ms }, at) => ({
          ...solutionIn(reply),
          ms: ms - (replies[at - 1]?.ms ?? 0),
        }));
        return judged(puzzle, scrambles, answers);
      },
    };
    return worker;
  }

  /**
   * Starts a peer of peers.mjs in a fresh process.
   * @param {"min2phase" | "cubejs" | "cstimer" | "cubing" | "twips"} name
   * @param {string} puzzle
   * @param {object} [options]
   */
  async peer(name, puzzle, options = {}) {
    const { loadMs, call, close } = await this.#start("peers.mjs", name, puzzle, options);
    return {
      loadMs,
      close,
      /** @param {string[]} scrambles */
      solve: async (scrambles) => judged(puzzle, scrambles, await call("solve", scrambles)),
      /**
       * For a goal short of solved, which the caller judges.
       * @param {string[]} scrambles
       */
      find: async (scrambles) => withLengths(await call("solve", scrambles)),
      /**
       * csTimer's way: `moves` is a scramble for a position of its own, as long as its solution.
       * @param {number} count
       */
      draw: async (count) => withLengths(await call("solve", Array(count).fill(""))),
    };
  }

  /** Starts the `baselines` crate in a fresh process. */
  async baselines() {
    const { call, close } = await this.#start("baselines.mjs", this.#bindingsOf("baselines"));
    /** @type {(name: string, ...input: unknown[]) => Promise<{value: any, ms: number, megabytes: number}>} */
    const run = (name, ...input) => call("run", name, ...input);
    return { run, close };
  }

  /**
   * A row's figures for the median time from loading the code in a fresh process to a first answer:
   * ours, and that of whichever peer a trial finds quickest.
   * @param {string} puzzle
   * @param {string[]} scrambles one for each start
   * @param {Record<string, any[]>} peers for each name, what `peer` takes
   */
  async coldStarts(puzzle, scrambles, peers) {
    const cold = async (contender, answer) => {
      const [first] = await answer(contender);
      contender.close();
      return { ms: contender.loadMs + first.ms };
    };
    const peerAt = async (name, run) => {
      const [kind, ownPuzzle, options] = peers[name];
      const peer = await this.peer(kind, ownPuzzle, { seed: run, ...options });
      return cold(peer, () => (kind === "cstimer" ? peer.draw(1) : peer.solve([scrambles[run]])));
    };

    let quickest = { name: Object.keys(peers)[0], ms: Number.POSITIVE_INFINITY };
    for (const name of Object.keys(peers).length > 1 ? Object.keys(peers) : []) {
      const trials = [];
      for (let run = 0; run < TRIALS; run++) trials.push(await peerAt(name, run));
      const ms = timeOf(trials, median).value;
      if (ms < quickest.ms) quickest = { name, ms };
    }
    const [ours, theirs] = [[], []];
    for (const [run, scramble] of scrambles.entries()) {
      theirs.push(await peerAt(quickest.name, run));
      ours.push(await cold(await this.worker(), (worker) => worker.solve(puzzle, [scramble])));
    }
    return { ours: timeOf(ours, median), unit: "ms", peer: { name: quickest.name, value: timeOf(theirs, median) } };
  }

  /**
   * Opens Chromium on the site in dist/, so that `page.goto("#/solve")` works.
   * @param {import("@playwright/test").BrowserContextOptions} [options]
   */
  async page(options = {}) {
    const { chromium } = await import("@playwright/test");
    const [site, browser] = await Promise.all([serve(), chromium.launch(CHROMIUM)]);
    this.#cleanUps.push(site.stop, () => browser.close());
    return browser.newPage({ baseURL: site.url, serviceWorkers: "block", ...options });
  }

  async close() {
    for (const cleanUp of this.#cleanUps.reverse()) await cleanUp();
  }

  /**
   * @param {string} module
   * @param {unknown[]} input
   */
  async #start(module, ...input) {
    const process = await startProcess(new URL(module, import.meta.url), input, this.#options.cpu);
    this.#cleanUps.push(process.close);
    return process;
  }

  /**
   * A copy of a crate's wasm and bindings that Node can import: the shipped worker, unless tuning.
   * @param {"worker" | "baselines"} crate
   * @param {string} [site] another build's, to take the worker from
   */
  #bindingsOf(crate, site) {
    const known = this.#bindings.get(site ?? crate);
    if (known) return known;
    const { tune } = this.#options;
    const isShipped = site !== undefined || (crate === "worker" && !tune);
    const source = isShipped ? codeOf(site ?? DIST) : compile(crate, tune ? "tune" : "release");
    const copy = this.folder();
    for (const file of [`${crate}.js`, `${crate}_bg.wasm`]) copyFileSync(join(source, file), join(copy, file));
    copyFileSync(new URL("tables.mjs", import.meta.url), join(copy, "tables.js"));
    copyFileSync(new URL("../../../static/scripts/gather.js", import.meta.url), join(copy, "gather.js"));
    writeFileSync(join(copy, "package.json"), '{"type": "module"}');
    this.#bindings.set(site ?? crate, copy);
    return copy;
  }
}

/** @param {string} site */
function codeOf(site) {
  return join(site, readdirSync(site).find((name) => name.startsWith("build-")) ?? "");
}

/**
 * @param {string} crate
 * @param {string} profile
 */
function compile(crate, profile) {
  const xtask = process.env.CUBARIUM_XTASK;
  assert(xtask, "run the benchmarks with `cargo xtask bench`");
  return execFileSync(xtask, ["bind", crate, profile], { stdio: ["ignore", "pipe", "inherit"] })
    .toString()
    .trim();
}

/**
 * @param {{moves: string, ms: number}[]} answers
 * @returns {Answer[]}
 */
function withLengths(answers) {
  return answers.map((answer) => ({ ...answer, length: words(answer.moves).length }));
}

/** @type {Record<string, Awaited<ReturnType<typeof judge>>>} */
const judges = {};

/**
 * @param {string} puzzle
 * @param {string[]} scrambles
 * @param {{moves: string, ms: number}[]} answers
 */
async function judged(puzzle, scrambles, answers) {
  judges[puzzle] ??= await judge(puzzle);
  const solves = judges[puzzle];
  assert.equal(answers.length, scrambles.length);
  answers.forEach(({ moves }, index) => {
    assert(solves(scrambles[index], moves), `"${moves}" does not solve the ${puzzle} after "${scrambles[index]}"`);
  });
  return withLengths(answers);
}
