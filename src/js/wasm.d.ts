/** The site's worker, in base64. `cargo xtask dist` writes it. */
declare const wasm: string;
export default wasm;
