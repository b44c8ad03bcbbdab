//! The 18 face turns, as sets.

use twisty::Metric;

/// No position needs more quarter turns than this (Rokicki and Davidson).
pub(crate) const LONGEST: u8 = 26;

/// Moves as the bits of a mask, numbered as in the `CubeGroup`.
pub(super) type Moves = u32;
pub(super) const ALL_MOVES: Moves = (1 << 18) - 1;
pub(super) const CLOCKWISE: Moves = 0b001_001_001_001_001_001;
pub(super) const HALF_TURNS: Moves = CLOCKWISE << 1;

/// The moves that count 2.
pub(super) fn doubles(metric: Metric) -> Moves {
    if metric == Metric::Qtm { HALF_TURNS } else { 0 }
}

/// The moves that count 1.
pub(super) fn singles(metric: Metric) -> Vec<usize> {
    (0..18).filter(|turn| doubles(metric) >> turn & 1 == 0).collect()
}

#[inline]
pub(super) const fn other_faces(turn: u8) -> Moves {
    ALL_MOVES & !(0b111 << (turn / 3 * 3))
}

/// The moves that may follow one, if of two opposite faces U, R or F always comes first.
#[inline]
pub(super) fn moves_after(turn: u8) -> Moves {
    static FOLLOWERS: [Moves; 32] = {
        let (mut followers, mut turn) = ([0; 32], 0);
        while turn < 18 {
            followers[turn as usize] = other_faces(turn) & other_faces(turn % 9);
            turn += 1;
        }
        followers
    };
    FOLLOWERS[usize::from(turn % 32)]
}
