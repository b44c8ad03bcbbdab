//! The moves of one search, and what follows from them alone.

use std::cell::RefCell;
use std::collections::HashMap;

use twisty::Position;

use crate::group::permutation::{Permutation, orbits};
use crate::group::points::Points;
use crate::sequences::{CanonicalSequences, MoveSet, members};

pub const MAX_MOVES: usize = MoveSet::BITS as usize;

/// A turn or an algorithm. It need not have an inverse among the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub effect: Position,
    /// At least 1.
    pub cost: u8,
}

/// The moves as they are made, or as they are undone.
pub(super) struct Direction {
    pub(super) permutations: Vec<Permutation>,
    pub(super) sequences: CanonicalSequences,
    /// Each cost, and the moves that have it.
    pub(super) by_cost: Vec<(u8, MoveSet)>,
    pub(super) costs: Vec<u8>,
}

/// A rotation of the puzzle that takes the moves to one another.
pub(super) struct Symmetry {
    pub(super) permutation: Permutation,
    /// For each move, the one that the rotation takes to it.
    pub(super) sources: Vec<usize>,
}

pub(super) struct MoveList {
    pub(super) points: Points,
    pub(super) forward: Direction,
    pub(super) backward: Direction,
    /// The identity first.
    pub(super) symmetries: Vec<Symmetry>,
    /// For each point, the lowest that the moves can take it to.
    pub(super) orbits: Vec<u8>,
    commuting: Vec<MoveSet>,
    /// For each cost so far, how many sequences leave each set of moves allowed.
    counts: RefCell<Vec<HashMap<MoveSet, f64>>>,
}

impl MoveList {
    pub(super) fn new(points: Points, moves: &[Move]) -> Self {
        let made: Vec<_> = moves.iter().map(|it| points.permutation(&it.effect)).collect();
        let costs: Vec<u8> = moves.iter().map(|it| it.cost).collect();
        let numbers: HashMap<&Permutation, usize> = made.iter().zip(0..).collect();
        let products: Vec<Vec<_>> =
            made.iter().map(|a| made.iter().map(|b| a.then(b)).collect()).collect();
        let commute = |a: usize, b: usize| products[a][b] == products[b][a];
        let merge = |a: usize, b: usize| {
            let as_one = numbers.get(&products[a][b]);
            products[a][b].is_identity()
                || as_one.is_some_and(|&one| costs[one] <= costs[a] + costs[b])
        };
        let those = |test: &dyn Fn(usize) -> bool| {
            crate::subset(MoveSet::MAX >> (MAX_MOVES - moves.len()), test)
        };
        let mut by_cost: Vec<_> =
            costs.iter().map(|&cost| (cost, those(&|it| costs[it] == cost))).collect();
        by_cost.sort_unstable();
        by_cost.dedup();
        let direction = |permutations, sequences| Direction {
            permutations,
            sequences,
            by_cost: by_cost.clone(),
            costs: costs.clone(),
        };
        let forward = direction(made.clone(), CanonicalSequences::new(moves.len(), merge, commute));
        let backward = direction(
            made.iter().map(Permutation::inverse).collect(),
            CanonicalSequences::new(moves.len(), |a, b| merge(b, a), commute),
        );
        let symmetry = |permutation: Permutation| {
            let back = permutation.inverse();
            let source = |(it, cost): (&Permutation, &u8)| {
                numbers
                    .get(&permutation.then(it).then(&back))
                    .copied()
                    .filter(|&source| costs[source] == *cost)
            };
            let sources = made.iter().zip(&costs).map(source).collect::<Option<_>>()?;
            Some(Symmetry { permutation, sources })
        };
        Self {
            symmetries: points.rotations().into_iter().filter_map(symmetry).collect(),
            orbits: orbits(points.count(), &made),
            commuting: (0..moves.len()).map(|a| those(&|b| commute(a, b))).collect(),
            counts: RefCell::new(vec![HashMap::from([(forward.sequences.all(), 1.0)])]),
            points,
            forward,
            backward,
        }
    }

    /// How many canonical sequences have this cost.
    pub(super) fn count(&self, cost: u8) -> f64 {
        let mut counts = self.counts.borrow_mut();
        while counts.len() <= cost.into() {
            let mut next = HashMap::new();
            for &(cost, moves) in &self.forward.by_cost {
                let earlier = counts.len().checked_sub(cost.into()).map(|at| &counts[at]);
                for (&allowed, count) in earlier.into_iter().flatten() {
                    for turn in members(allowed & moves) {
                        *next.entry(self.forward.sequences.after(allowed, turn)).or_default() +=
                            count;
                    }
                }
            }
            counts.push(next);
        }
        counts[usize::from(cost)].values().sum()
    }

    pub(super) fn moves_point(&self, point: usize) -> bool {
        self.forward.permutations.iter().any(|it| it.image(point) != point)
    }

    /// Whether a move commutes with all of some others.
    pub(super) fn passes(&self, turn: usize, others: &[usize]) -> bool {
        others.iter().all(|&other| self.commuting[turn] >> other & 1 == 1)
    }

    /// The one order of a sequence's commuting moves in which it is reported.
    pub(super) fn in_order(&self, mut rest: Vec<usize>) -> Vec<usize> {
        let mut ordered = Vec::new();
        while let Some(at) = (0..rest.len())
            .filter(|&at| self.passes(rest[at], &rest[..at]))
            .min_by_key(|&at| rest[at])
        {
            ordered.push(rest.remove(at));
        }
        ordered
    }
}
