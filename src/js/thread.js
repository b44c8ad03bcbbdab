// Starts the site's own worker, in a browser or in Node.
//
// Its script and its wasm travel as text, in modules. Bundlers move modules about, and would leave behind
// a file that was named only by its address.

import bindings from "./bindings.js";

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(isBusy: boolean) => void} keepAlive an idle worker must not keep Node from exiting
 */

/** In a variable, so that bundlers do not look for it. */
const NODE_THREADS = "node:worker_threads";

/** The worker expects a browser's way of passing messages. */
const NODE_PRELUDE = `
  const { parentPort } = require("${NODE_THREADS}");
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
  globalThis.postMessage = parentPort.postMessage.bind(parentPort);
  const decode = (text) => Buffer.from(text, "base64");`;

const BROWSER_PRELUDE = `
  addEventListener("unhandledrejection", (event) => reportError(event.reason));
  function decode(text) {
    const binary = atob(text), bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  }`;

const ENTRY = `
  const start = ({ data }) => load({ module_or_path: decode(data) }).then(() => postMessage({ Ready: true }));
  addEventListener("message", start, { once: true });`;

/**
 * @param {(message: any) => void} receive
 * @param {(cause: unknown) => void} fail
 * @returns {Promise<Thread>}
 */
export async function startThread(receive, fail) {
  const isNode = "process" in globalThis && typeof Worker === "undefined";
  const script = `"use strict";${isNode ? NODE_PRELUDE : BROWSER_PRELUDE}\n${bindings}\n${ENTRY}`;
  const worker = isNode
    ? new (await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_THREADS)).Worker(script, {
        eval: true,
        execArgv: [],
      })
    : new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  return new Promise((resolve) => {
    /** @type {Thread} */
    const thread = {
      post: (message) => worker.postMessage(message),
      keepAlive: (isBusy) => (isBusy ? worker.ref?.() : worker.unref?.()),
    };
    /** @param {any} message */
    const onMessage = (message) => (message.Ready ? resolve(thread) : receive(message));
    /** @param {{message?: string}} error */
    const onError = (error) => {
      worker.terminate();
      fail(error.message ?? "it could not start");
    };
    if (isNode) worker.on("message", onMessage).on("error", onError);
    else
      Object.assign(worker, {
        onmessage: (/** @type {MessageEvent} */ event) => onMessage(event.data),
        onerror: onError,
      });
    // The worker starts while this loads.
    import("./wasm.js").then((wasm) => worker.postMessage(wasm.default), onError);
  });
}
