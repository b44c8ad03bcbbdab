//! Masks, and the search for steps and algorithms.

use crate::Report;
use crate::english::{counted, grouped};

crate::causes! {
    /// Why a text is no mask.
    #[derive(Eq)]
    pub enum MaskError in "mask" {
        #[error("The mask is longer than the limit of {0} bytes.")]
        TooLong(usize),
        #[error(
            "\"{symbol}\" is no sticker. A mask has the letters {letters}, - for a sticker that \
             does not matter, and 1 to 9 for stickers that may change places."
        )]
        UnknownSymbol { symbol: char, letters: String },
        #[error("The mask has {}, and the {puzzle} has {wanted}.", counted(*.found, "sticker"))]
        WrongLength { found: usize, wanted: usize, puzzle: &'static str },
    }
}

crate::causes! {
    /// Why no sequence was found.
    pub enum FindError in "find" {
        #[error("The {puzzle} has no goal called \"{name}\". Choose from: {offered}; or a subgroup, such as <R,U>.")]
        UnknownGoal { name: String, puzzle: &'static str, offered: String },
        #[error("The {puzzle} has no face called \"{name}\". Choose from: {offered}; or all.")]
        UnknownFace { name: String, puzzle: &'static str, offered: String },
        #[error("No colour is chosen. Choose at least one.")]
        NoColour,
        #[error("{goal} starts from {before}, which this position does not have yet.")]
        TooEarly { goal: &'static str, before: &'static str },
        #[error("The {0} has too many pieces for this search, which takes cubes up to the 5x5x5.")]
        PuzzleTooLarge(&'static str),
        #[error("In the {0}: {1}")]
        InField(&'static str, Box<Report>),
        #[error("With their inverses, half turns and rotated forms these are {count} moves, and the limit is {limit}.")]
        TooManyMoves { count: usize, limit: usize },
        #[error("Rotations alone turn nothing. Add a move such as U or R.")]
        OnlyRotations,
        #[error("These free turns can be combined in more than {0} ways. Name fewer, such as U alone.")]
        TooManyAdjustments(usize),
        #[error("No position shows this mask: the puzzle has no pieces to fill it.")]
        ImpossibleMask,
        #[error(
            "This mask leaves more than {} ways to choose its pieces. Give more of their stickers, or fewer.",
            grouped(.limit)
        )]
        LooseMask { limit: usize },
        #[error("This subgroup cannot be a goal: it is too large to list, and too intricate to be a mask.")]
        IntricateSubgroup,
        #[error("These moves cannot reach the goal: they never move the {0}, which has to change.")]
        NeverMoved(String),
        #[error("These moves cannot reach the goal: they cannot bring to the {0} a piece that fits there, the right way up.")]
        OutOfOrbit(String),
        #[error("These moves cannot reach the goal: no sequence of them arranges the {0}s as it asks.")]
        Unarrangeable(&'static str),
        #[error("These moves cannot reach the goal: they can arrange each kind of piece as it asks, but not all at once.")]
        Incompatible,
        #[error("There is no answer of length {0} or less.")]
        NoneSoShort(u32),
        #[error(
            "No position whose step has length {length} turned up in {} tries. Choose another length.",
            grouped(.tries)
        )]
        NoneDrawn { length: u32, tries: usize },
        #[error("Practice scrambles are made for a named step, and not for a mask, a subgroup or a whole solution.")]
        NotAStep,
        #[error("There is no method called \"{name}\" for the {puzzle}. {offered}")]
        UnknownMethod { name: String, puzzle: &'static str, offered: String },
    }
}
