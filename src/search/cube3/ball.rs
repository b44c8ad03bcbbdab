//! All the states within some distance of a goal, as a Bloom filter.
//!
//! A table of distances spends nearly all its room and its building on states far from the goal,
//! which a search only needs to recognise as far. A ball stores the near ones alone, and so can
//! afford to know the whole of a phase's state. A stranger that it lets through wastes one node.

use meter::Meter;

use super::bloom::{Bloom, Probe};
use super::moves::Moves;
use crate::parts::{MoveSet, members};

/// A small ball gets up to this many bytes more than its share, and so hardly ever errs.
const SPARE_BYTES: usize = 1 << 16;
/// Probes are gathered before they are inserted, so that the waits for memory overlap.
const BATCH: usize = 1 << 9;
/// The outermost moves are tried without looking for repeats, which would cost more than it saves.
const UNCHECKED: u8 = 2;

/// The states of one phase, and how moves change them.
pub(super) trait States {
    type Node: Copy;

    fn moves(&self) -> &Moves;
    fn goal(&self) -> Self::Node;
    fn step(&self, node: &Self::Node, turn: usize) -> Self::Node;

    /// A number that a state shares only with states that are symmetric to it.
    fn key(&self, node: &Self::Node) -> u64;

    /// Calls `visit` with the key of every symmetric state, its own included. Mostly there is one.
    #[inline]
    fn keys(&self, node: &Self::Node, mut visit: impl FnMut(u64)) {
        visit(self.key(node));
    }

    /// Those of `moves` that a search should try when `left` more would follow them.
    #[inline]
    fn sensible(&self, _node: &Self::Node, moves: MoveSet, _left: u8) -> MoveSet {
        moves
    }
}

/// Every state within `radius` of the goal.
pub(super) async fn ball<S: States>(states: &S, radius: u8, meter: &Meter) -> Bloom {
    let mut shells = Shells::new(states);
    shells.grow(radius.saturating_sub(UNCHECKED), meter).await;
    shells.ball(radius, meter).await
}

/// Lists the probes of all that lies up to `left` beyond a state.
#[inline(never)]
fn list_beyond<S: States>(
    states: &S,
    node: &S::Node,
    allowed: MoveSet,
    left: u8,
    ball: &Bloom,
    probes: &mut Vec<Probe>,
) {
    let moves = states.moves();
    for turn in members(allowed & moves.affordable(left)) {
        let (child, left) = (states.step(node, turn), left - moves.cost(turn));
        states.keys(&child, |key| probes.push(ball.probe(key, 0)));
        if left > 0 {
            list_beyond(states, &child, moves.sequences.after(allowed, turn), left, ball, probes);
        }
    }
}

/// The states at each exact distance from the goal, one of each symmetric set, sorted by least key.
struct Shells<'a, S: States> {
    states: &'a S,
    shells: Vec<Vec<(u64, S::Node)>>,
}

impl<'a, S: States> Shells<'a, S> {
    fn new(states: &'a S) -> Self {
        let goal = states.goal();
        Self { states, shells: vec![vec![(states.key(&goal), goal)]] }
    }

    async fn grow(&mut self, radius: u8, meter: &Meter) {
        while self.shells.len() <= radius.into() {
            let mut shell = Vec::new();
            for ((_, turns), inner) in self.states.moves().by_cost().zip(self.shells.iter().rev()) {
                for (_, node) in inner {
                    self.add_neighbours(node, turns, &mut shell);
                }
            }
            meter.spend(2 * shell.len() as u64).await;
            shell.sort_unstable_by_key(|&(key, _)| key);
            shell.dedup_by_key(|&mut (key, _)| key);
            // A move and its inverse cost 2 at most, so no older shell has a neighbour here.
            for inner in self.shells.iter().rev().take(4) {
                remove_sorted(&mut shell, inner);
            }
            self.shells.push(shell);
        }
    }

    #[inline(never)]
    fn add_neighbours(&self, node: &S::Node, turns: MoveSet, shell: &mut Vec<(u64, S::Node)>) {
        for turn in members(turns) {
            let (child, mut least) = (self.states.step(node, turn), u64::MAX);
            self.states.keys(&child, |key| least = least.min(key));
            shell.push((least, child));
        }
    }

    /// A ball that reaches at most [`UNCHECKED`] past the last shell.
    async fn ball(&self, radius: u8, meter: &Meter) -> Bloom {
        let (states, moves) = (self.states, self.states.moves());
        // A shortest way out leaves the shells from the last, or by a move that jumps the last.
        let onward = |distance: u8| {
            let to_last = self.shells.len() as u8 - 1 - distance;
            if moves.affordable(to_last) == moves.sequences.all() { 0 } else { radius - distance }
        };
        let shells = || (0..self.shells.len() as u8).map(onward).zip(&self.shells);
        // About a third of these keys are repeats.
        let total: usize =
            shells().map(|(left, shell)| shell.len() * moves.sequences_within(left)).sum();
        let bytes = total + SPARE_BYTES.min(4 * total);
        let (mut ball, mut probes, mut done) = (Bloom::empty(bytes), Vec::new(), 0);
        for (left, shell) in shells() {
            for (_, node) in shell {
                states.keys(node, |key| probes.push(ball.probe(key, 0)));
                list_beyond(states, node, moves.sequences.all(), left, &ball, &mut probes);
                if probes.len() >= BATCH {
                    ball.insert(&probes);
                    done += probes.drain(..).len() as u64;
                    meter.report("Building tables", done.min(total as u64), total as u64);
                    meter.spend(BATCH as u64 / 2).await;
                }
            }
        }
        ball.insert(&probes);
        ball
    }
}

/// Removes from one sorted list the keys of another.
fn remove_sorted<Node>(list: &mut Vec<(u64, Node)>, known: &[(u64, Node)]) {
    let mut known = known.iter().map(|&(key, _)| key).peekable();
    list.retain(|&(key, _)| {
        while known.next_if(|&old| old < key).is_some() {}
        known.peek() != Some(&key)
    });
}
