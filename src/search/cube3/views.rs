//! The six ways to look at one cube, along each axis and inverted, and which of them are alike.

use twisty::{Puzzle, PuzzleKind, Turn, sequence};

use super::group::{SYMMETRIES, UPRIGHT};
use super::moves::keep;
use super::{Cubies, Group};
use crate::parts::{MoveSet, members};

/// A symmetry that brings each axis upright.
pub(super) const AXES: [usize; 3] = [0, UPRIGHT, 2 * UPRIGHT];

#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) cube: Cubies,
    /// Its upright symmetries.
    pub(super) symmetries: Symmetries,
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
                    let symmetries = Symmetries(keep(0xffff, |upright| images[upright] == cube));
                    views.push(Self { cube, symmetries, symmetry, inverted });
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

/// The symmetries that leave a position as it is, as a mask. Nearly always that is the identity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symmetries(u64);

impl Symmetries {
    pub(super) const NONE: Self = Self(1);

    pub(super) fn of(cube: &Cubies) -> Self {
        Self(keep((1 << SYMMETRIES) - 1, |symmetry| {
            Group::get().conjugate(cube, symmetry) == *cube
        }))
    }

    /// Those that are left after a move.
    #[inline]
    pub(super) fn fixing(self, turn: usize) -> Self {
        if self == Self::NONE {
            self
        } else {
            Self(keep(self.0, |symmetry| image(symmetry, turn) == turn))
        }
    }

    /// Those of `moves` that no symmetry turns into a move of a lower number.
    #[inline]
    pub(super) fn unlike(self, moves: MoveSet) -> MoveSet {
        let is_lowest = |turn| members(self.0).all(|symmetry| image(symmetry, turn) >= turn);
        if self == Self::NONE { moves } else { keep(moves, is_lowest) }
    }
}

#[cold]
fn image(symmetry: usize, turn: usize) -> usize {
    Group::get().conjugate_moves[symmetry][turn].into()
}
