//! Shortest solutions of cubes that are only lightly scrambled.
//!
//! A move mends at most four of the 36 bonds among corners and wings, which gives a lower bound
//! that needs no table. It is about 9 for a random cube, which is therefore dismissed at once.

use meter::Meter;
use twisty::Metric;

use super::bonds::{Bonds, Broken};
use super::cube::{Cube, GEOMETRY, Pieces, permute};
use super::likeness::Likeness;
use super::moves;
use crate::parts::{DepthFirst, Sequences, Tree};

/// The corners and wings of a cube.
#[derive(Clone, Copy)]
struct Frame {
    corners: Pieces,
    wings: Pieces,
    broken: Broken,
}

struct Frames<'a> {
    bonds: &'a Bonds,
    sequences: Sequences,
    metric: Metric,
}

impl Tree for Frames<'_> {
    type Node = Frame;

    fn sequences(&self) -> &Sequences {
        &self.sequences
    }

    #[inline]
    fn child(&self, frame: &Frame, turn: usize, left: u8) -> Option<Frame> {
        let (is_wide, mut broken) = (moves::is_wide(turn), frame.broken);
        let mendable = 4 * left.checked_sub(broken[usize::from(!is_wide)].div_ceil(4))?;
        if broken[usize::from(is_wide)] > mendable + 4 {
            return None;
        }
        let step = &GEOMETRY.moves[turn];
        let corners = permute(&frame.corners, &step.corners);
        let wings = permute(&frame.wings, &step.wings);
        broken[usize::from(is_wide)] = self.bonds.broken_in_frame(&corners, &wings, is_wide);
        (broken[usize::from(is_wide)] <= mendable).then_some(Frame { corners, wings, broken })
    }

    fn is_goal(&self, frame: &Frame) -> bool {
        frame.broken == [0, 0]
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        moves::cost(turn, self.metric)
    }
}

/// Iterative deepening that carries on where it was last stopped.
pub(super) struct ExactSearch<'a> {
    cube: Cube,
    likeness: &'a Likeness,
    tree: Frames<'a>,
    root: Frame,
    walk: DepthFirst<Frame>,
    /// No shorter solution exists.
    length: u8,
}

impl<'a> ExactSearch<'a> {
    pub(super) fn new(
        cube: Cube,
        likeness: &'a Likeness,
        bonds: &'a Bonds,
        metric: Metric,
    ) -> Self {
        let Cube { corners, wings, .. } = cube;
        let broken = [false, true].map(|is_wide| bonds.broken_in_frame(&corners, &wings, is_wide));
        let tree = Frames { bonds, sequences: moves::sequences(), metric };
        let (root, mut walk) = (Frame { corners, wings, broken }, DepthFirst::default());
        walk.start(root, 0, tree.sequences.all());
        Self { cube, likeness, tree, root, walk, length: 0 }
    }

    /// A shortest solution, if about `budget` more work finds one.
    pub(super) async fn run(&mut self, budget: u64, meter: &Meter) -> Option<Vec<u8>> {
        let deadline = meter.spent() + budget;
        while meter.spent() < deadline {
            let is_whole = self.walk.advance(&self.tree, 1_000).is_some();
            if is_whole && self.likeness.is_solved(&self.cube.after(self.walk.path())) {
                return Some(self.walk.path().to_vec());
            }
            meter.spend(2 * self.walk.take_work() + 50).await;
            if self.walk.is_finished() {
                self.length += 1;
                self.walk.start(self.root, self.length, self.tree.sequences.all());
            }
        }
        None
    }
}
