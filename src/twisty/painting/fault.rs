//! Why a painting is no position.

use errors::Report;
use errors::english::listed;
use errors::painting::PaintingError;

use super::colours::Painting;
use crate::{BrokenLaw, PieceKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The stickers to look at. Empty when that cannot be known.
    pub stickers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unfinished,
    WrongCounts,
    /// No piece has the colours in this slot.
    NoSuchPiece(usize),
    /// The corner in this slot has a real corner's colours in the reverse order.
    Mirrored(usize),
    /// These two slots hold the same piece.
    Twice(usize, usize),
    /// The orbit of this slot has too many look-alike centres of its colour.
    TooManyCentres(usize),
    /// This Pyraminx tip has other colours than the corner under it.
    StrayTip(usize),
    Law(BrokenLaw),
}

impl Fault {
    /// The fault in words, with the colours called by these names.
    pub fn report(&self, painting: &Painting, colour_name: &dyn Fn(u8) -> String) -> Report {
        let puzzle = painting.puzzle();
        let colours =
            |slot| listed(painting.painted(slot).map(|(_, colour)| colour_name(colour)), "and");
        let words = |slot| puzzle.slot_words(slot);
        Report::from(match self.kind {
            FaultKind::Law(law) => return law.into(),
            FaultKind::Unfinished => PaintingError::Unfinished { count: self.stickers.len() },
            FaultKind::WrongCounts => {
                let wanted = puzzle.stickers_per_face();
                let wrong = (0..).zip(painting.counts()).filter(|&(_, count)| count != wanted);
                let counts = wrong.map(|(colour, count)| (colour_name(colour), count)).collect();
                PaintingError::WrongCounts { wanted, counts }
            }
            FaultKind::NoSuchPiece(slot) => {
                PaintingError::NoSuchPiece { slot: words(slot), colours: colours(slot) }
            }
            FaultKind::Mirrored(slot) => {
                PaintingError::Mirrored { slot: words(slot), colours: colours(slot) }
            }
            FaultKind::TooManyCentres(slot) => {
                PaintingError::TooManyCentres { slot: words(slot), colour: colours(slot) }
            }
            FaultKind::StrayTip(slot) => {
                PaintingError::StrayTip { slot: words(slot), colours: colours(slot) }
            }
            FaultKind::Twice(first, second) => {
                let (slots, colours) = ([first, second].map(words), colours(first));
                if puzzle.pieces[first].kind == PieceKind::Edge && puzzle.twists(first).len() == 1 {
                    PaintingError::WingTwice { slots, colours, puzzle: puzzle.kind.title() }
                } else {
                    PaintingError::Twice { slots, colours }
                }
            }
        })
    }
}
