//! A search that misses nothing, for cubes that are near to solved.
//!
//! A solution takes the cube into the subgroup of every axis, so phase one's tables bound it three
//! times over. That rules out ten moves for a random cube in a few thousand look-ups. The tables
//! see little of a cube that is nearly in all three subgroups, so there a ball of whole
//! positions steps in.

use meter::Meter;
use twisty::{Metric, Turn};

use super::ball::{States, ball};
use super::bloom::{Bloom, scatter};
use super::group::MOVES;
use super::lanes::halves;
use super::moves::Moves;
use super::phase::Phase;
use super::phase_one::{self, PhaseOne};
use super::sweep::{Entry, Path, Pruned, Sweep};
use super::views::{AXES, Symmetries};
use super::{Cubies, Group, Tables};

/// The work after which a ball of whole positions is likely to repay its building.
const PATIENCE: u64 = 300_000;

pub(super) struct Exhaustive {
    cube: Cubies,
    symmetries: Symmetries,
    /// No solution is shorter than this, which is the length being searched.
    fewest: u8,
    begun: bool,
    sweep: Sweep<Node>,
    work: u64,
    near: Option<Bloom>,
}

#[derive(Clone, Copy)]
struct Node {
    cube: Cubies,
    axes: [phase_one::Node; 3],
}

impl Exhaustive {
    pub(super) fn new(cube: Cubies, tables: &Tables) -> Self {
        Self {
            cube,
            symmetries: Symmetries::of(&cube),
            fewest: tables.phase_one.moves().lengths(&cube).0,
            begun: false,
            sweep: Sweep::default(),
            work: 0,
            near: None,
        }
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
        let (group, first) = (Group::get(), &tables.phase_one);
        let whole = WholeCube { moves: first.moves(), steps: tables.steps() };
        let radius = radius(tables.metric);
        while self.fewest() <= longest {
            if self.near.is_none() && self.work > PATIENCE {
                self.near = Some(ball(&whole, radius, meter).await);
                meter.report("Searching", 0, 0);
            }
            let tree = ThreeAxes { first, group, whole, near: self.near.as_ref(), radius };
            if !std::mem::replace(&mut self.begun, true)
                && let Some(node) = tree.root(&self.cube, self.fewest)
            {
                let (allowed, symmetries) = (first.moves().sequences.all(), self.symmetries);
                self.sweep
                    .add(Entry { node, path: Path::default(), allowed, symmetries }, self.fewest);
            }
            self.sweep.advance(&tree);
            if let Some(Entry { path, .. }) = self.sweep.take_goal() {
                let mut turns: Vec<_> =
                    path.backwards().map(|turn| group.turns[usize::from(turn)]).collect();
                turns.reverse();
                return Some(turns);
            }
            if self.sweep.is_finished() {
                self.fewest += first.moves().lengths(&self.cube).1;
                self.begun = false;
            }
            let work = self.sweep.take_work();
            self.work += work;
            meter.spend(work).await;
        }
        None
    }
}

/// Either way there are under a million positions.
fn radius(metric: Metric) -> u8 {
    if metric == Metric::Htm { 5 } else { 6 }
}

/// Positions, with nothing left out and no symmetry.
#[derive(Clone, Copy)]
struct WholeCube<'a> {
    moves: &'a Moves,
    steps: &'a [Cubies; MOVES],
}

impl States for WholeCube<'_> {
    type Node = Cubies;

    fn moves(&self) -> &Moves {
        self.moves
    }

    fn goal(&self) -> Cubies {
        Cubies::SOLVED
    }

    #[inline]
    fn step(&self, cube: &Cubies, turn: usize) -> Cubies {
        cube.then(&self.steps[turn])
    }

    /// A hash, since a position needs more than 64 bits. A test shows that no position is lost by
    /// it.
    #[inline]
    fn key(&self, cube: &Cubies) -> u64 {
        let mix = |hash: u64, part: u64| scatter(hash ^ part).rotate_left(29);
        [cube.edges, cube.corners].into_iter().flat_map(halves).fold(0, mix)
    }
}

/// The tree of all solutions.
struct ThreeAxes<'a> {
    first: &'a Phase<PhaseOne>,
    group: &'a Group,
    whole: WholeCube<'a>,
    near: Option<&'a Bloom>,
    radius: u8,
}

impl ThreeAxes<'_> {
    fn root(&self, cube: &Cubies, left: u8) -> Option<Node> {
        let axes = AXES.map(|axis| self.first.states.read(&self.group.conjugate(cube, axis)));
        Some(Node { cube: *cube, axes }).filter(|node| self.admits(node, left))
    }

    #[inline]
    fn admits(&self, node: &Node, left: u8) -> bool {
        match left {
            0 => node.cube == Cubies::SOLVED,
            _ => node.axes.iter().rev().all(|axis| self.first.admits(axis, left)),
        }
    }

    #[inline]
    fn near(&self, left: u8) -> Option<&Bloom> {
        self.near.filter(|_| left <= self.radius)
    }
}

impl Pruned for ThreeAxes<'_> {
    type Node = Node;

    fn moves(&self) -> &Moves {
        self.first.moves()
    }

    fn ball(&self, left: u8) -> Option<&Bloom> {
        self.near(left).or(self.first.ball(left))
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
    use crate::parts::{MoveSet, members};

    fn holds_all(
        ball: &Bloom,
        whole: &WholeCube,
        cube: &Cubies,
        allowed: MoveSet,
        left: u8,
    ) -> bool {
        let moves = whole.moves;
        ball.may_hold(whole.key(cube))
            && members(allowed & moves.affordable(left)).all(|turn| {
                let allowed = moves.sequences.after(allowed, turn);
                holds_all(ball, whole, &whole.step(cube, turn), allowed, left - moves.cost(turn))
            })
    }

    #[test]
    fn the_ball_holds_every_position_near_solved() {
        for metric in Metric::ALL {
            let moves = &Moves::new((0..MOVES as u8).collect(), metric);
            for steps in [&Group::get().moves, &Group::get().twisting_moves] {
                let (whole, radius) = (WholeCube { moves, steps }, radius(metric));
                let ball = meter::finish(ball(&whole, radius, &Meter::default()));
                assert!(holds_all(&ball, &whole, &Cubies::SOLVED, moves.sequences.all(), radius));
            }
        }
    }
}
