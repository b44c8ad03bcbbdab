//! A search that misses nothing, for cubes that are near to solved.
//!
//! A solution takes the cube into the subgroup of every axis, so phase one's tables bound it three
//! times over. That rules out ten moves for a random cube in a few thousand look-ups.

use twisty::{Metric, Turn};
use work::Meter;

use super::group::SYMMETRIES;
use super::moves::keep;
use super::phase_one::{Node, PhaseOne};
use super::views::{AXES, unlike_moves};
use super::{Cubies, Group, Tables};
use crate::parts::{Children, DepthFirst, MoveSet, Sequences, Tree, members, rank};

pub(super) struct Exhaustive {
    cube: Cubies,
    with_centres: bool,
    first_moves: MoveSet,
    /// No solution is shorter than this, which is the length being searched.
    fewest: u8,
    begun: bool,
    search: DepthFirst<[Node; 3]>,
}

impl Exhaustive {
    pub(super) fn new(cube: Cubies, with_centres: bool, metric: Metric) -> Self {
        let group = Group::get();
        let symmetries =
            keep((1 << SYMMETRIES) - 1, |symmetry| group.conjugate(&cube, symmetry) == cube);
        let fewest = u8::from(metric == Metric::Qtm && rank::is_odd(&cube.corner_pieces()));
        let (first_moves, search) = (unlike_moves(symmetries), DepthFirst::default());
        Self { cube, with_centres, first_moves, fewest, begun: false, search }
    }

    /// A length that no solution is below.
    pub(super) fn fewest(&self) -> usize {
        self.fewest.into()
    }

    /// A shortest solution, unless it is longer than `longest`.
    /// If the future is dropped, a later call carries on from there.
    pub(super) async fn shortest(
        &mut self,
        tables: &Tables,
        longest: usize,
        meter: &Meter,
    ) -> Option<Vec<Turn>> {
        let tree =
            ThreeAxes { first: tables.phase_one.phase(self.with_centres), group: Group::get() };
        while self.fewest() <= longest {
            if !std::mem::replace(&mut self.begun, true) {
                self.begin(&tree);
            }
            if let Some(turns) = self.advance(&tree) {
                return Some(turns);
            }
            if self.search.is_finished() {
                // Every quarter turn changes the corners' parity.
                self.fewest += if tables.metric == Metric::Qtm { 2 } else { 1 };
                self.begun = false;
            }
            meter.spend(self.search.take_work()).await;
        }
        None
    }

    fn begin(&mut self, tree: &ThreeAxes) {
        let root = |axis| tree.first.root(&tree.group.conjugate(&self.cube, axis), self.fewest);
        if let [Some(a), Some(b), Some(c)] = AXES.map(root) {
            self.search.start([a, b, c], self.fewest, tree.sequences().all());
            self.search.narrow_first_move(self.first_moves);
        }
    }

    #[inline(never)]
    fn advance(&mut self, tree: &ThreeAxes) -> Option<Vec<Turn>> {
        self.search.advance(tree, work::SLICE)?;
        let (group, path) = (tree.group, self.search.path());
        let end = group.after(&self.cube, path);
        let solved = Cubies::SOLVED == if self.with_centres { end } else { end.plain() };
        solved.then(|| path.iter().map(|&turn| group.turns[usize::from(turn)]).collect())
    }
}

/// The tree of sequences that end in the subgroups of all three axes.
struct ThreeAxes<'a> {
    first: PhaseOne<'a>,
    group: &'static Group,
}

impl ThreeAxes<'_> {
    #[inline]
    fn seen_along(&self, axis: usize, turn: usize) -> usize {
        self.group.conjugate_moves[AXES[axis]][turn].into()
    }

    #[inline]
    fn step(&self, nodes: &[Node; 3], turn: usize) -> [Node; 3] {
        std::array::from_fn(|axis| self.first.step(&nodes[axis], self.seen_along(axis, turn)))
    }

    #[inline]
    fn promising(&self, nodes: &[Node; 3], moves: MoveSet, left: u8) -> MoveSet {
        (1..3).fold(self.first.promising(&nodes[0], moves, left), |moves, axis| {
            if moves == 0 {
                return 0;
            }
            let seen = members(moves).fold(0, |seen, turn| seen | 1 << self.seen_along(axis, turn));
            let kept = self.first.promising(&nodes[axis], seen, left);
            keep(moves, |turn| kept >> self.seen_along(axis, turn) & 1 == 1)
        })
    }
}

impl Tree for ThreeAxes<'_> {
    type Node = [Node; 3];

    fn sequences(&self) -> &Sequences {
        self.first.sequences()
    }

    fn child(&self, nodes: &[Node; 3], turn: usize, left: u8) -> Option<[Node; 3]> {
        (self.promising(nodes, 1 << turn, left) != 0).then(|| self.step(nodes, turn))
    }

    fn is_goal(&self, _nodes: &[Node; 3]) -> bool {
        true
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        self.first.cost(turn)
    }

    #[inline]
    fn expand(
        &self,
        nodes: &[Node; 3],
        moves: MoveSet,
        left: u8,
        children: &mut Children<[Node; 3]>,
    ) {
        let promising = |moves, left| self.promising(nodes, moves, left);
        for turn in members(self.first.moves().sift(moves, left, promising)) {
            children.push(turn, self.step(nodes, turn));
        }
    }
}
