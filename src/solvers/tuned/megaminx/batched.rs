//! One iteration of IDA* from many starts at once, which lists the sequences that finish a phase.

use super::filter::KeyProbe;
use super::node::{Branch, Node};
use super::phase::Phase;
use search::{Frontier, MoveSet, members, retain_batched};

const BATCH: usize = 256;
/// A leading 1 tells a path of zeros from no path.
const EMPTY_PATH: u128 = 1;

/// A branch of the batch after one more move, and its entry in the table that is being asked.
#[derive(Clone, Copy)]
struct Child {
    parent: u16,
    turn: u16,
    entry: u32,
}

pub(super) struct BatchedSearch<'a> {
    phase: &'a Phase,
    /// Whether only the sequences that finish the phase are wanted.
    prunes: bool,
    bits_per_move: u32,
    frontier: Frontier<Branch>,
    batch: Vec<Branch>,
    children: Vec<Child>,
    keys: Vec<KeyProbe>,
    /// Finished sequences, for the caller to take.
    pub(super) goals: Vec<Branch>,
}

impl<'a> BatchedSearch<'a> {
    pub(super) fn new(phase: &'a Phase) -> Self {
        let bits_per_move = phase.moves.len().next_power_of_two().ilog2();
        let (frontier, batch, children, keys, goals) = Default::default();
        Self { phase, prunes: true, bits_per_move, frontier, batch, children, keys, goals }
    }

    /// A batched in which every sequence counts as a goal.
    pub(super) fn unpruned(phase: &'a Phase) -> Self {
        Self { prunes: false, ..Self::new(phase) }
    }

    /// Asks for the sequences of exactly `length` from a node whose bound allows that.
    pub(super) fn add(&mut self, node: Node, length: u8, first_moves: MoveSet, origin: u32) {
        let branch = Branch { node, allowed: first_moves, path: EMPTY_PATH, origin };
        if length == 0 { &mut self.goals } else { self.frontier.level(length) }.push(branch);
    }

    /// The model's numbers for the moves of a goal.
    pub(super) fn path(&self, goal: &Branch, length: u8) -> impl Iterator<Item = u8> {
        let bits = self.bits_per_move;
        let digit = move |place| (goal.path >> (place * bits)) as usize % (1 << bits);
        (0..length.into()).rev().map(move |place| self.phase.moves[digit(place)])
    }

    /// Expands one batch and gives the number of moves tried, or None if nothing waits.
    pub(super) fn advance(&mut self) -> Option<u64> {
        let left = self.frontier.take(BATCH, &mut self.batch)? - 1;
        let mut work = self.batch.len() as u64;
        if let Some(filter) = self.phase.filter.as_ref().filter(|filter| filter.depth == left + 1) {
            filter.restrict(&mut self.batch, &mut self.keys);
            work *= 3;
        }
        self.list_children(left);
        work += self.children.len() as u64;
        for (table, entry) in self.phase.tables_beyond(left).filter(|_| self.prunes) {
            // The shorter the loop that reads the table, the more of its reads are in flight.
            for child in &mut self.children {
                child.entry =
                    entry(&self.batch[usize::from(child.parent)].node, child.turn.into()) as u32;
            }
            retain_batched(&mut self.children, |child| table.get(child.entry as usize) <= left);
        }
        self.keep_children(left);
        Some(work)
    }

    #[inline(never)]
    fn list_children(&mut self, left: u8) {
        let useful = if left == 0 && self.prunes { self.phase.last_moves } else { MoveSet::MAX };
        self.children.clear();
        for (parent, branch) in (0..).zip(&self.batch) {
            // Breaking a finished block and restoring it takes three moves.
            if left >= 2 || branch.node != Node::default() {
                self.children.extend(members(branch.allowed & useful).map(|turn| Child {
                    parent,
                    turn: turn as u16,
                    entry: 0,
                }));
            }
        }
    }

    #[inline(never)]
    fn keep_children(&mut self, left: u8) {
        let child = |&Child { parent, turn, .. }: &Child| {
            let (parent, turn) = (&self.batch[usize::from(parent)], usize::from(turn));
            // Where steps are counted, three one way are two the other way.
            let is_repeat = parent.path != EMPTY_PATH
                && parent.path as usize % (1 << self.bits_per_move) == turn;
            Branch {
                node: self.phase.step(&parent.node, turn),
                allowed: self.phase.sequences.after(parent.allowed, turn)
                    & !(MoveSet::from(is_repeat) << turn),
                path: parent.path << self.bits_per_move | turn as u128,
                origin: parent.origin,
            }
        };
        let kept = if left == 0 { &mut self.goals } else { self.frontier.level(left) };
        kept.extend(self.children.iter().map(child));
    }
}
