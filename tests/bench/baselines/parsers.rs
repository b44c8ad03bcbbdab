//! The product's own parsers, which the worker and the page do not offer one by one.

use codec::link::{self, Route, Screen};
use codec::saves::{backup, decode_text};
use solve::{Case, read_stickers};
use twisty::PuzzleKind;
use twisty::notation::{self, Dialect};
use wasm_bindgen::prelude::*;

/// Reads a text so many times, and says whether it was accepted.
#[wasm_bindgen]
pub fn parse(parser: &str, text: &str, times: u32) -> bool {
    let accepts = |text: &str| match parser {
        "moves" => notation::parse(PuzzleKind::Cube3, text, Dialect::Sign).is_ok(),
        "stickers" => read_stickers(PuzzleKind::Cube3, text).is_ok(),
        "links" => {
            Route::parse(text).is_ok_and(|route| solve::SolveState::from_route(&route).is_ok())
        }
        "sudoku" => sudoku::text::read(text).is_ok(),
        "magic" => magic::text::read(text).is_ok(),
        "imports" => decode_text(text.as_bytes()).is_ok_and(|text| backup::read(&text).is_ok()),
        _ => false,
    };
    (0..times).all(|_| accepts(std::hint::black_box(text)))
}

/// A packed link to a scramble.
#[wasm_bindgen]
pub fn packed_link(moves: String) -> String {
    link::pack(Screen::Solve, &Case::of_moves(PuzzleKind::Cube3, moves))
}

/// Derives the model of a cube, unless that has been done, and counts its stickers.
#[wasm_bindgen]
pub fn derive_cube(size: u8) -> usize {
    PuzzleKind::cube(size).map_or(0, |kind| twisty::Puzzle::get(kind).stickers.len())
}
