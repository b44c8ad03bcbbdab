//! Canonical sequences: one spelling for each sequence, up to the order of moves that commute.

/// A search's own moves as the bits of a mask. A census lists its moves, and has no such limit.
pub type MoveSet = u64;

/// The set bits of a mask, lowest first.
#[inline]
pub fn members(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}

/// The members of a mask that pass a test. No branch depends on the test, so its look-ups overlap.
#[inline]
pub fn subset(moves: MoveSet, test: impl Fn(usize) -> bool) -> MoveSet {
    members(moves).fold(0, |kept, turn| kept | MoveSet::from(test(turn)) << turn)
}

/// Says which moves may come next: none that could merge with an earlier move, and none that could
/// slide back past a move of a higher number.
#[derive(Clone)]
pub struct CanonicalSequences {
    all: MoveSet,
    /// For each move, those that do not commute with it.
    freed: [MoveSet; 64],
    /// For each move, those that may directly follow it.
    permitted: [MoveSet; 64],
}

impl CanonicalSequences {
    /// Two moves `merge` if together they are one move or none, as turns of the same layer are.
    ///
    /// # Panics
    /// If the moves do not fit a [`MoveSet`].
    pub fn new(
        moves: usize,
        merge: impl Fn(usize, usize) -> bool,
        commute: impl Fn(usize, usize) -> bool,
    ) -> Self {
        assert!((1..=64).contains(&moves), "a search has up to 64 moves, not {moves}");
        let all = MoveSet::MAX >> (64 - moves);
        let mut sequences = Self { all, freed: [0; 64], permitted: [0; 64] };
        for first in 0..moves {
            for second in (0..moves).filter(|&second| !merge(first, second)) {
                let clash = !commute(first, second);
                sequences.freed[first] |= MoveSet::from(clash) << second;
                sequences.permitted[first] |= MoveSet::from(clash || second >= first) << second;
            }
        }
        sequences
    }

    /// The moves that may come first.
    #[inline]
    pub fn all(&self) -> MoveSet {
        self.all
    }

    /// The moves that may follow `turn`, when `allowed` could have stood in its place.
    #[inline]
    pub fn after(&self, allowed: MoveSet, turn: usize) -> MoveSet {
        (allowed | self.freed[turn % 64]) & self.permitted[turn % 64]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(sequences: &CanonicalSequences, allowed: MoveSet, length: u32) -> u64 {
        let rest = |turn| count(sequences, sequences.after(allowed, turn), length - 1);
        if length == 0 { 1 } else { members(allowed).map(rest).sum() }
    }

    #[test]
    fn the_cube_has_its_known_numbers_of_sequences() {
        let cube = CanonicalSequences::new(18, |a, b| a / 3 == b / 3, |a, b| a / 6 == b / 6);
        assert_eq!(
            [1, 2, 3, 4].map(|length| count(&cube, cube.all(), length)),
            [18, 243, 3240, 43254]
        );
    }

    #[test]
    fn a_move_cannot_return_across_moves_that_commute_with_it() {
        // Move 1 commutes with 0 and with 2, which do not commute with each other.
        let sequences = CanonicalSequences::new(3, |a, b| a == b, |a, b| a == 1 || b == 1);
        let allowed =
            [1, 2, 0].iter().fold(sequences.all(), |set, &turn| sequences.after(set, turn));
        assert_eq!(allowed, 0b100);
    }
}
