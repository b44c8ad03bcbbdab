//! batsat as a Sudorubikube solver.

mod encoding;

use encoding::Encoding;
use sudoku::text;
use wasm_bindgen::prelude::*;

/// The number of a puzzle's solutions, counted up to two.
#[wasm_bindgen]
pub fn batsat_solutions(puzzle: &str) -> Result<usize, JsError> {
    let cube = text::read(puzzle)?.cube;
    Ok(Encoding::new(&cube).solutions(&cube, 2).len())
}

/// The part of that work that comes before the search.
#[wasm_bindgen]
pub fn batsat_clauses(puzzle: &str) -> Result<(), JsError> {
    std::hint::black_box(Encoding::new(&text::read(puzzle)?.cube));
    Ok(())
}
