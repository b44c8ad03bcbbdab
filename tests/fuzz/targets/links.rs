//! Our routes, and other sites' links.

#![no_main]

use codec::link::Route;
use solve::{Case, Pasted};
use twisty::PuzzleKind;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Pasted::read(PuzzleKind::Cube3, text, twisty::notation::Dialect::Sign);
    if let Ok(route) = Route::parse(text) {
        let _ = solve::SolveState::from_route(&route);
    }
});
