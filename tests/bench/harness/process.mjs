// Every contender runs in a fresh Node process, so that none inherits another's code or memory.
// The default export of a contender's module loads it and gives its methods.

import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";

const THIS_FILE = fileURLToPath(import.meta.url);

/** Milliseconds on the clock that the run has chosen. CPU time includes the compiler's threads. */
export const now = process.env.BENCH_CLOCK === "cpu" ? cpuTime : () => performance.now();

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * @typedef {object} Process
 * @property {number} loadMs how long the module took to load its contender
 * @property {(method: string, ...input: unknown[]) => Promise<any>} call one call at a time
 * @property {() => void} close
 */

/**
 * @param {URL} module
 * @param {unknown[]} input for the module's default export
 * @param {boolean} cpu whether to measure CPU time
 * @returns {Promise<Process>}
 */
export async function startProcess(module, input, cpu) {
  const child = fork(THIS_FILE, [module.href], {
    serialization: "advanced",
    env: { ...process.env, BENCH_CLOCK: cpu ? "cpu" : "wall" },
  });
  /** @type {Process["call"]} */
  const call = (method, ...input) =>
    new Promise((resolve, reject) => {
      const died = () => reject(new Error(`${module.pathname} ended during ${method}`));
      child.once("exit", died);
      child.once("message", (/** @type {{value: unknown}} */ { value }) => {
        child.off("exit", died);
        resolve(value);
      });
      child.send({ method, input });
    });
  return { loadMs: await call("load", ...input), call, close: () => void child.kill() };
}

if (process.argv[1] === THIS_FILE) {
  // Not awaited here, as the contender imports this module in turn.
  const contender = import(process.argv[2]);
  /** @type {Record<string, (...input: unknown[]) => unknown>} */
  const methods = {
    async load(...input) {
      const { default: load } = await contender;
      const start = now();
      Object.assign(methods, await load(...input));
      return now() - start;
    },
  };
  process.on("message", async (/** @type {{method: string, input: unknown[]}} */ { method, input }) => {
    process.send?.({ value: await methods[method](...input) });
  });
  process.on("disconnect", () => process.exit());
}
