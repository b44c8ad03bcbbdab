// Starts the site's own worker, in a browser or in Node.
//
// Its code and wasm travel as text in `core.js`. Bundlers move modules about, and would leave behind
// a file that was named only by its address.

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(isBusy: boolean) => void} keepAlive an idle worker must not keep Node from exiting
 */

/** In a variable, so that bundlers do not look for it. */
const NODE_THREADS = "node:worker_threads";

/** The worker expects a browser's way of passing messages. */
const NODE_PRELUDE = `
  import { parentPort } from "${NODE_THREADS}";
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

/** @param {string} bindings the address of the wasm's bindings */
const entry = (bindings) => `
  import load from "${bindings}";
  const start = ({ data }) => load({ module_or_path: decode(data) }).then(() => postMessage({ Ready: true }));
  addEventListener("message", start, { once: true });`;

/**
 * @param {(message: any) => void} receive
 * @param {(cause: unknown) => void} fail
 * @returns {Promise<Thread>}
 */
export async function startThread(receive, fail) {
  const { bindings, tables, wasm } = await import("./core.js");
  const isNode = "process" in globalThis && typeof Worker === "undefined";
  /** @param {string} code */
  const address = (code) =>
    isNode
      ? `data:text/javascript,${encodeURIComponent(code).replaceAll("'", "%27")}`
      : URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const script = address(
    (isNode ? NODE_PRELUDE : BROWSER_PRELUDE) + entry(address(bindings.replace("./tables.js", address(tables)))),
  );
  const worker = isNode
    ? new (await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_THREADS)).Worker(new URL(script), {
        execArgv: [],
      })
    : new Worker(script, { type: "module" });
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
    worker.postMessage(wasm);
  });
}
