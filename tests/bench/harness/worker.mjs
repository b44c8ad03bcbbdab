// The product's worker, given just enough of a worker's globals to run in Node.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { now } from "./process.mjs";

/**
 * @typedef {object} Outcome
 * @property {{reply: any, ms: number}[]} replies each with its time since the job began
 * @property {number} ms the whole job
 * @property {number} megabytes the worker's memory afterwards
 * @property {any} [failure]
 * @property {boolean} cancelled
 *
 * @typedef {{replies?: number, ms?: number}} Limits when to cancel a job; `ms` is wall time
 */

/** Node's own channel delivers up to 1,000 messages before any timer, so no job could be cancelled. */
class FairChannel {
  port1 = Object.assign(new EventTarget(), { start() {} });
  port2 = { postMessage: () => setImmediate(() => this.port1.dispatchEvent(new Event("message"))) };
}

/**
 * @param {string} folder has the bindings, and `tables.js`
 * @param {string} [storage] the folder for cached tables, if there is to be one
 * @param {Uint8Array} [memory] to share with other workers
 */
export default async function load(folder, storage, memory) {
  const scope = new EventTarget();
  /** @type {(message: any) => void} */
  let hear = () => {};
  Object.assign(globalThis, {
    addEventListener: scope.addEventListener.bind(scope),
    postMessage: (/** @type {unknown} */ message) => hear(message),
    MessageChannel: FairChannel,
    tableFolder: storage,
  });
  const bindings = await import(pathToFileURL(`${folder}/worker.js`).href);
  bindings.initSync({ module: readFileSync(`${folder}/worker_bg.wasm`) });

  /** @param {unknown} data */
  const post = (data) => scope.dispatchEvent(Object.assign(new Event("message"), { data }));
  if (memory) post(memory);
  let job = 0;

  return {
    /**
     * @param {object} request
     * @param {Limits} limits
     * @returns {Promise<Outcome>}
     */
    ask: (request, limits) =>
      new Promise((resolve) => {
        /** @type {Outcome} */
        const outcome = { replies: [], ms: 0, megabytes: 0, cancelled: false };
        const cancel = () => {
          outcome.cancelled = true;
          post({ Cancel: job });
        };
        const timer = limits.ms === undefined ? undefined : setTimeout(cancel, limits.ms);
        hear = ({ Reply, Alive, Ended }) => {
          if (Reply && !outcome.cancelled) {
            outcome.replies.push({ reply: Reply[1], ms: now() - start });
            if (outcome.replies.length === limits.replies) cancel();
          }
          if (Alive) outcome.megabytes = Alive / 1e6;
          if (Ended) {
            clearTimeout(timer);
            resolve({ ...outcome, ms: now() - start, failure: Ended[1] });
          }
        };
        const start = now();
        post({ Start: [++job, request] });
      }),
  };
}
