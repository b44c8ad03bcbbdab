//! A search that misses nothing, for cubes that are near to solved.
//!
//! A solution takes the cube into the subgroup of every axis, so phase one's tables bound it three
//! times over. That rules out ten moves for a random cube in a few thousand look-ups. The tables
//! see little of a cube that is nearly in all three subgroups, so there a filter of whole
//! positions steps in.

use meter::Meter;
use twisty::{Metric, Turn};

use super::batched::{BatchedSearch, Entry, Path, PrunedTree};
use super::conjugates::{AXES, SelfSymmetries};
use super::group::MOVES;
use super::lanes::halves;
use super::moves::Moves;
use super::phase::Phase;
use super::phase_one::{self, PhaseOne};
use super::pruning::{StateSpace, pruning_filter};
use super::{CubeGroup, CubieCube, TwoPhaseTables};
use search::BloomFilter;
use search::hash::scatter;

/// The work after which a filter of whole positions is likely to repay its building.
const PATIENCE: u64 = 300_000;

pub(super) struct Exhaustive {
    cube: CubieCube,
    symmetries: SelfSymmetries,
    /// No solution is shorter than this, which is the length being searched.
    lower_bound: u8,
    begun: bool,
    search: BatchedSearch<Node>,
    work: u64,
    near: Option<BloomFilter>,
}

#[derive(Clone, Copy)]
struct Node {
    cube: CubieCube,
    axes: [phase_one::Node; 3],
}

impl Exhaustive {
    pub(super) fn new(cube: CubieCube, tables: &TwoPhaseTables) -> Self {
        Self {
            cube,
            symmetries: SelfSymmetries::of(&cube),
            lower_bound: tables.phase_one.moves().lengths(&cube).0,
            begun: false,
            search: BatchedSearch::default(),
            work: 0,
            near: None,
        }
    }

    /// A length that no solution is below.
    pub(super) fn lower_bound(&self) -> usize {
        self.lower_bound.into()
    }

    /// A shortest solution, unless it is longer than `longest`.
    /// If the future is dropped, a later call carries on from there.
    pub(super) async fn shortest(
        &mut self,
        tables: &TwoPhaseTables,
        longest: usize,
        meter: &Meter,
    ) -> Option<Vec<Turn>> {
        let (group, first) = (CubeGroup::get(), &tables.phase_one);
        let whole = WholeCube { moves: first.moves(), steps: tables.steps() };
        let depth = depth(tables.metric);
        while self.lower_bound() <= longest {
            if self.near.is_none() && self.work > PATIENCE {
                self.near = Some(pruning_filter(&whole, depth, meter).await);
                meter.report("Searching", 0, 0);
            }
            let tree = ThreeAxes { first, group, whole, near: self.near.as_ref(), depth };
            if !std::mem::replace(&mut self.begun, true)
                && let Some(node) = tree.root(&self.cube, self.lower_bound)
            {
                let (allowed, symmetries) = (first.moves().sequences.all(), self.symmetries);
                self.search.add(
                    Entry { node, path: Path::default(), allowed, symmetries },
                    self.lower_bound,
                );
            }
            self.search.advance(&tree);
            if let Some(Entry { path, .. }) = self.search.take_goal() {
                let mut turns: Vec<_> =
                    path.backwards().map(|turn| group.turns[usize::from(turn)]).collect();
                turns.reverse();
                return Some(turns);
            }
            if self.search.is_finished() {
                self.lower_bound += first.moves().lengths(&self.cube).1;
                self.begun = false;
            }
            let work = self.search.take_work();
            self.work += work;
            meter.spend(work).await;
        }
        None
    }
}

/// Either way there are under a million positions.
fn depth(metric: Metric) -> u8 {
    if metric == Metric::Htm { 5 } else { 6 }
}

