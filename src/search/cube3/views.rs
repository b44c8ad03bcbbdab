//! The six ways to look at one cube: along each axis, and each of those inverted.

use twisty::{Puzzle, PuzzleKind, Turn, sequence};

use super::group::{MOVES, UPRIGHT};
use super::moves::keep;
use super::{Cubies, Group};
use crate::parts::{MoveSet, members};

/// A symmetry that brings each axis upright.
pub(super) const AXES: [usize; 3] = [0, UPRIGHT, 2 * UPRIGHT];

#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) cube: Cubies,
    /// One of each set of moves that the cube's own symmetry makes alike.
    pub(super) first_moves: MoveSet,
    symmetry: usize,
    inverted: bool,
}

impl View {
    /// The views that no upright symmetry turns into one another.
    pub(super) fn all(cube: &Cubies) -> Vec<Self> {
        let group = Group::get();
        let mut views: Vec<Self> = Vec::with_capacity(6);
        for (cube, inverted) in [(*cube, false), (cube.inverse(), true)] {
            for symmetry in AXES {
                let cube = group.conjugate(&cube, symmetry);
                let images: [_; UPRIGHT] =
                    std::array::from_fn(|upright| group.conjugate(&cube, upright));
                if !views.iter().any(|view| images.contains(&view.cube)) {
                    let first_moves = unlike_moves(keep(0xffff, |upright| images[upright] == cube));
                    views.push(Self { cube, first_moves, symmetry, inverted });
                }
            }
        }
        views
    }

    /// The turns that solve the cube itself, given moves that solve this view of it.
    pub(super) fn turns(&self, moves: &[u8]) -> Vec<Turn> {
        let (group, puzzle) = (Group::get(), Puzzle::get(PuzzleKind::Cube3));
        let back = &group.conjugate_moves[usize::from(group.inverse_symmetries[self.symmetry])];
        let turns: Vec<_> =
            moves.iter().map(|&turn| group.turns[usize::from(back[usize::from(turn)])]).collect();
        let turns = sequence::simplify(puzzle, &turns);
        if self.inverted { sequence::invert(puzzle, &turns) } else { turns }
    }
}

/// The moves that none of a set of symmetries turns into a move of a lower number.
pub(super) fn unlike_moves(symmetries: u64) -> MoveSet {
    let conjugates = &Group::get().conjugate_moves;
    let not_lowered =
        |symmetry: usize, turn: usize| usize::from(conjugates[symmetry][turn]) >= turn;
    members(symmetries)
        .fold((1 << MOVES) - 1, |moves, symmetry| keep(moves, |turn| not_lowered(symmetry, turn)))
}
