//! The 4x4x4 and its supercube, by reduction to a 3x3x3.
//!
//! The chain of subgroups is that of Chen Shuang's three-phase solver, after Charles Tsai:
//!
//! | stage | reaches | quarter turns left | search |
//! |---|---|---|---|
//! | gather | two opposite colours of centre on one axis | faces, `Rw` | [`gathering`] |
//! | sort | all centres on their axes, wings split and even | `U D F B` | [`endings`], [`openings`] |
//! | pair | centres finished, wings paired, no parity | faces | [`beam`], [`endgame`] |
//! | finish | solved | | [`finishing`] |
//!
//! The two cubes differ only in which [`centres`] count as the same, and in the last stage. A cube
//! that is only lightly scrambled needs none of this: see [`exact`] and [`mending`].

mod beam;
mod bonds;
mod centres;
mod cube;
mod endgame;
mod endings;
mod exact;
mod finishing;
mod gathering;
mod guide;
mod likeness;
mod mending;
mod merit;
mod moves;
mod openings;
mod pairing;
mod solver;
mod tables;
#[cfg(test)]
mod tests;

use twisty::PuzzleKind;

pub use solver::Solver;
pub use tables::Tables;

/// Whether the four centres of a face may end in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Plain,
    Super,
}

impl Variant {
    /// The puzzle that the reduced cube turns like.
    pub fn reduced(self) -> PuzzleKind {
        match self {
            Self::Plain => PuzzleKind::Cube3,
            Self::Super => PuzzleKind::Tartan,
        }
    }

    fn stage_labels(self) -> [&'static str; 4] {
        let finish = match self {
            Self::Plain => "Solve it like a 3x3x3",
            Self::Super => "Solve it like a 3x3x3, turning the centres upright",
        };
        [
            "Gather the centres of two opposite faces",
            "Sort the other centres and fix the edge parity",
            "Finish the centres and pair the edges",
            finish,
        ]
    }
}
