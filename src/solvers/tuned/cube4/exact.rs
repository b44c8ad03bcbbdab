//! IDA*, for shortest solutions of cubes that are only lightly scrambled.
//!
//! A move joins at most four of the 36 adjacencies among corners and wings, which gives a lower
//! bound that needs no table. It is about 9 for a random cube, which is therefore dismissed at
//! once.

use meter::Meter;
use twisty::Metric;

use super::adjacency::{Adjacencies, Broken};
use super::cube::{Cube, GEOMETRY, Pieces, permute};
use super::identical::IdenticalPieces;
use super::moves;
use search::{CanonicalSequences, IdaStar, Tree};

/// The corners and wings of a cube.
#[derive(Clone, Copy)]
struct Node {
    corners: Pieces,
    wings: Pieces,
    broken: Broken,
}

struct ExactTree<'a> {
    adjacencies: &'a Adjacencies,
    sequences: CanonicalSequences,
    metric: Metric,
}

impl Tree for ExactTree<'_> {
    type Node = Node;

    fn sequences(&self) -> &CanonicalSequences {
        &self.sequences
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        let (is_wide, mut broken) = (moves::is_wide(turn), node.broken);
        let joinable = 4 * left.checked_sub(broken[usize::from(!is_wide)].div_ceil(4))?;
        if broken[usize::from(is_wide)] > joinable + 4 {
            return None;
        }
        let step = &GEOMETRY.moves[turn];
        let corners = permute(&node.corners, &step.corners);
        let wings = permute(&node.wings, &step.wings);
        broken[usize::from(is_wide)] =
            self.adjacencies.broken_without_centres(&corners, &wings, is_wide);
        (broken[usize::from(is_wide)] <= joinable).then_some(Node { corners, wings, broken })
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.broken == [0, 0]
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        moves::cost(turn, self.metric)
    }
}

/// Iterative deepening that carries on where it was last stopped.
pub(super) struct ExactSearch<'a> {
    cube: Cube,
    identical: &'a IdenticalPieces,
    tree: ExactTree<'a>,
    root: Node,
    search: IdaStar<Node>,
    /// No shorter solution exists.
    length: u8,
}

impl<'a> ExactSearch<'a> {
    pub(super) fn new(
        cube: Cube,
        identical: &'a IdenticalPieces,
        adjacencies: &'a Adjacencies,
        metric: Metric,
    ) -> Self {
        let Cube { corners, wings, .. } = cube;
        let broken = [false, true]
            .map(|is_wide| adjacencies.broken_without_centres(&corners, &wings, is_wide));
        let tree = ExactTree { adjacencies, sequences: moves::sequences(), metric };
        let (root, mut search) = (Node { corners, wings, broken }, IdaStar::default());
        search.start(root, 0, tree.sequences.all());
        Self { cube, identical, tree, root, search, length: 0 }
    }

    /// A shortest solution, if about `budget` more work finds one.
    pub(super) async fn run(&mut self, budget: u64, meter: &Meter) -> Option<Vec<u8>> {
        let deadline = meter.spent() + budget;
        while meter.spent() < deadline {
            let is_whole = self.search.advance(&self.tree, 1_000).is_some();
            if is_whole && self.identical.is_solved(&self.cube.after(self.search.path())) {
                return Some(self.search.path().to_vec());
            }
            meter.spend(2 * self.search.take_work() + 50).await;
            if self.search.is_finished() {
                self.length += 1;
                self.search.start(self.root, self.length, self.tree.sequences.all());
            }
        }
        None
    }
}
