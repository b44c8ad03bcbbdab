//! The 27 moves, numbered `9 * axis + 3 * block + quarter turns - 1`.
//!
//! The axes are x, y and z, and the blocks on x are `R`, `L` and `Rw`. `Lw` would add nothing: it
//! is `Rw` with the cube held another way.

use twisty::Metric;

use search::{CanonicalSequences, MoveSet};

pub(super) const COUNT: usize = 27;

/// The moves that keep the x axis's centres on it: all but the quarter turns of `Uw` and `Fw`.
pub(super) const PHASE_TWO: MoveSet = 0b010_111_111_010_111_111_111_111_111;

/// The moves that change the parity of the wings: the wide quarter turns.
pub(super) const ODD: u32 = 0b101_000_000_101_000_000_101_000_000;

/// The moves that also keep the wings in two orbits: no quarter turns about x either.
pub(super) const PHASE_THREE: [usize; 17] =
    [1, 4, 7, 9, 10, 11, 12, 13, 14, 16, 18, 19, 20, 21, 22, 23, 25];

pub(super) const fn axis(turn: usize) -> usize {
    turn / 9
}

/// Which of the nine blocks turns.
pub(super) const fn block(turn: usize) -> usize {
    turn / 3
}

pub(super) const fn quarters(turn: usize) -> usize {
    turn % 3 + 1
}

pub(super) const fn is_wide(turn: usize) -> bool {
    block(turn) % 3 == 2
}

pub(super) const fn inverse(turn: usize) -> usize {
    3 * block(turn) + 3 - quarters(turn)
}

pub(super) const fn is_phase_two(turn: usize) -> bool {
    PHASE_TWO >> turn & 1 == 1
}

/// The move that does to a cube what `turn` does to it when it is held with `axis` as its x axis.
pub(super) const fn about(axis: usize, turn: usize) -> usize {
    (turn + 9 * axis) % COUNT
}

/// Whether two moves are in the order that [`sequences`] allows.
pub(super) const fn may_follow(first: usize, second: usize) -> bool {
    axis(first) != axis(second) || block(first) < block(second)
}

pub(super) fn sequences() -> CanonicalSequences {
    CanonicalSequences::new(COUNT, |a, b| block(a) == block(b), |a, b| axis(a) == axis(b))
}

pub(super) fn cost(turn: usize, metric: Metric) -> u8 {
    1 + u8::from(metric == Metric::Qtm && quarters(turn) == 2)
}
