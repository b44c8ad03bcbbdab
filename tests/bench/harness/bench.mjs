// What a suite works with: the product, its peers, a page in Chromium, and the report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM } from "../../support/browsers.mjs";
import { judge, words } from "../../support/judge.mjs";
import { DIST, serve } from "../../support/server.mjs";
import { startProcess } from "./process.mjs";
import { median, Report } from "./report.mjs";

export { scrambles } from "../../support/scrambles.mjs";
export { mean, median, quantile } from "./report.mjs";
export { judge, words };

/**
 * @typedef {object} Answer
 * @property {string} moves
 * @property {number} length in the outer block turn metric
 * @property {number} ms
 * @property {boolean} [optimal]
 *
 * @typedef {object} Solving
 * @property {"htm" | "qtm"} [metric]
 * @property {number} [timeMs] how long to go on shortening each answer
 * @property {boolean} [thorough] whether to use the larger tables
 * @property {string[]} [stickers] the same positions as sticker strings, to be sent instead
 */

export class Bench {
  report = new Report();
  /** @type {(() => unknown)[]} */
  #cleanUps = [];
  /** @type {Map<string, string>} */
  #bindings = new Map();
  #options;

  /** @param {{quick: boolean, tune: boolean, cpu: boolean, only: string}} options */
  constructor(options) {
    this.#options = options;
    this.quick = options.quick;
    this.cpu = options.cpu;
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
   * @param {{storage?: string}} [options] a folder for cached tables; by default none are kept
   */
  async worker({ storage } = {}) {
    const { loadMs, call, close } = await this.#start("worker.mjs", this.#bindingsOf("worker"), storage);
    const worker = {
      loadMs,
      close,
      /** Its memory after its last job. */
      megabytes: 0,

      /**
       * Runs a `protocol::Request`, written as serde writes it. A failure is thrown.
       * @param {object} request
       * @param {import("./worker.mjs").Limits} [limits]
       * @returns {Promise<import("./worker.mjs").Outcome>}
       */
      async ask(request, limits = {}) {
        const outcome = await call("ask", request, limits);
        if (outcome.failure) throw new Error(outcome.failure);
        worker.megabytes = outcome.megabytes;
        return outcome;
      },

      /**
       * Solves and judges scrambles. Times include reading, replaying and any tables still to build.
       * @param {string} puzzle
       * @param {string[]} scrambles
       * @param {Solving} [solving]
       */
      async solve(puzzle, scrambles, { metric = "htm", timeMs, thorough = false, stickers } = {}) {
        const input = stickers
          ? { lines: stickers, reading: "Stickers" }
          : { lines: scrambles, reading: { Moves: "sign" } };
        const effort = { metric, time_ms: timeMs, thorough };
        const { replies } = await worker.ask({ Solve: { Batch: { puzzle, ...input, effort } } });
        const answers = replies.map(({ reply, ms }, index) => {
          const { Ok: solution, Err: refusal } = reply.Solve.Line.outcome;
          assert(solution, refusal);
          return { moves: solution.moves, optimal: solution.optimal, ms: ms - (replies[index - 1]?.ms ?? 0) };
        });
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
   * The median time from loading a contender in a fresh process to its first answer.
   * @template {{loadMs: number, close(): void}} Contender
   * @param {() => Promise<Contender>} start
   * @param {(contender: Contender, run: number) => Promise<{ms: number}[]>} answer
   */
  async cold(start, answer, runs = this.size(7, 1)) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const contender = await start();
      const [first] = await answer(contender, run);
      times.push(contender.loadMs + first.ms);
      contender.close();
    }
    return median(times);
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
   */
  #bindingsOf(crate) {
    const known = this.#bindings.get(crate);
    if (known) return known;
    const { tune } = this.#options;
    const source = crate === "worker" && !tune ? shippedCode() : compile(crate, tune ? "tune" : "release");
    const copy = this.folder();
    for (const file of [`${crate}.js`, `${crate}_bg.wasm`]) copyFileSync(join(source, file), join(copy, file));
    copyFileSync(new URL("tables.mjs", import.meta.url), join(copy, "tables.js"));
    writeFileSync(join(copy, "package.json"), '{"type": "module"}');
    this.#bindings.set(crate, copy);
    return copy;
  }
}

function shippedCode() {
  return join(DIST, readdirSync(DIST).find((name) => name.startsWith("build-")) ?? "");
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

/**
 * @param {string} puzzle
 * @param {string[]} scrambles
 * @param {{moves: string, ms: number}[]} answers
 */
async function judged(puzzle, scrambles, answers) {
  const solves = await judge(puzzle);
  assert.equal(answers.length, scrambles.length);
  answers.forEach(({ moves }, index) => {
    assert(solves(scrambles[index], moves), `"${moves}" does not solve the ${puzzle} after "${scrambles[index]}"`);
  });
  return withLengths(answers);
}
