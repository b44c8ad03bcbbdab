//! What this device and browser can give to a proof.

use js_sys::{Reflect, Uint8Array};
use solvers::proof::{ProofOptions, TableSize};
use wasm_bindgen::prelude::*;

/// About what a worker needs besides the table.
pub(super) const WORKER_MEGABYTES: usize = 40;
/// What is assumed of a browser that does not tell its memory.
const USUAL_GIGABYTES: f64 = 4.0;
/// Below this length, a proof is over before a larger table would be built.
const LONG_PROOF: usize = 18;

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    /// None if the browser refuses.
    #[wasm_bindgen(js_name = sharedMemory)]
    pub(super) fn shared_memory(bytes: usize) -> Option<Uint8Array>;

    #[wasm_bindgen(js_name = canShareMemory)]
    pub(super) fn can_share() -> bool;

    #[wasm_bindgen(js_name = couldShareAfterReload)]
    pub(super) fn could_share_after_reload() -> bool;
}

pub(super) fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

/// The options for someone who has chosen none, to prove a solution of this length.
pub(super) fn usual_options(length: usize) -> ProofOptions {
    let told = Reflect::get(&gloo::utils::window().navigator(), &"deviceMemory".into());
    let gigabytes = told.ok().and_then(|told| told.as_f64()).unwrap_or(USUAL_GIGABYTES);
    // A page that takes much more than a twelfth of a phone's memory may be ended without warning.
    let megabytes = (gigabytes * 1000.0 / 12.0) as usize;
    let is_large = can_share() && length >= LONG_PROOF && gigabytes >= 8.0 && cores() >= 4;
    let table = if is_large { TableSize::Large } else { TableSize::Standard };
    let fits = |&workers: &usize| total_megabytes(table, workers) <= megabytes;
    ProofOptions { table, workers: (1..=cores()).take_while(fits).last().unwrap_or(1) }
}

pub(super) fn total_megabytes(table: TableSize, workers: usize) -> usize {
    table.megabytes() as usize * if can_share() { 1 } else { workers } + WORKER_MEGABYTES * workers
}
