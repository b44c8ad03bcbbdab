//! The ways to put a puzzle together, from which the familiar product formulas come.

use num_bigint::BigUint;
use twisty::PieceKind;

use super::group::Group;
use crate::group::permutation::orbits;

/// Pieces that can take one another's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceSet {
    pub kind: PieceKind,
    pub count: usize,
    /// The ways in which each can lie in a slot.
    pub twists: usize,
    /// How many share each look: 1 if all differ.
    pub alike: usize,
}

impl PieceSet {
    /// The different-looking ways to put these pieces into their slots.
    pub fn assemblies(&self) -> BigUint {
        let factorial = |n: usize| (1..=n).product::<BigUint>();
        factorial(self.count) * BigUint::from(self.twists).pow(self.count as u32)
            / factorial(self.alike).pow((self.count / self.alike) as u32)
    }
}

impl Group {
    /// The pieces that move, set by set. The moves must bring all look-alike pieces together.
    pub fn piece_sets(&self) -> Vec<PieceSet> {
        let points = &self.points;
        let lowest = orbits(points.count(), &self.generators);
        // The two points of a wing never change places, so a set may have two orbits of points.
        let leads =
            |point: usize| points.siblings(point).all(|other| lowest[other] as usize >= point);
        let set = |first: usize| {
            let members =
                || (0..points.count()).filter(|&point| usize::from(lowest[point]) == first);
            let twists = members().filter(|point| points.siblings(first).contains(point)).count();
            let alike = members()
                .filter(|&point| points.solved_colours[point] == points.solved_colours[first])
                .count();
            PieceSet {
                kind: points.piece_kind(first),
                count: members().count() / twists,
                twists,
                alike,
            }
        };
        let firsts = points.slots().map(|slot| slot.start);
        firsts.filter(|&point| self.moves_point(point) && leads(point)).map(set).collect()
    }
}
