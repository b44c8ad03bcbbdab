//! Splits the sequences of one length into shares, by their first three moves.
//!
//! A saved proof counts the shares that it has finished, so their meaning must never change.

use twisty::Metric;

use super::{ALL_MOVES, Moves, doubles};
use crate::cube3::group::SYMMETRIES;
use crate::cube3::{Cubies, Group};
use crate::parts::members;

/// Up to this length a solution may have no move beyond its first three.
const UNSPLIT: u8 = 6;
/// Shuffles the openings, so that every stretch of them takes about as long as any other.
const STRIDE: usize = 1009;

/// Every `count`th of the 3,240 openings, starting from `index`. The `n`th opening is the one at
/// `n * STRIDE`, modulo 3,240, in dictionary order.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub index: usize,
    pub count: usize,
}

/// The first moves of some sequences.
pub(super) struct Start {
    pub(super) moves: Vec<u8>,
    pub(super) cost: u8,
    pub(super) next_moves: Moves,
}

impl Share {
    pub(super) fn starts(self, cube: &Cubies, length: u8, metric: Metric) -> Vec<Start> {
        if length <= UNSPLIT {
            let whole = Start { moves: Vec::new(), cost: 0, next_moves: ALL_MOVES };
            return Vec::from_iter((self.index == 0).then_some(whole));
        }
        let group = Group::get();
        let symmetries: Vec<usize> =
            (1..SYMMETRIES).filter(|&symmetry| group.conjugate(cube, symmetry) == *cube).collect();
        let is_first_of_its_kind = |opening: &[u8; 3]| {
            let image = |symmetry: usize| {
                opening.map(|turn| group.conjugate_moves[symmetry][usize::from(turn)])
            };
            symmetries.iter().all(|&symmetry| *opening <= in_order(image(symmetry)))
        };
        let start = |opening: [u8; 3]| Start {
            moves: opening.to_vec(),
            cost: opening.iter().map(|turn| 1 + (doubles(metric) >> turn & 1) as u8).sum(),
            // A symmetry may swap two opposite faces, so its opening must allow either order.
            next_moves: if symmetries.is_empty() {
                moves_after(opening[2])
            } else {
                other_faces(opening[2])
            },
        };
        let openings: Vec<[u8; 3]> = openings().collect();
        let numbers = (self.index..openings.len()).step_by(self.count);
        numbers
            .map(|number| openings[number * STRIDE % openings.len()])
            .filter(is_first_of_its_kind)
            .map(start)
            .collect()
    }
}

#[inline]
fn other_faces(turn: u8) -> Moves {
    ALL_MOVES & !(0b111 << (turn / 3 * 3))
}

/// The moves that may follow one, if of two opposite faces U, R or F always comes first.
#[inline]
pub(super) fn moves_after(turn: u8) -> Moves {
    other_faces(turn) & other_faces(turn % 9)
}

fn openings() -> impl Iterator<Item = [u8; 3]> {
    let each = |moves: Moves| members(moves.into()).map(|turn| turn as u8);
    let pairs = each(ALL_MOVES).flat_map(move |a| each(moves_after(a)).map(move |b| (a, b)));
    pairs.flat_map(move |(a, b)| each(moves_after(b)).map(move |c| [a, b, c]))
}

fn in_order(mut opening: [u8; 3]) -> [u8; 3] {
    for place in 0..2 {
        if moves_after(opening[place]) >> opening[place + 1] & 1 == 0 {
            opening.swap(place, place + 1);
        }
    }
    opening
}
