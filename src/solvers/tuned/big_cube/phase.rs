//! What a phase of the reduction is.

use super::cube::Cube;
use super::geometry::{Middle, Move};

/// The part of a large cube that one search sees as a 5x5x5 or a 7x7x7.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    /// What is row 1 to the phase.
    pub(super) ring: usize,
    /// What is column 2 to it, if it sees a 7x7x7.
    pub(super) column: usize,
    /// Whether any row lies inside that column.
    pub(super) middle: Middle,
}

impl Window {
    pub(super) fn real(self, turn: Move) -> Move {
        Move { depth: [0, self.ring, self.column][usize::from(turn.depth - 1)] as u8 + 1, ..turn }
    }
}

pub(super) trait Phase {
    type State: Copy + Eq;

    /// As on a 7x7x7.
    fn moves(&self) -> &[Move];

    /// A cube's state: one for each choice that the phase is free to make.
    fn read(&self, cube: &Cube, window: Window) -> Vec<Self::State>;

    fn child(&self, state: &Self::State, turn: usize) -> Self::State;

    /// An estimate of the work that is left, which is 0 at the goal and nowhere else.
    fn cost(&self, state: &Self::State) -> u16;

    /// See [`hash_of`].
    fn hash(state: &Self::State) -> u64;
}

/// A hash of the coordinates of a state, which is the same on every platform. The leading 1 keeps
/// it from being 0, which is an empty entry to the beam.
#[inline]
pub(super) fn hash_of<T: Into<u128>, const N: usize>(coordinates: [T; N]) -> u64 {
    let bits = 8 * size_of::<T>();
    const { assert!(N * size_of::<T>() < size_of::<u128>()) };
    search::hash::hash(coordinates.into_iter().fold(1, |key: u128, it| key << bits | it.into()))
}
