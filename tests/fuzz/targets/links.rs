//! Our routes, and other sites' links.

#![no_main]

use codec::link::Route;
use solve::{Case, identify};
use twisty::PuzzleKind;

libfuzzer_sys::fuzz_target!(|text: &str| {
    identify(PuzzleKind::Cube3, text);
    if let Ok(route) = Route::parse(text) {
        let _ = Case::from_route(&route);
    }
});
