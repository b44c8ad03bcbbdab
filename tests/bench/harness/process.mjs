// Every contender runs in a fresh Node process, so that none inherits another's code or memory.
// The default export of a contender's module loads it and gives its methods.

import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parentPort, Worker } from "node:worker_threads";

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
export function startProcess(module, input, cpu) {
  const env = { ...process.env, BENCH_CLOCK: cpu ? "cpu" : "wall" };
  const child = fork(THIS_FILE, [module.href], { serialization: "advanced", env });
  return connect(
    module,
    input,
    child,
    (message) => child.send(message),
    () => void child.kill(),
  );
}

/**
 * The same in a thread, for contenders that share memory.
 * @param {URL} module
 * @param {unknown[]} input
 */
export function startThread(module, input) {
  const thread = new Worker(THIS_FILE, { argv: [module.href] });
  return connect(
    module,
    input,
    thread,
    (message) => thread.postMessage(message),
    () => void thread.terminate(),
  );
}

/**
 * @param {URL} module
 * @param {unknown[]} input
 * @param {import("node:events").EventEmitter} child
 * @param {(message: object) => void} send
 * @param {() => void} close
 * @returns {Promise<Process>}
 */
async function connect(module, input, child, send, close) {
  /** @type {Process["call"]} */
  const call = (method, ...input) =>
    new Promise((resolve, reject) => {
      const died = () => reject(new Error(`${module.pathname} ended during ${method}`));
      child.once("exit", died);
      child.once("message", (/** @type {{value: unknown}} */ { value }) => {
        child.off("exit", died);
        resolve(value);
      });
      send({ method, input });
    });
  return { loadMs: await call("load", ...input), call, close };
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
  (parentPort ?? process).on("message", async (/** @type {{method: string, input: unknown[]}} */ { method, input }) => {
    const message = { value: await methods[method](...input) };
    parentPort ? parentPort.postMessage(message) : process.send?.(message);
  });
  process.on("disconnect", () => process.exit());
}
