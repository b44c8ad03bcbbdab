//! The puzzle that someone brings to be solved.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Work, excerpt};
use errors::Report;

/// As it was typed, mistakes included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleText(pub String);

impl Work for PuzzleText {
    const KIND: &'static str = "sudoku-solve";

    fn title(&self) -> String {
        format!("A Sudorubikube to solve: {}", excerpt(&self.0))
    }

    fn address(&self) -> String {
        Screen::Sudoku.route("solve", &[])
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        Ok(route.value("puzzle").map(Self))
    }
}

impl Pack for PuzzleText {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.text(&self.0);
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        bits.text().map(Self)
    }
}
