//! The cube conjugated onto each of its three axes, and its inverse likewise: min2phase's six
//! searches. Those that a symmetry of the position makes alike are searched once.

use twisty::{Puzzle, PuzzleKind, Turn, sequence};

use super::group::{SYMMETRIES, UD_SYMMETRIES};
use super::{CubeGroup, CubieCube};
use search::{MoveSet, members, subset};

/// A symmetry that brings each axis upright.
pub(super) const AXES: [usize; 3] = [0, UD_SYMMETRIES, 2 * UD_SYMMETRIES];

#[derive(Clone, Copy)]
pub(super) struct Conjugate {
    pub(super) cube: CubieCube,
    /// Its U-D symmetries.
    pub(super) symmetries: SelfSymmetries,
    symmetry: usize,
    inverted: bool,
}

impl Conjugate {
    /// The conjugates that no U-D symmetry turns into one another.
    pub(super) fn all(cube: &CubieCube) -> Vec<Self> {
        let group = CubeGroup::get();
        let mut conjugates: Vec<Self> = Vec::with_capacity(6);
        for (cube, inverted) in [(*cube, false), (cube.inverse(), true)] {
            for symmetry in AXES {
                let cube = group.conjugate(&cube, symmetry);
                let images: [_; UD_SYMMETRIES] =
                    std::array::from_fn(|upright| group.conjugate(&cube, upright));
                if !conjugates.iter().any(|conjugate| images.contains(&conjugate.cube)) {
                    let symmetries =
                        SelfSymmetries(subset(0xffff, |upright| images[upright] == cube));
                    conjugates.push(Self { cube, symmetries, symmetry, inverted });
                }
            }
        }
        conjugates
    }

    /// The turns that solve the cube itself, given moves that solve this conjugate of it.
    pub(super) fn turns(&self, moves: &[u8]) -> Vec<Turn> {
        let (group, puzzle) = (CubeGroup::get(), Puzzle::get(PuzzleKind::Cube3));
        let back = &group.conjugate_moves[usize::from(group.inverse_symmetries[self.symmetry])];
        let turns: Vec<_> =
            moves.iter().map(|&turn| group.turns[usize::from(back[usize::from(turn)])]).collect();
        let turns = sequence::simplify(puzzle, &turns);
        if self.inverted { sequence::invert(puzzle, &turns) } else { turns }
    }
}

/// The symmetries that leave a position as it is, as a mask. Nearly always that is the identity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SelfSymmetries(u64);

impl SelfSymmetries {
    pub(super) const NONE: Self = Self(1);

    pub(super) fn of(cube: &CubieCube) -> Self {
        Self(subset((1 << SYMMETRIES) - 1, |symmetry| {
            CubeGroup::get().conjugate(cube, symmetry) == *cube
        }))
    }

    /// Those that are left after a move.
    #[inline]
    pub(super) fn fixing(self, turn: usize) -> Self {
        if self == Self::NONE {
            self
        } else {
            Self(subset(self.0, |symmetry| image(symmetry, turn) == turn))
        }
    }

    /// Those of `moves` that no symmetry turns into a move of a lower number.
    #[inline]
    pub(super) fn unlike(self, moves: MoveSet) -> MoveSet {
        let is_lowest = |turn| members(self.0).all(|symmetry| image(symmetry, turn) >= turn);
        if self == Self::NONE { moves } else { subset(moves, is_lowest) }
    }
}

#[cold]
fn image(symmetry: usize, turn: usize) -> usize {
    CubeGroup::get().conjugate_moves[symmetry][turn].into()
}
