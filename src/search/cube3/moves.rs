//! The moves of one phase, in one metric.

use twisty::Metric;

use super::Group;
use super::group::{MOVES, UPRIGHT};
use crate::parts::{MoveSet, Sequences};

/// U and D by any amount, and the other faces by half turns.
pub(super) const PHASE_TWO: [u8; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];
/// R, F, L and B clockwise.
pub(super) const SIDES_CLOCKWISE: MoveSet = 0b001_001_000_001_001_000;
/// The moves that phase two lacks.
pub(super) const SIDE_QUARTERS: MoveSet = SIDES_CLOCKWISE | SIDES_CLOCKWISE << 2;

/// A phase numbers its own moves from 0.
pub(super) struct Moves {
    /// Each move's number in the [`Group`].
    pub(super) numbers: Vec<u8>,
    pub(super) sequences: Sequences,
    /// The moves that count 2.
    doubles: MoveSet,
    /// What each upright symmetry makes of each move.
    pub(super) conjugates: [[u8; MOVES]; UPRIGHT],
    /// [`Group::products`], for the upright symmetries.
    pub(super) products: [[u8; UPRIGHT]; UPRIGHT],
}

impl Moves {
    pub(super) fn new(numbers: Vec<u8>, metric: Metric) -> Self {
        let group = Group::get();
        let face = |turn: usize| numbers[turn] / 3;
        let sequences = Sequences::new(
            numbers.len(),
            |first, second| face(first) == face(second),
            |first, second| face(first) % 3 == face(second) % 3,
        );
        let conjugates = std::array::from_fn(|symmetry| {
            let mut images = [0; MOVES];
            for (image, &number) in images.iter_mut().zip(&numbers) {
                let conjugate = group.conjugate_moves[symmetry][usize::from(number)];
                *image = numbers.partition_point(|&known| known < conjugate) as u8;
            }
            images
        });
        let products = std::array::from_fn(|a| std::array::from_fn(|b| group.products[a][b]));
        let mut moves = Self { numbers, sequences, doubles: 0, conjugates, products };
        moves.doubles = moves.those(|number| metric == Metric::Qtm && is_half_turn(number));
        moves
    }

    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The moves whose numbers in the [`Group`] pass a test.
    pub(super) fn those(&self, test: impl Fn(u8) -> bool) -> MoveSet {
        self.numbers.iter().rfold(0, |set, &number| set << 1 | MoveSet::from(test(number)))
    }

    #[inline]
    pub(super) fn cost(&self, turn: usize) -> u8 {
        1 + (self.doubles >> turn & 1) as u8
    }

    /// The moves that `sift` keeps, when it is told how much of `left` remains after them.
    #[inline]
    pub(super) fn sift(
        &self,
        moves: MoveSet,
        left: u8,
        sift: impl Fn(MoveSet, u8) -> MoveSet,
    ) -> MoveSet {
        let doubles = moves & self.doubles;
        let kept = sift(moves ^ doubles, left - 1);
        if doubles != 0 && left >= 2 { kept | sift(doubles, left - 2) } else { kept }
    }
}

pub(super) fn is_half_turn(number: u8) -> bool {
    number % 3 == 1
}

/// The moves that pass a test. No branch depends on it, so the tests' memory reads overlap.
#[inline]
pub(super) fn keep(moves: MoveSet, test: impl Fn(usize) -> bool) -> MoveSet {
    crate::parts::members(moves).fold(0, |kept, turn| kept | MoveSet::from(test(turn)) << turn)
}
