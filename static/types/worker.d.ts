/** What wasm-bindgen writes for `src/worker`: loads the wasm and runs its `main`. */
export default function load(): Promise<unknown>;
