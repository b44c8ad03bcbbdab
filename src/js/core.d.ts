// `cargo xtask dist` writes `core.js` from the site's worker.

/** The text of the wasm's JavaScript bindings, and of the module that caches tables. */
export const bindings: string;
export const tables: string;
/** In base64. */
export const wasm: string;
