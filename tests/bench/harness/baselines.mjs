// The `baselines` crate: peers that are written in Rust, compiled to wasm as the product is.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { now } from "./process.mjs";

/** @param {string} folder */
export default async function load(folder) {
  const bindings = await import(pathToFileURL(`${folder}/baselines.js`).href);
  const { memory } = bindings.initSync({ module: readFileSync(`${folder}/baselines_bg.wasm`) });
  return {
    /**
     * @param {string} name
     * @param {unknown[]} input
     */
    run(name, ...input) {
      const start = now();
      const value = bindings[name](...input);
      return { value, ms: now() - start, megabytes: memory.buffer.byteLength / 1e6 };
    },
  };
}
