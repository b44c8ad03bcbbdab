//! Why a painting is no position, in plain words.

use super::Painting;
use crate::{BrokenLaw, PieceKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The stickers to look at. Empty when that cannot be known.
    pub stickers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Unfinished,
    WrongCounts,
    /// No piece has the colours in this slot.
    NoSuchPiece(usize),
    /// The corner in this slot has a real corner's colours in the reverse order.
    Mirrored(usize),
    /// These two slots hold the same piece.
    Twice(usize, usize),
    /// This Pyraminx tip has other colours than the corner under it.
    StrayTip(usize),
    Law(BrokenLaw),
}

impl Fault {
    /// One or two sentences, with the colours called by these names.
    pub fn describe(&self, painting: &Painting, colour_name: &dyn Fn(u8) -> String) -> String {
        let puzzle = painting.puzzle();
        let colours =
            |slot| list(painting.painted(slot).map(|(_, colour)| colour_name(colour)).collect());
        match self.cause {
            Cause::Unfinished if self.stickers.len() == 1 => {
                "1 sticker has no colour yet.".to_owned()
            }
            Cause::Unfinished => format!("{} stickers have no colour yet.", self.stickers.len()),
            Cause::WrongCounts => {
                let wanted = puzzle.stickers_per_face();
                let wrong = (0..).zip(painting.counts()).filter(|&(_, count)| count != wanted);
                let counts = list(
                    wrong
                        .map(|(colour, count)| format!("{} has {count}", colour_name(colour)))
                        .collect(),
                );
                format!("Each colour needs {wanted} stickers, but {counts}.")
            }
            Cause::NoSuchPiece(slot) => {
                format!(
                    "The {} is {}, and no piece has those colours.",
                    puzzle.slot_words(slot),
                    colours(slot)
                )
            }
            Cause::Mirrored(slot) => {
                format!(
                    "The {} has its colours ({}) in mirror order.",
                    puzzle.slot_words(slot),
                    colours(slot)
                )
            }
            Cause::Twice(first, second) => {
                let places = format!(
                    "the {} and the {}",
                    puzzle.slot_words(first),
                    puzzle.slot_words(second)
                );
                let advice = match (puzzle.kind.cube_size(), puzzle.pieces[first].kind) {
                    (Some(4), PieceKind::Edge) => {
                        " An edge piece of the 4x4x4 cannot be reversed alone: it would then \
                         be a copy of its twin."
                    }
                    _ => "",
                };
                format!("The same piece ({}) is there twice: {places}.{advice}", colours(first))
            }
            Cause::StrayTip(slot) => {
                format!(
                    "The {} is {}, but the piece under it has other colours.",
                    puzzle.slot_words(slot),
                    colours(slot)
                )
            }
            Cause::Law(law) => law.to_string(),
        }
    }
}

/// "a", "a and b", or "a, b and c".
fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
