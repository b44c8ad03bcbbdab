//! A solution that has grown from both of its ends.
//!
//! The front adds moves after the position. The back adds moves after its inverse, which are the
//! solution's last moves, undone.

use super::lookups::Digits;
use super::moves::Moves;
use super::prover::MOST_TABLES;
use crate::tuned::cube3::{CubeGroup, CubieCube};

/// A move in a path takes this many bits, the highest of which marks those that the back added.
const MOVE_BITS: u32 = 6;
const AT_BACK: u8 = 1 << (MOVE_BITS - 1);

#[derive(Clone, Copy)]
pub(super) struct End {
    /// What each table says of the position that this end sees.
    pub(super) digits: [Digits; MOST_TABLES],
    /// The moves that this end may add next.
    pub(super) moves: Moves,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// What remains to be solved.
    pub(super) cube: CubieCube,
    /// The moves so far, the latest lowest, after a leading 1.
    path: u128,
    /// The end that grows next, and the other.
    pub(super) growing: End,
    pub(super) other: End,
    pub(super) grows_at_back: bool,
}

impl Node {
    /// After some first moves, and then one of `next_moves`.
    pub(super) fn root(
        cube: &CubieCube,
        moves: &[u8],
        next_moves: Moves,
        last_moves: Moves,
    ) -> Self {
        let path = moves.iter().fold(1, |path, &turn| path << MOVE_BITS | u128::from(turn));
        let [growing, other] = [next_moves, last_moves].map(|moves| End { digits: [0; _], moves });
        Self { cube: after(cube, moves), path, growing, other, grows_at_back: false }
    }

    #[inline(always)]
    pub(super) fn cube_after(&self, group: &CubeGroup, turn: u8) -> CubieCube {
        let [turn, undone] = [turn, undo(turn)].map(|it| &group.moves[usize::from(it)]);
        let [first, second] =
            [[&self.cube, turn], [undone, &self.cube]][usize::from(self.grows_at_back)];
        first.then(second)
    }

    /// The node after a move, which grows at whichever end has fewer moves.
    #[inline(always)]
    pub(super) fn child(&self, group: &CubeGroup, turn: u8, ends: [End; 2]) -> Self {
        let switches = ends[1].moves.count_ones() < ends[0].moves.count_ones();
        Self {
            cube: self.cube_after(group, turn),
            path: self.path << MOVE_BITS | u128::from(self.step(turn)),
            growing: ends[usize::from(switches)],
            other: ends[usize::from(!switches)],
            grows_at_back: self.grows_at_back != switches,
        }
    }

    /// What the growing end must solve.
    pub(super) fn seen_cube(&self) -> CubieCube {
        if self.grows_at_back { self.cube.inverse() } else { self.cube }
    }

    /// The whole solution, if the growing end can finish it with these moves.
    pub(super) fn solution(&self, last_moves: &[u8]) -> Option<Vec<u8>> {
        let places = (0..self.path.ilog2() / MOVE_BITS).rev();
        let path = places.map(|place| (self.path >> (place * MOVE_BITS)) as u8 % (1 << MOVE_BITS));
        let steps = path.chain(last_moves.iter().map(|&turn| self.step(turn)));
        let (back, front): (Vec<u8>, _) = steps.partition(|step| step & AT_BACK != 0);
        let moves = front.into_iter().chain(back.iter().rev().map(|step| undo(step ^ AT_BACK)));
        (after(&self.seen_cube(), last_moves) == CubieCube::SOLVED).then(|| moves.collect())
    }

    #[inline]
    fn step(&self, turn: u8) -> u8 {
        turn | (u8::from(self.grows_at_back) * AT_BACK)
    }
}

fn after(cube: &CubieCube, moves: &[u8]) -> CubieCube {
    moves.iter().fold(*cube, |cube, &turn| cube.then(&CubeGroup::get().moves[usize::from(turn)]))
}

#[inline]
fn undo(turn: u8) -> u8 {
    turn + 2 - 2 * (turn % 3)
}
