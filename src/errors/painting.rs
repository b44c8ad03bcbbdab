//! Paintings, and the laws that positions obey.

use crate::english::{counted, listed};

crate::causes! {
    /// A law that an assembly breaks. None of them can say which piece is to blame.
    #[derive(Copy, Eq)]
    pub enum BrokenLaw in "law" {
        #[error("A corner is twisted in place, which no turns can do. There is no telling which one.")]
        CornerTwist,
        #[error("An edge is flipped in place, which no turns can do. There is no telling which one.")]
        EdgeFlip,
        #[error("Two pieces are swapped, which no turns can do. There is no telling which two.")]
        Swap,
        #[error(
            "A centre is a quarter turn off, which no turns can do. There is no telling which one."
        )]
        CentreTwist,
        #[error("Pieces that are fixed to the puzzle's core have changed places.")]
        Core,
    }
}

crate::causes! {
    /// Why a painting is no position. Slots and colours are given in words.
    #[derive(Eq)]
    pub enum PaintingError in "painting" {
        #[error("{} {} no colour yet.", counted(*.count, "sticker"), if *.count == 1 { "has" } else { "have" })]
        Unfinished { count: usize },
        #[error(
            "Each colour needs {wanted} stickers, but {}.",
            listed(.counts.iter().map(|(colour, count)| format!("{colour} has {count}")), "and")
        )]
        WrongCounts { wanted: usize, counts: Vec<(String, usize)> },
        #[error("The {slot} is {colours}, and no piece has those colours.")]
        NoSuchPiece { slot: String, colours: String },
        #[error("The {slot} has its colours ({colours}) in mirror order.")]
        Mirrored { slot: String, colours: String },
        #[error("The same piece ({colours}) is there twice: the {} and the {}.", .slots[0], .slots[1])]
        Twice { slots: [String; 2], colours: String },
        #[error(
            "The same piece ({colours}) is there twice: the {} and the {}. An edge piece of the \
             {puzzle} cannot be reversed alone: it would then be a copy of its twin.",
            .slots[0],
            .slots[1]
        )]
        WingTwice { slots: [String; 2], colours: String, puzzle: &'static str },
        #[error(
            "A centre can only change places with those that lie like it on a face, and 4 of those \
             24 have each colour. But more than 4 that lie like the {slot} are {colour}."
        )]
        TooManyCentres { slot: String, colour: String },
        #[error("The {slot} is {colours}, but the piece under it has other colours.")]
        StrayTip { slot: String, colours: String },
    }
}
