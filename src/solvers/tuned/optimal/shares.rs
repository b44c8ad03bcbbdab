//! Splits the sequences of one length into shares, by their first three moves.
//!
//! A saved proof counts the shares that it has finished, so their meaning must never change.

use twisty::Metric;

use super::moves::{ALL_MOVES, Moves, doubles, moves_after, other_faces};
use crate::tuned::cube3::group::SYMMETRIES;
use crate::tuned::cube3::{CubeGroup, CubieCube};
use search::members;

/// Up to this length a solution may have no move beyond its first three.
const UNSPLIT: u8 = 6;
/// Shuffles the prefixes, so that every stretch of them takes about as long as any other.
const STRIDE: usize = 1009;

/// Every `count`th of the 3,240 prefixes, starting from `index`. The `n`th prefix is the one at
/// `n * STRIDE`, modulo 3,240, in dictionary order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    pub(crate) index: usize,
    pub(crate) count: usize,
}

/// The first moves of some sequences.
pub(super) struct Start {
    pub(super) moves: Vec<u8>,
    pub(super) cost: u8,
    pub(super) next_moves: Moves,
}

impl Share {
    pub(super) fn starts(self, cube: &CubieCube, length: u8, metric: Metric) -> Vec<Start> {
        if length <= UNSPLIT {
            let whole = Start { moves: Vec::new(), cost: 0, next_moves: ALL_MOVES };
            return Vec::from_iter((self.index == 0).then_some(whole));
        }
        let group = CubeGroup::get();
        let symmetries: Vec<usize> =
            (1..SYMMETRIES).filter(|&symmetry| group.conjugate(cube, symmetry) == *cube).collect();
        let is_first_of_its_kind = |prefix: &[u8; 3]| {
            let image = |symmetry: usize| {
                prefix.map(|turn| group.conjugate_moves[symmetry][usize::from(turn)])
            };
            symmetries.iter().all(|&symmetry| *prefix <= in_order(image(symmetry)))
        };
        let start = |prefix: [u8; 3]| Start {
            moves: prefix.to_vec(),
            cost: prefix.iter().map(|turn| 1 + (doubles(metric) >> turn & 1) as u8).sum(),
            // A symmetry may swap two opposite faces, so its prefix must allow either order.
            next_moves: if symmetries.is_empty() {
                moves_after(prefix[2])
            } else {
                other_faces(prefix[2])
            },
        };
        let prefixes: Vec<[u8; 3]> = prefixes().collect();
        let numbers = (self.index..prefixes.len()).step_by(self.count);
        numbers
            .map(|number| prefixes[number * STRIDE % prefixes.len()])
            .filter(is_first_of_its_kind)
            .map(start)
            .collect()
    }
}

fn prefixes() -> impl Iterator<Item = [u8; 3]> {
    let each = |moves: Moves| members(moves.into()).map(|turn| turn as u8);
    let pairs = each(ALL_MOVES).flat_map(move |a| each(moves_after(a)).map(move |b| (a, b)));
    pairs.flat_map(move |(a, b)| each(moves_after(b)).map(move |c| [a, b, c]))
}

fn in_order(mut prefix: [u8; 3]) -> [u8; 3] {
    for place in 0..2 {
        if moves_after(prefix[place]) >> prefix[place + 1] & 1 == 0 {
            prefix.swap(place, place + 1);
        }
    }
    prefix
}
