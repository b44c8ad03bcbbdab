// The worker's entry: loads its wasm, then tells the page which build it belongs to.

import load from "./worker.js";

// The page hears of errors but not of rejections, and either leaves the wasm unusable.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

load().then(() => postMessage({ Ready: "__BUILD__" }));
