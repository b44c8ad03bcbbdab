//! What this device and browser can give to a proof.

use js_sys::{Reflect, Uint8Array};
use solvers::proof::{ProofOptions, TableSize};
use wasm_bindgen::prelude::*;

/// About what a worker needs besides the table.
const WORKER_MEGABYTES: usize = 40;
const SHORTENING_MEGABYTES: usize = 40;
/// What is assumed of a browser that does not tell its memory.
const USUAL_GIGABYTES: f64 = 4.0;
/// With a shorter solution or fewer workers, a proof is over before the largest table would be built.
const LONG_PROOF: usize = 19;
const MANY_WORKERS: usize = 8;

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    /// None if the browser refuses.
    #[wasm_bindgen(js_name = sharedMemory)]
    pub(super) fn shared_memory(name: &str, bytes: usize) -> Option<Uint8Array>;

    #[wasm_bindgen(js_name = askForCollection)]
    pub(super) fn ask_for_collection();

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
    // A phone ends a large page without warning, so a page that can be touched takes less.
    let is_touched = gloo::utils::window().navigator().max_touch_points() > 0;
    let megabytes = (gigabytes * 1000.0 / if is_touched { 12.0 } else { 6.0 }) as usize;
    let has_room = total_megabytes(TableSize::Huge, MANY_WORKERS) <= megabytes;
    let is_worth_it = can_share() && has_room && length >= LONG_PROOF && cores() >= MANY_WORKERS;
    let table = if is_worth_it { TableSize::Huge } else { TableSize::Standard };
    let fits = |&workers: &usize| total_megabytes(table, workers) <= megabytes;
    ProofOptions { table, workers: (1..=cores()).take_while(fits).last().unwrap_or(1) }
}

/// The peak, as `cargo xtask bench optimal` finds it. Storing and loading a table add a seventh.
pub(super) fn total_megabytes(table: TableSize, workers: usize) -> usize {
    let tables = table.megabytes() as usize * if can_share() { 1 } else { workers };
    (tables + tables / 7 + WORKER_MEGABYTES * workers + SHORTENING_MEGABYTES).next_multiple_of(10)
}
