//! A pruning table as a Bloom filter: all the states within one depth of a phase's goal.
//!
//! A table of distances spends nearly all its room and its building on states far from the goal,
//! which a search only needs to recognise as far. A filter holds the near ones alone, at about 12
//! bits each and up to symmetry, so its key can be the phase's whole state: in phase one Kociemba's
//! twist, flip and UD-slice together. A false positive wastes one node, and loses no solution.

use meter::Meter;

use super::moves::Moves;
use search::{BloomFilter, TaggedProbe};
use search::{MoveSet, members};

/// A small filter gets up to this many bytes more than its share, and so hardly ever errs.
const SPARE_BYTES: usize = 1 << 16;
/// Probes are gathered before they are inserted, so that the waits for memory overlap.
const BATCH: usize = 1 << 9;
/// The outermost moves are tried without looking for repeats, which would cost more than it saves.
const UNCHECKED: u8 = 2;

/// The states of one phase, and how moves change them.
pub(super) trait StateSpace {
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
    fn worth_trying(&self, _node: &Self::Node, moves: MoveSet, _left: u8) -> MoveSet {
        moves
    }
}

/// Every state within `depth` of the goal.
pub(super) async fn pruning_filter<S: StateSpace>(
    states: &S,
    depth: u8,
    meter: &Meter,
) -> BloomFilter {
    let mut levels = Levels::new(states);
    levels.grow(depth.saturating_sub(UNCHECKED), meter).await;
    levels.filter(depth, meter).await
}

/// Lists the probes of all that lies up to `left` beyond a state.
#[inline(never)]
fn list_beyond<S: StateSpace>(
    states: &S,
    node: &S::Node,
    allowed: MoveSet,
    left: u8,
    filter: &BloomFilter,
    probes: &mut Vec<TaggedProbe>,
) {
    let moves = states.moves();
    for turn in members(allowed & moves.affordable(left)) {
        let (child, left) = (states.step(node, turn), left - moves.cost(turn));
        states.keys(&child, |key| probes.push(filter.probe(key, 0)));
        if left > 0 {
            list_beyond(states, &child, moves.sequences.after(allowed, turn), left, filter, probes);
        }
    }
}

/// The states at each exact distance from the goal, one of each symmetric set, sorted by least key.
struct Levels<'a, S: StateSpace> {
    states: &'a S,
    levels: Vec<Vec<(u64, S::Node)>>,
}

impl<'a, S: StateSpace> Levels<'a, S> {
    fn new(states: &'a S) -> Self {
        let goal = states.goal();
        Self { states, levels: vec![vec![(states.key(&goal), goal)]] }
    }

    async fn grow(&mut self, depth: u8, meter: &Meter) {
        while self.levels.len() <= depth.into() {
            let mut level = Vec::new();
            for ((_, turns), inner) in self.states.moves().by_cost().zip(self.levels.iter().rev()) {
                for (_, node) in inner {
                    self.add_neighbours(node, turns, &mut level);
                }
            }
            meter.spend(2 * level.len() as u64).await;
            level.sort_unstable_by_key(|&(key, _)| key);
            level.dedup_by_key(|&mut (key, _)| key);
            // A move and its inverse cost 2 at most, so no older level has a neighbour here.
            for inner in self.levels.iter().rev().take(4) {
                remove_sorted(&mut level, inner);
            }
            self.levels.push(level);
        }
    }

    #[inline(never)]
    fn add_neighbours(&self, node: &S::Node, turns: MoveSet, level: &mut Vec<(u64, S::Node)>) {
        for turn in members(turns) {
            let (child, mut least) = (self.states.step(node, turn), u64::MAX);
            self.states.keys(&child, |key| least = least.min(key));
            level.push((least, child));
        }
    }

    /// A filter that reaches at most [`UNCHECKED`] past the last level.
    async fn filter(&self, depth: u8, meter: &Meter) -> BloomFilter {
        let (states, moves) = (self.states, self.states.moves());
        // A shortest way out leaves the levels from the last, or by a move that jumps the last.
        let onward = |distance: u8| {
            let to_last = self.levels.len() as u8 - 1 - distance;
            if moves.affordable(to_last) == moves.sequences.all() { 0 } else { depth - distance }
        };
        let levels = || (0..self.levels.len() as u8).map(onward).zip(&self.levels);
        // About a third of these keys are repeats.
        let total: usize =
            levels().map(|(left, level)| level.len() * moves.sequences_within(left)).sum();
        let bytes = total + SPARE_BYTES.min(4 * total);
        let (mut filter, mut probes, mut done) = (BloomFilter::empty(bytes), Vec::new(), 0);
        for (left, level) in levels() {
            for (_, node) in level {
                states.keys(node, |key| probes.push(filter.probe(key, 0)));
                list_beyond(states, node, moves.sequences.all(), left, &filter, &mut probes);
                if probes.len() >= BATCH {
                    filter.insert(&probes);
                    done += probes.drain(..).len() as u64;
                    meter.report("Building tables", done.min(total as u64), total as u64);
                    meter.spend(BATCH as u64 / 2).await;
                }
            }
        }
        filter.insert(&probes);
        filter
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
