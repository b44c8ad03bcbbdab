// Runs calls in one worker, which starts at the first and is replaced if it fails.

import { startThread } from "./thread.js";

/**
 * @typedef {object} Pending
 * @property {(answer: any) => void} onAnswer
 * @property {(progress: import("./index.d.ts").Progress) => void} onProgress
 * @property {(error?: unknown) => void} end
 */

/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {Promise<import("./thread.js").Thread> | undefined} */
let thread;
let lastId = 0;

/** @param {import("./types.js").Fault} fault */
function errorOf({ code, message, place }) {
  const error = Object.assign(new Error(message), { name: "CubariumError", code });
  return place ? Object.assign(error, { place: { line: place.line, column: place.column } }) : error;
}

/** @param {any} message one of the worker's, as in `src/jobs/messages.rs` */
function receive({ Progress, Reply, Ended }) {
  const [id, content] = Progress ?? Reply ?? Ended ?? [];
  const call = pending.get(id);
  try {
    if (Progress) call?.onProgress(content);
    if (Reply) call?.onAnswer(JSON.parse(content.Api));
    if (Ended) call?.end(content && errorOf(content));
  } catch (thrownByCaller) {
    call?.end(thrownByCaller);
  }
}

/** @param {unknown} cause */
function fail(cause) {
  thread = undefined;
  const error = errorOf({ code: "worker/failed", message: `Cubarium's worker failed: ${cause}` });
  for (const call of pending.values()) call.end(error);
}

/**
 * Gives every answer that the call sends.
 * @param {string} name
 * @param {(ownOptions: object) => unknown} argumentsWith
 * @param {import("./index.d.ts").Answers<any>} [options]
 * @param {import("./index.d.ts").Pixels[]} [pictures]
 * @returns {Promise<any[]>}
 */
export async function callForAll(name, argumentsWith, options, pictures = []) {
  const { signal, onProgress = () => {}, onAnswer, ...own } = options ?? {};
  signal?.throwIfAborted();
  const [id, request] = [++lastId, JSON.stringify({ [name]: argumentsWith(own) })];
  // A size that is no size would stop the worker, and as 0 it is only refused.
  const images = pictures.map(({ width, height, data }) => ({
    width: width >>> 0,
    height: height >>> 0,
    data: new Uint8Array(data),
  }));
  thread ??= startThread(receive, fail);
  const started = thread;
  /** @type {any[]} */
  const answers = [];
  return new Promise((resolve, reject) => {
    /** @param {unknown} [error] */
    const end = (error) => {
      pending.delete(id);
      signal?.removeEventListener("abort", abort);
      started.then(
        (it) => {
          if (error) it.post({ Cancel: id });
          it.keepAlive(pending.size > 0);
        },
        () => {},
      );
      return error ? reject(error) : resolve(answers);
    };
    const abort = () => end(signal?.reason || new DOMException("Aborted", "AbortError"));
    signal?.addEventListener("abort", abort);
    /** @param {any} answer */
    const keep = (answer) => {
      answers.push(answer);
      onAnswer?.(answer);
    };
    pending.set(id, { onAnswer: keep, onProgress, end });
    started.then((it) => {
      it.keepAlive(true);
      it.post({ Start: [id, { Api: [request, images] }] });
    }, fail);
  });
}
