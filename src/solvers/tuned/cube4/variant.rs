//! The plain cube and the supercube.

use twisty::PuzzleKind;

/// Whether the four centres of a face may end in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Plain,
    Super,
}

impl Variant {
    /// The puzzle that the reduced cube turns like.
    pub(super) fn reduced(self) -> PuzzleKind {
        match self {
            Self::Plain => PuzzleKind::Cube3,
            Self::Super => PuzzleKind::Tartan,
        }
    }

    pub(super) fn stage_labels(self) -> [&'static str; 4] {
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
