//! The ways to put a puzzle together, from which the familiar product formulas come.

use num_bigint::BigUint;
use twisty::PieceKind;

use super::Group;
use super::permutation::orbits;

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
        let marks = &self.marks;
        let lowest = orbits(marks.count(), &self.generators);
        // The two marks of a wing never change places, so a set may have two orbits of marks.
        let leads = |mark: usize| marks.siblings(mark).all(|other| lowest[other] as usize >= mark);
        let set = |first: usize| {
            let members = || (0..marks.count()).filter(|&mark| usize::from(lowest[mark]) == first);
            let twists = members().filter(|mark| marks.siblings(first).contains(mark)).count();
            let alike = members().filter(|&mark| marks.looks[mark] == marks.looks[first]).count();
            PieceSet {
                kind: marks.piece_kind(first),
                count: members().count() / twists,
                twists,
                alike,
            }
        };
        let firsts = marks.slots().map(|slot| slot.start);
        firsts.filter(|&mark| self.stirs(mark) && leads(mark)).map(set).collect()
    }
}
