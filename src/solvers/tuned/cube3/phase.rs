//! One phase: its states, and the pruning filters that have been built so far.

use std::sync::OnceLock;

use meter::Meter;

use super::batched::PrunedTree;
use super::moves::Moves;
use super::pruning::{StateSpace, pruning_filter};
use search::BloomFilter;
use search::MoveSet;

/// More depths than memory would allow.
const DEPTHS: usize = 16;

pub(super) struct Phase<S> {
    pub(super) states: S,
    goal_key: u64,
    filters: [OnceLock<BloomFilter>; DEPTHS],
}

impl<S: StateSpace> Phase<S> {
    pub(super) fn new(states: S) -> Self {
        Self { goal_key: states.key(&states.goal()), states, filters: Default::default() }
    }

    /// Builds the filters that are missing, up to a depth.
    pub(super) async fn grow(&self, depth: u8, meter: &Meter) {
        for depth in (0..=depth).filter(|&depth| self.filter(depth).is_none()) {
            self.adopt(depth, pruning_filter(&self.states, depth, meter).await);
        }
    }

    pub(super) fn adopt(&self, depth: u8, filter: BloomFilter) {
        self.filters[usize::from(depth)].get_or_init(|| filter);
    }

    /// Whether `left` moves may be enough. With none left, the answer is certain.
    #[inline]
    pub(super) fn admits(&self, node: &S::Node, left: u8) -> bool {
        match (left, self.filter(left)) {
            (0, _) => self.states.key(node) == self.goal_key,
            (_, filter) => filter.is_none_or(|filter| filter.may_hold(self.states.key(node))),
        }
    }

    /// A length that no way to the goal is below.
    #[inline]
    pub(super) fn lower_bound(&self, node: &S::Node) -> u8 {
        (0..DEPTHS as u8).rfind(|&left| !self.admits(node, left)).map_or(0, |left| left + 1)
    }
}

impl<S: StateSpace> PrunedTree for Phase<S> {
    type Node = S::Node;

    #[inline]
    fn moves(&self) -> &Moves {
        self.states.moves()
    }

    #[inline]
    fn worth_trying(&self, node: &S::Node, moves: MoveSet, left: u8) -> MoveSet {
        self.states.worth_trying(node, moves, left)
    }

    #[inline]
    fn filter(&self, left: u8) -> Option<&BloomFilter> {
        self.filters.get(usize::from(left))?.get()
    }

    #[inline]
    fn key_after(&self, node: &S::Node, turn: usize, _left: u8) -> u64 {
        self.states.key(&self.states.step(node, turn))
    }

    #[inline]
    fn child(&self, node: &S::Node, turn: usize, left: u8) -> Option<S::Node> {
        Some(self.states.step(node, turn)).filter(|child| left > 0 || self.admits(child, 0))
    }
}
