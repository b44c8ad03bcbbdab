/** What wasm-bindgen writes for `src/app`: loads the wasm and runs its `main`. */
export default function load(): Promise<unknown>;
