//! Iterative deepening A* (Korf, 1985) that can stop at any node and carry on later.

use meter::{Meter, SLICE};

use crate::{CanonicalSequences, MoveSet, members};

/// What a search needs to know of a puzzle.
pub trait Tree {
    /// The coordinates of a position. Smaller is faster.
    type Node: Copy;

    fn sequences(&self) -> &CanonicalSequences;

    /// The node after a move, unless it surely needs more than `left` further moves.
    fn child(&self, node: &Self::Node, turn: usize, left: u8) -> Option<Self::Node>;

    /// Whether a sequence may end here. Asked of nodes that survive with no moves left, and of the
    /// root when the length is 0.
    fn is_goal(&self, node: &Self::Node) -> bool;

    /// What a move counts towards the length.
    #[inline]
    fn cost(&self, _turn: usize) -> u8 {
        1
    }

    /// Adds the children of a node that has `left` moves to go. Override it to rule out several
    /// moves at once, or to look up all children in one table before any in the next.
    #[inline]
    fn expand(
        &self,
        node: &Self::Node,
        moves: MoveSet,
        left: u8,
        children: &mut Children<Self::Node>,
    ) {
        for turn in members(moves) {
            if let Some(left) = left.checked_sub(self.cost(turn))
                && let Some(child) = self.child(node, turn, left)
            {
                children.push(turn, child);
            }
        }
    }
}

/// The nodes that wait to be visited, the newest first.
pub struct Children<Node> {
    stack: Vec<(Node, u8)>,
}

impl<Node> Children<Node> {
    #[inline]
    pub fn push(&mut self, turn: usize, child: Node) {
        self.stack.push((child, turn as u8));
    }
}

/// A node on the current path.
#[derive(Clone, Copy)]
struct Level {
    allowed: MoveSet,
    /// Where its children start on the stack.
    first_child: u32,
    left: u8,
}

/// More than the longest sequence that any search could reach.
const DEEPEST: usize = 64;

/// One iteration at a time: lists every sequence of one length that leads to a goal. Reuse it, as
/// it keeps its memory.
pub struct IdaStar<Node> {
    children: Children<Node>,
    levels: [Level; DEEPEST],
    path: [u8; DEEPEST],
    depth: usize,
    /// The root, until it has been visited.
    root: Option<Node>,
    work: u64,
}

impl<Node: Copy> Default for IdaStar<Node> {
    fn default() -> Self {
        let levels = [Level { allowed: 0, first_child: 0, left: 0 }; DEEPEST];
        let children = Children { stack: Vec::new() };
        Self { children, levels, path: [0; DEEPEST], depth: 0, root: None, work: 0 }
    }
}

impl<Node: Copy> IdaStar<Node> {
    /// Begins again, on the sequences of exactly `length` that start with one of `allowed`,
    /// which is [`CanonicalSequences::all`] or what [`CanonicalSequences::after`] left of it.
    #[inline]
    pub fn start(&mut self, root: Node, length: u8, allowed: MoveSet) {
        self.children.stack.clear();
        self.levels[0] = Level { allowed, first_child: 0, left: length };
        (self.root, self.depth) = (Some(root), 0);
    }

    /// The next goal, or None once there are no more.
    pub async fn next(&mut self, tree: &impl Tree<Node = Node>, meter: &Meter) -> Option<Node> {
        loop {
            let goal = self.advance(tree, SLICE);
            meter.spend(self.take_work()).await;
            if goal.is_some() || self.is_finished() {
                return goal;
            }
        }
    }

    /// The next goal, or None once there are no more or about `budget` moves have been tried.
    #[inline(never)]
    pub fn advance(&mut self, tree: &impl Tree<Node = Node>, budget: u64) -> Option<Node> {
        if let Some(root) = self.root.take() {
            let Level { allowed, left, .. } = self.levels[0];
            if left == 0 {
                return tree.is_goal(&root).then_some(root);
            }
            self.work += u64::from(allowed.count_ones());
            tree.expand(&root, allowed, left, &mut self.children);
        }
        let (mut depth, mut work, mut goal) = (self.depth, 0, None);
        while work < budget
            && let Some((node, turn)) = self.children.stack.pop()
        {
            let first_child = self.children.stack.len() as u32;
            while self.levels[depth].first_child > first_child {
                depth -= 1;
            }
            let parent = self.levels[depth];
            self.path[depth] = turn;
            let left = parent.left - tree.cost(turn.into());
            if left > 0 {
                let allowed = tree.sequences().after(parent.allowed, turn.into());
                depth += 1;
                self.levels[depth] = Level { allowed, first_child, left };
                work += u64::from(allowed.count_ones());
                tree.expand(&node, allowed, left, &mut self.children);
            } else if tree.is_goal(&node) {
                goal = Some(node);
                break;
            }
        }
        self.depth = depth;
        self.work += work;
        goal
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.root.is_none() && self.children.stack.is_empty()
    }

    /// The moves to the goal that was just returned.
    #[inline]
    pub fn path(&self) -> &[u8] {
        if self.levels[0].left == 0 { &[] } else { &self.path[..=self.depth] }
    }

    /// The number of moves tried since the last call.
    #[inline]
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sorts five items by swapping neighbours.
    struct Swaps(CanonicalSequences);

    impl Tree for Swaps {
        type Node = [u8; 5];

        fn sequences(&self) -> &CanonicalSequences {
            &self.0
        }

        fn child(&self, node: &[u8; 5], turn: usize, left: u8) -> Option<[u8; 5]> {
            let mut child = *node;
            child.swap(turn, turn + 1);
            (child[0] <= left).then_some(child)
        }

        fn is_goal(&self, node: &[u8; 5]) -> bool {
            node.is_sorted()
        }
    }

    fn swaps() -> Swaps {
        Swaps(CanonicalSequences::new(4, |a, b| a == b, |a, b| a.abs_diff(b) != 1))
    }

    #[test]
    fn the_shortest_sort_has_one_swap_an_inversion() {
        let (tree, mut search) = (swaps(), IdaStar::default());
        let mut sort = |items| {
            (0..=9).find_map(|length| {
                search.start(items, length, tree.0.all());
                meter::finish(search.next(&tree, &Meter::default())).map(|_| search.path().to_vec())
            })
        };
        assert_eq!(sort([0, 1, 2, 3, 4]), Some(vec![]));
        assert_eq!(sort([1, 2, 3, 0, 4]), Some(vec![2, 1, 0]));
        assert_eq!(sort([4, 3, 2, 1, 0]), None);
    }

    #[test]
    fn stopping_at_every_node_loses_no_sequence() {
        let (tree, mut search, mut count) = (swaps(), IdaStar::default(), 0);
        search.start([4, 3, 2, 1, 0], 10, tree.0.all());
        while !search.is_finished() {
            if search.advance(&tree, 1).is_some() {
                let mut items = [4, 3, 2, 1, 0];
                search
                    .path()
                    .iter()
                    .for_each(|&turn| items.swap(turn.into(), usize::from(turn) + 1));
                assert!(items.is_sorted());
                count += 1;
            }
        }
        // The number of primitive sorting networks on five items (OEIS A006245).
        assert_eq!(count, 62);
    }
}
