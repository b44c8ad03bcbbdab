//! Retraces a scramble that is too long for the exact search, but has left many neighbours joined.
//!
//! Undoing the last move of such a scramble joins neighbours and any other move parts them, so a
//! beam search that counts them finds its way back. Reduction would take forty moves.

use meter::Meter;
use search::hash::hash;
use search::{Beam, BeamTree, MAX_SCORE};

use super::adjacency::{Adjacencies, Broken};
use super::cube::Cube;
use super::identical::IdenticalPieces;
use super::moves;

/// Past this length a scramble leaves no trace in the adjacencies.
const LONGEST: usize = 24;

/// The widest beam, which bounds the memory.
const WIDEST: u64 = 8_000;

const WORK_PER_CUBE: u64 = 150;

/// Whether a cube has clearly fewer broken adjacencies than a random one's 130, give or take 4.
pub(super) fn is_lightly_scrambled(cube: &Cube, adjacencies: &Adjacencies) -> bool {
    adjacencies.broken(cube, false) + adjacencies.broken(cube, true) <= 120
}

/// A solution, if a beam of about `budget` work finds one.
pub(super) async fn solve(
    cube: Cube,
    identical: &IdenticalPieces,
    adjacencies: &Adjacencies,
    budget: u64,
    meter: &Meter,
) -> Option<Vec<u8>> {
    let width = WIDEST.min(budget / (LONGEST as u64 * WORK_PER_CUBE)) as usize;
    let root = (cube, [false, true].map(|is_wide| adjacencies.broken(&cube, is_wide)));
    let is_goal = |(cube, broken): &(Cube, Broken)| *broken == [0, 0] && identical.is_solved(cube);
    Beam::new(adjacencies, width).solve(root, is_goal, LONGEST + 1, LONGEST, meter).await
}

impl BeamTree for Adjacencies {
    type State = (Cube, Broken);

    fn moves(&self) -> usize {
        moves::COUNT
    }

    fn may_follow(&self, last: usize, next: usize) -> bool {
        moves::may_follow(last, next)
    }

    #[inline]
    fn child(&self, &(cube, mut broken): &Self::State, turn: usize) -> Self::State {
        let (cube, is_wide) = (cube.after(&[turn as u8]), moves::is_wide(turn));
        broken[usize::from(is_wide)] = self.broken(&cube, is_wide);
        (cube, broken)
    }

    #[inline]
    fn score(&self, &(_, [by_faces, by_wide_turns]): &Self::State) -> u16 {
        MAX_SCORE - u16::from(by_faces + by_wide_turns)
    }

    fn hash(&self, (cube, _): &Self::State) -> u64 {
        hash(cube)
    }

    fn work(&self) -> u64 {
        WORK_PER_CUBE * 4 / 5
    }
}
