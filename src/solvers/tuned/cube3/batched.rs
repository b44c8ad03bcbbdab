//! One iteration of IDA*, pruned by Bloom filters, that takes its nodes a batch at a time.
//!
//! One look-up in a filter can wait a hundred nanoseconds for memory, but hundreds in a row wait
//! together. So the children of a whole batch are listed first, and looked up afterwards.
//! When all moves cost 1, goals come in dictionary order however much or little the filters prune.

use super::conjugates::SelfSymmetries;
use super::moves::Moves;
use search::{BloomFilter, TaggedProbe};
use search::{MoveSet, members};

/// The most nodes that are expanded together.
const BATCH: usize = 48;
const MOVE_BITS: u32 = 5;

/// A tree, and the Bloom filters that prune it.
pub(super) trait PrunedTree {
    type Node: Copy;

    fn moves(&self) -> &Moves;

    /// Those of `moves` that are worth trying when `left` more would follow them.
    #[inline]
    fn worth_trying(&self, _node: &Self::Node, moves: MoveSet, _left: u8) -> MoveSet {
        moves
    }

    /// A filter that holds every node for which `left` moves are enough.
    fn filter(&self, left: u8) -> Option<&BloomFilter>;

    /// The key in that filter of the node after a move.
    fn key_after(&self, node: &Self::Node, turn: usize, left: u8) -> u64;

    /// The node after a move that the filter let through, unless it fails some other test. With no
    /// moves left, it must be a goal.
    fn child(&self, node: &Self::Node, turn: usize, left: u8) -> Option<Self::Node>;
}

/// Up to 25 numbers below 31, far more moves than any search gets through.
#[derive(Clone, Copy, Default)]
pub(super) struct Path(u128);

impl Path {
    #[inline]
    pub(super) fn then(self, number: usize) -> Self {
        Self(self.0 << MOVE_BITS | (number as u128 + 1))
    }

    /// The numbers, last first.
    #[inline]
    pub(super) fn backwards(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let number = (self.0 as u8 % (1 << MOVE_BITS)).checked_sub(1)?;
            self.0 >>= MOVE_BITS;
            Some(number)
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry<Node> {
    pub(super) node: Node,
    pub(super) path: Path,
    /// The moves that may come next.
    pub(super) allowed: MoveSet,
    /// Symmetries of the node. Of moves that they make alike, only the first is tried.
    pub(super) symmetries: SelfSymmetries,
}

/// The nodes that have one number of moves left, in order.
struct Level<Node> {
    entries: Vec<Entry<Node>>,
    taken: usize,
}

pub(super) struct BatchedSearch<Node> {
    levels: Vec<Level<Node>>,
    /// The levels that have entries left, as a mask.
    waiting: u64,
    probes: Vec<TaggedProbe>,
    work: u64,
}

impl<Node> Default for BatchedSearch<Node> {
    fn default() -> Self {
        Self { levels: Vec::new(), waiting: 0, probes: Vec::new(), work: 0 }
    }
}

impl<Node: Copy> BatchedSearch<Node> {
    /// Adds a root, to be followed by exactly `length` moves. With none it counts as a goal.
    #[inline]
    pub(super) fn add(&mut self, root: Entry<Node>, length: u8) {
        if self.levels.len() <= length.into() {
            let empty = || Level { entries: Vec::new(), taken: 0 };
            self.levels.resize_with(usize::from(length) + 1, empty);
        }
        self.levels[usize::from(length)].entries.push(root);
        self.waiting |= 1 << length;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.waiting == 0
    }

    pub(super) fn clear(&mut self) {
        members(self.waiting).for_each(|left| self.consume(left, usize::MAX));
    }

    /// The number of moves tried since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// A goal that has been reached. All must be taken before the search goes on.
    #[inline]
    pub(super) fn take_goal(&mut self) -> Option<Entry<Node>> {
        let level = self.levels.first()?;
        let &goal = level.entries.get(level.taken)?;
        self.consume(0, 1);
        Some(goal)
    }

    /// Runs to the next goal.
    pub(super) fn find(&mut self, tree: &impl PrunedTree<Node = Node>) -> Option<Path> {
        while !self.is_finished() {
            if let Some(Entry { path, .. }) = self.take_goal() {
                return Some(path);
            }
            self.advance(tree);
        }
        None
    }

    /// Expands one batch of the deepest nodes.
    #[inline(never)]
    pub(super) fn advance(&mut self, tree: &impl PrunedTree<Node = Node>) {
        let Some(left) = members(self.waiting).next().filter(|&left| left > 0) else { return };
        let (deeper, rest) = self.levels.split_at_mut(left);
        let waiting = &rest[0].entries[rest[0].taken..];
        let batch = &waiting[..waiting.len().min(BATCH)];
        for (cost, moves) in tree.moves().by_cost() {
            let Some(left) = left.checked_sub(cost.into()) else { break };
            let children = &mut deeper[left].entries;
            self.work += expand(tree, batch, moves, left as u8, &mut self.probes, children);
            self.waiting |= u64::from(!children.is_empty()) << left;
        }
        self.consume(left, BATCH);
    }

    #[inline]
    fn consume(&mut self, left: usize, count: usize) {
        let level = &mut self.levels[left];
        level.taken = level.taken.saturating_add(count);
        if level.taken >= level.entries.len() {
            level.entries.clear();
            level.taken = 0;
            self.waiting &= !(1 << left);
        }
    }
}

/// Adds the children of a batch by some of `moves`, which leave `left`, and counts the tries.
#[inline(never)]
fn expand<T: PrunedTree>(
    tree: &T,
    batch: &[Entry<T::Node>],
    moves: MoveSet,
    left: u8,
    probes: &mut Vec<TaggedProbe>,
    children: &mut Vec<Entry<T::Node>>,
) -> u64 {
    let turns = |entry: &Entry<T::Node>| {
        members(tree.worth_trying(
            &entry.node,
            entry.symmetries.unlike(entry.allowed & moves),
            left,
        ))
    };
    let mut add = |parent: &Entry<T::Node>, turn: usize| {
        if let Some(node) = tree.child(&parent.node, turn, left) {
            let allowed = tree.moves().sequences.after(parent.allowed, turn);
            let (path, symmetries) = (parent.path.then(turn), parent.symmetries.fixing(turn));
            children.push(Entry { node, path, allowed, symmetries });
        }
    };
    let Some(filter) = tree.filter(left) else {
        batch.iter().for_each(|parent| turns(parent).for_each(|turn| add(parent, turn)));
        return children.len() as u64;
    };
    probes.resize(probes.len().max(batch.len() << MOVE_BITS), TaggedProbe::default());
    let mut count = 0;
    for (place, parent) in batch.iter().enumerate() {
        let node = parent.node;
        for turn in turns(parent) {
            probes[count] =
                filter.probe(tree.key_after(&node, turn, left), place << MOVE_BITS | turn);
            count += 1;
        }
    }
    filter.fetch(&probes[..count]);
    for probes in probes[..count].chunks(64) {
        for tag in members(filter.hits(probes)).map(|hit| probes[hit].tag()) {
            add(&batch[tag >> MOVE_BITS], tag % (1 << MOVE_BITS));
        }
    }
    count as u64
}
