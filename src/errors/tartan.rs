//! The Tartan: its letters, its plaids and its patterns.

use std::fmt;

crate::causes! {
    /// Why some letters, plaids or squares are not a Tartan. Slots are named in words.
    pub enum TartanError in "tartan" {
        #[error("The text is longer than the limit of {limit} bytes.")]
        TextTooLong { limit: usize },
        #[error("\"{0}\" is not one of the four colours, such as B, G, R and Y.")]
        NotAColour(char),
        #[error("A Tartan has 216 letters, and this has {count}.")]
        LetterCount { count: usize },
        #[error(
            "A Tartan has 216 letters, and this has {count}. Line {line} has {on_line}, and the \
             net's rows have 6 or 18."
        )]
        UnevenLine { count: usize, line: usize, on_line: usize },
        #[error("The plaid at {at}, on the {slot}, has a colour twice. Every plaid has all four.")]
        RepeatedColour { at: NetLetter, slot: String },
        #[error(
            "The plaids at {first} and at {second} do not fit together on the {slot}. Squares that \
             meet over a cubie's edge have one colour."
        )]
        MismatchedPlaids { first: NetLetter, second: NetLetter, slot: String },
        #[error("The {0} and the {1} are the same cubie, and a Tartan has only one of each.")]
        RepeatedCubie(String, String),
        #[error("The {slot} has no plaid.")]
        NoPlaid { slot: String },
        #[error("The centres are not in an order that any way of holding the cube gives.")]
        CentreOrder,
        #[error(
            "No position looks like this, because no cubie fits the {slot}. A plaid has each colour \
             once, and a cubie has one colour at both ends of each of its long diagonals."
        )]
        NoCubieFits { slot: String },
        #[error(
            "No position looks like this. Each cubie could show its squares, but no sequence of \
             turns brings them all there at once."
        )]
        Unreachable,
        #[error("A drawing has 216 squares, not {count}.")]
        SquareCount { count: usize },
        #[error("There are only {classes} kinds of symmetry.")]
        NoSuchSymmetry { classes: usize },
        #[error("This link has both moves and stickers. Keep one of them.")]
        MovesAndStickers,
        #[error("The Tartan room has no such part. It has play, enter, theorems, patterns and print.")]
        NoSuchTab,
    }
}

/// A letter of the net, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetLetter {
    pub row: usize,
    pub letter: usize,
}

impl fmt::Display for NetLetter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, letter {}", self.row, self.letter)
    }
}
