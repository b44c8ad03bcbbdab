//! The 18 face turns, as sets.

use twisty::Metric;

/// No position needs more quarter turns than this (Rokicki and Davidson).
pub(crate) const LONGEST: u8 = 26;

/// Moves as the bits of a mask, numbered as in the `CubeGroup`.
pub(super) type Moves = u32;
pub(super) const ALL_MOVES: Moves = (1 << 18) - 1;

/// The moves that count 2.
pub(super) fn doubles(metric: Metric) -> Moves {
    if metric == Metric::Qtm { 0b010_010_010_010_010_010 } else { 0 }
}

/// The moves that count 1.
pub(super) fn singles(metric: Metric) -> Vec<usize> {
    (0..18).filter(|turn| doubles(metric) >> turn & 1 == 0).collect()
}

#[inline]
pub(super) fn other_faces(turn: u8) -> Moves {
    ALL_MOVES & !(0b111 << (turn / 3 * 3))
}

/// The moves that may follow one, if of two opposite faces U, R or F always comes first.
#[inline]
pub(super) fn moves_after(turn: u8) -> Moves {
    other_faces(turn) & other_faces(turn % 9)
}
