//! One file for each family of puzzles.

mod cube;
mod megaminx;
mod pyraminx;
mod skewb;

use crate::definition::Definition;
use crate::kind::PuzzleKind;

pub(crate) fn define(kind: PuzzleKind) -> Definition {
    match kind {
        PuzzleKind::Cube2 => cube::two(),
        PuzzleKind::Cube3 => cube::three(),
        PuzzleKind::Cube4 => cube::four(),
        PuzzleKind::BigCube(size) => cube::any(size.0),
        PuzzleKind::Tartan => cube::tartan(),
        PuzzleKind::Cube4Super => cube::four_super(),
        PuzzleKind::Pyraminx => pyraminx::definition(),
        PuzzleKind::Skewb => skewb::definition(),
        PuzzleKind::Megaminx => megaminx::definition(),
    }
}