/// Positions, with nothing left out and no symmetry.
#[derive(Clone, Copy)]
struct WholeCube<'a> {
    moves: &'a Moves,
    steps: &'a [CubieCube; MOVES],
}

impl StateSpace for WholeCube<'_> {
    type Node = CubieCube;

    fn moves(&self) -> &Moves {
        self.moves
    }

    fn goal(&self) -> CubieCube {
        CubieCube::SOLVED
    }

    #[inline]
    fn step(&self, cube: &CubieCube, turn: usize) -> CubieCube {
        cube.then(&self.steps[turn])
    }

    /// A hash, since a position needs more than 64 bits. A test shows that no position is lost by
    /// it.
    #[inline]
    fn key(&self, cube: &CubieCube) -> u64 {
        let mix = |hash: u64, part: u64| scatter(hash ^ part).rotate_left(29);
        [cube.edges, cube.corners].into_iter().flat_map(halves).fold(0, mix)
    }
}

/// The tree of all solutions.
struct ThreeAxes<'a> {
    first: &'a Phase<PhaseOne>,
    group: &'a CubeGroup,
    whole: WholeCube<'a>,
    near: Option<&'a BloomFilter>,
    depth: u8,
}

impl ThreeAxes<'_> {
    fn root(&self, cube: &CubieCube, left: u8) -> Option<Node> {
        let axes = AXES.map(|axis| self.first.states.read(&self.group.conjugate(cube, axis)));
        Some(Node { cube: *cube, axes }).filter(|node| self.admits(node, left))
    }

    #[inline]
    fn admits(&self, node: &Node, left: u8) -> bool {
        match left {
            0 => node.cube == CubieCube::SOLVED,
            _ => node.axes.iter().rev().all(|axis| self.first.admits(axis, left)),
        }
    }

    #[inline]
    fn near(&self, left: u8) -> Option<&BloomFilter> {
        self.near.filter(|_| left <= self.depth)
    }
}

impl PrunedTree for ThreeAxes<'_> {
    type Node = Node;

    fn moves(&self) -> &Moves {
        self.first.moves()
    }

    fn filter(&self, left: u8) -> Option<&BloomFilter> {
        self.near(left).or(self.first.filter(left))
    }

    #[inline]
    fn key_after(&self, node: &Node, turn: usize, left: u8) -> u64 {
        match self.near(left) {
            Some(_) => self.whole.key(&self.whole.step(&node.cube, turn)),
            None => self.first.key_after(&node.axes[0], turn, left),
        }
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        let axes = std::array::from_fn(|axis| {
            let turn = self.group.conjugate_moves[AXES[axis]][turn];
            self.first.states.step(&node.axes[axis], turn.into())
        });
        let child = Node { cube: self.whole.step(&node.cube, turn), axes };
        self.admits(&child, left).then_some(child)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use search::{MoveSet, members};

    fn holds_all(
        filter: &BloomFilter,
        whole: &WholeCube,
        cube: &CubieCube,
        allowed: MoveSet,
        left: u8,
    ) -> bool {
        let moves = whole.moves;
        filter.may_hold(whole.key(cube))
            && members(allowed & moves.affordable(left)).all(|turn| {
                let allowed = moves.sequences.after(allowed, turn);
                holds_all(filter, whole, &whole.step(cube, turn), allowed, left - moves.cost(turn))
            })
    }

    #[test]
    fn the_filter_holds_every_position_near_solved() {
        for metric in Metric::ALL {
            let moves = &Moves::new((0..MOVES as u8).collect(), metric);
            for steps in [&CubeGroup::get().moves, &CubeGroup::get().twisting_moves] {
                let (whole, depth) = (WholeCube { moves, steps }, depth(metric));
                let filter = meter::finish(pruning_filter(&whole, depth, &Meter::default()));
                assert!(holds_all(
                    &filter,
                    &whole,
                    &CubieCube::SOLVED,
                    moves.sequences.all(),
                    depth
                ));
            }
        }
    }
}
