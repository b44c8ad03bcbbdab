//! Scrambles, from a few turns to a random position.

use rand::RngCore;
use rand::seq::IndexedRandom;
use twisty::{Position, Puzzle, Rotation, Turn};

use crate::state::Length;
use crate::{Cells, Geometry, KIND, PIECES};

/// Every turn of one layer.
pub(crate) fn layer_turns() -> Vec<Turn> {
    let puzzle = Puzzle::get(KIND);
    let faces = puzzle.generators().into_iter().filter(|turn| turn.layers == 1);
    let layers = faces.flat_map(|turn| [turn, Turn { layers: 0b10, ..turn }]);
    layers.flat_map(|turn| turn.powers(puzzle)).collect()
}

/// A position and, unless it is random, a cell of each piece that it moves.
pub(super) fn scramble(length: Length, mut random: &mut dyn RngCore) -> (Position, Option<Cells>) {
    // A few turns from home, and most pieces in place: it is short by turning and on paper.
    let (count, how_many) = match length {
        Length::Minutes => (3, 12..=12),
        Length::Quarter => (4, 22..=27),
        Length::Full => return (twisty::random::position(KIND, &mut random), None),
    };
    let (puzzle, all) = (Puzzle::get(KIND), layer_turns());
    let crosses =
        |pair: &[Turn]| puzzle.grip(pair[0]).axis.dot(puzzle.grip(pair[1]).axis).abs() < 0.5;
    loop {
        let turns: Vec<Turn> = (0..count).filter_map(|_| all.choose(random)).copied().collect();
        if !turns.windows(2).all(crosses) {
            continue;
        }
        let position = Position::from_turns(KIND, &turns);
        let moved = moved_pieces(&position);
        if how_many.contains(&moved.len()) {
            return (position, Some(moved));
        }
    }
}

/// The first cell of each piece that is not at home.
pub(crate) fn moved_pieces(position: &Position) -> Cells {
    let moved = (0..PIECES).filter(|&piece| position.rotations()[piece] != Rotation::IDENTITY);
    moved.filter_map(|piece| Geometry::get().slot_set(piece).first()).collect()
}
