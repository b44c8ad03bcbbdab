//! The moves of one phase, in one metric.

use twisty::Metric;

use super::CubieCube;
use search::{CanonicalSequences, MoveSet, members, rank};

/// U and D by any amount, and the other faces by half turns.
pub(super) const PHASE_TWO: [u8; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];
/// R, F, L and B clockwise.
pub(super) const SIDES_CLOCKWISE: MoveSet = 0b001_001_000_001_001_000;
/// The moves that phase two lacks.
pub(super) const SIDE_QUARTERS: MoveSet = SIDES_CLOCKWISE | SIDES_CLOCKWISE << 2;

/// A phase numbers its own moves from 0.
pub(super) struct Moves {
    /// Each move's number in the [`super::CubeGroup`].
    pub(super) numbers: Vec<u8>,
    pub(super) sequences: CanonicalSequences,
    /// The moves that count 2.
    doubles: MoveSet,
}

impl Moves {
    pub(super) fn new(numbers: Vec<u8>, metric: Metric) -> Self {
        let face = |turn: usize| numbers[turn] / 3;
        let sequences = CanonicalSequences::new(
            numbers.len(),
            |first, second| face(first) == face(second),
            |first, second| face(first) % 3 == face(second) % 3,
        );
        let mut moves = Self { numbers, sequences, doubles: 0 };
        moves.doubles = moves.those(|number| metric == Metric::Qtm && is_half_turn(number));
        moves
    }

    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The moves whose numbers in the [`super::CubeGroup`] pass a test.
    pub(super) fn those(&self, test: impl Fn(u8) -> bool) -> MoveSet {
        self.numbers.iter().rfold(0, |set, &number| set << 1 | MoveSet::from(test(number)))
    }

    #[inline]
    pub(super) fn cost(&self, turn: usize) -> u8 {
        1 + (self.doubles >> turn & 1) as u8
    }

    /// The moves that cost at most `left`.
    #[inline]
    pub(super) fn affordable(&self, left: u8) -> MoveSet {
        match left {
            0 => 0,
            1 => self.sequences.all() ^ self.doubles,
            _ => self.sequences.all(),
        }
    }

    /// The number of sequences that cost at most `left`, the empty one included.
    pub(super) fn sequences_within(&self, left: u8) -> usize {
        self.count_sequences(self.sequences.all(), left)
    }

    fn count_sequences(&self, allowed: MoveSet, left: u8) -> usize {
        let rest = |turn| {
            self.count_sequences(self.sequences.after(allowed, turn), left - self.cost(turn))
        };
        1 + members(allowed & self.affordable(left)).map(rest).sum::<usize>()
    }

    /// The least length that a solution of this cube could have, and the step to each next one:
    /// every quarter turn changes the parity of the corners.
    #[inline]
    pub(super) fn lengths(&self, cube: &CubieCube) -> (u8, u8) {
        if self.doubles == 0 { (0, 1) } else { (rank::is_odd(&cube.corner_pieces()).into(), 2) }
    }

    /// Each cost that occurs, with the moves that have it.
    #[inline]
    pub(super) fn by_cost(&self) -> impl Iterator<Item = (u8, MoveSet)> {
        let classes = [(1, self.sequences.all() ^ self.doubles), (2, self.doubles)];
        classes.into_iter().filter(|&(_, moves)| moves != 0)
    }
}

pub(super) fn is_half_turn(number: u8) -> bool {
    number % 3 == 1
}
