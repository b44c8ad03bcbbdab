//! One phase: its states, and the balls round its goal that have been built so far.

use std::cell::OnceCell;

use meter::Meter;

use super::ball::{States, ball};
use super::bloom::Bloom;
use super::moves::Moves;
use super::sweep::Pruned;
use crate::parts::MoveSet;

/// More radii than memory would allow.
const RADII: usize = 16;

pub(super) struct Phase<S> {
    pub(super) states: S,
    goal_key: u64,
    balls: [OnceCell<Bloom>; RADII],
}

impl<S: States> Phase<S> {
    pub(super) fn new(states: S) -> Self {
        Self { goal_key: states.key(&states.goal()), states, balls: Default::default() }
    }

    /// Builds the balls that are missing, up to a radius.
    pub(super) async fn grow(&self, radius: u8, meter: &Meter) {
        for radius in (0..=radius).filter(|&radius| self.ball(radius).is_none()) {
            self.adopt(radius, ball(&self.states, radius, meter).await);
        }
    }

    pub(super) fn adopt(&self, radius: u8, ball: Bloom) {
        self.balls[usize::from(radius)].get_or_init(|| ball);
    }

    /// Whether `left` moves may be enough. With none left, the answer is certain.
    #[inline]
    pub(super) fn admits(&self, node: &S::Node, left: u8) -> bool {
        match (left, self.ball(left)) {
            (0, _) => self.states.key(node) == self.goal_key,
            (_, ball) => ball.is_none_or(|ball| ball.may_hold(self.states.key(node))),
        }
    }

    /// A length that no way to the goal is below.
    #[inline]
    pub(super) fn fewest(&self, node: &S::Node) -> u8 {
        (0..RADII as u8).rfind(|&left| !self.admits(node, left)).map_or(0, |left| left + 1)
    }
}

impl<S: States> Pruned for Phase<S> {
    type Node = S::Node;

    #[inline]
    fn moves(&self) -> &Moves {
        self.states.moves()
    }

    #[inline]
    fn sensible(&self, node: &S::Node, moves: MoveSet, left: u8) -> MoveSet {
        self.states.sensible(node, moves, left)
    }

    #[inline]
    fn ball(&self, left: u8) -> Option<&Bloom> {
        self.balls.get(usize::from(left))?.get()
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
