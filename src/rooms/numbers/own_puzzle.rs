//! The set of moves that the user types, which is the room's one piece of work.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Route};
use codec::saves::{Work, excerpt};
use errors::Report;
use twisty::PuzzleKind;

use crate::selection::{Section, Selection};

#[derive(Clone, Debug, PartialEq)]
pub struct OwnPuzzle {
    pub selection: Selection,
    /// The moves in the box, which count only once they are sent.
    pub draft: String,
}

impl OwnPuzzle {
    pub fn example() -> Self {
        let puzzle = PuzzleKind::default();
        let moves = puzzle.definition().example_move_sets[0].to_owned();
        Self::of(Selection { section: Section::Subgroup, moves, ..Selection::of(puzzle) })
    }

    fn of(selection: Selection) -> Self {
        Self { draft: selection.moves.clone(), selection }
    }
}

impl Work for OwnPuzzle {
    const KIND: &'static str = "numbers";

    fn title(&self) -> String {
        format!("Your own {}: {}", self.selection.puzzle.title(), excerpt(&self.draft))
    }

    fn address(&self) -> String {
        self.selection.route()
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        let selection = Selection::from_route(route)?;
        Ok((selection.section == Section::Subgroup).then(|| Self::of(selection)))
    }

    fn hides(&self, own: &Self) -> bool {
        self.draft != own.draft
    }
}

impl Pack for OwnPuzzle {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        self.selection.pack_versioned(bits);
        bits.text(&self.draft);
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self { selection: Selection::unpack_versioned(bits)?, draft: bits.text()? })
    }
}

#[cfg(test)]
#[test]
fn the_save_is_frozen() {
    let typed = OwnPuzzle { draft: "R (U F".to_owned(), ..OwnPuzzle::example() };
    assert_eq!(codec::saves::encode(&typed), "AAEBQgRVTIgUjIgRjIgRDIgTDIgQjIDKRAUKpAjAHSixbg");
    assert_eq!(codec::saves::decode("AAEBQgRVTIgUjIgRjIgRDIgTDIgQjIDKRAUKpAjAHSixbg"), Ok(typed));
}
