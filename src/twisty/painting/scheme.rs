//! Which colour belongs to which face.

use crate::{Puzzle, PuzzleKind, Rotation};

/// The colour of each face of the solved puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheme(pub(super) Vec<u8>);

impl Scheme {
    pub fn standard(kind: PuzzleKind) -> Self {
        Self((0..Puzzle::get(kind).faces.len() as u8).collect())
    }

    pub fn colour(&self, face: usize) -> u8 {
        self.0[face]
    }

    /// The face that has a colour.
    pub fn face(&self, colour: u8) -> usize {
        self.0.iter().position(|&known| known == colour).unwrap_or_default()
    }

    /// The scheme of the same puzzle, whose face `f` is our face `rotations.face(renaming, f)`.
    pub(super) fn renamed(&self, puzzle: &Puzzle, renaming: Rotation) -> Self {
        Self((0..self.0.len()).map(|face| self.0[puzzle.rotations.face(renaming, face)]).collect())
    }

    /// Every scheme, but only one way of holding each: 30 on a cube and 2 on a Pyraminx.
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut orders = vec![vec![0]];
        for colour in 1..puzzle.faces.len() as u8 {
            let inserted = |order: &Vec<u8>, at| [&order[..at], &[colour], &order[at..]].concat();
            orders = orders
                .iter()
                .flat_map(|order| (1..=order.len()).rev().map(move |at| inserted(order, at)))
                .collect();
        }
        let is_first = |scheme: &Self| {
            puzzle.rotations.all().all(|renaming| scheme.renamed(puzzle, renaming).0 >= scheme.0)
        };
        orders.into_iter().map(Self).filter(is_first).collect()
    }
}
