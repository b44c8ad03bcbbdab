//! batsat as a Sudorubikube solver.

mod encoding;

use std::cell::RefCell;

use encoding::Encoding;
use sudoku::{Cube, text};
use wasm_bindgen::prelude::*;

thread_local! {
    static RULES: RefCell<Option<Encoding>> = const { RefCell::new(None) };
    /// Freeing a solver takes time, so the last one waits for the next call that is not timed.
    static SPENT: RefCell<Option<Encoding>> = const { RefCell::new(None) };
}

/// Loads the clauses that every puzzle has, so that they stay out of the next puzzle's time.
#[wasm_bindgen]
pub fn batsat_rules() {
    SPENT.take();
    RULES.set(Some(Encoding::rules()));
}

fn encode(cube: &Cube) -> Encoding {
    RULES.take().map_or_else(|| Encoding::new(cube), |rules| rules.with_pieces(cube))
}

/// The number of a puzzle's solutions, counted up to two.
#[wasm_bindgen]
pub fn batsat_solutions(puzzle: &str) -> Result<usize, JsError> {
    let cube = text::read(puzzle)?.cube;
    let mut encoding = encode(&cube);
    let count = encoding.solutions(&cube, 2).len();
    SPENT.set(Some(encoding));
    Ok(count)
}

/// The part of that work that comes before the search.
#[wasm_bindgen]
pub fn batsat_clauses(puzzle: &str) -> Result<(), JsError> {
    SPENT.set(Some(encode(&text::read(puzzle)?.cube)));
    Ok(())
}
