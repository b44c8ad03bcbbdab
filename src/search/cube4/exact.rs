//! Shortest solutions of cubes that are only lightly scrambled.
//!
//! On a solved cube 24 *bonds* join a corner to a wing and 12 join two wings. A face turn cuts four
//! of the first kind and a wide turn four of the second, so the broken bonds give a lower bound
//! that needs no table. It is about 9 for a random cube, which is therefore dismissed at once.

use twisty::Metric;
use work::Meter;

use super::cube::{Cube, GEOMETRY, Pieces, SLOTS, permute};
use super::likeness::Likeness;
use super::moves;
use crate::parts::{DepthFirst, Sequences, Tree};

/// The class of the wing that each corner side should touch, and the class of each wing.
#[derive(Clone, Copy)]
struct Frame {
    corners: Pieces,
    wings: Pieces,
}

struct Bonds {
    sequences: Sequences,
    metric: Metric,
    /// For each class of wing, the classes that may share its edge.
    mates: [u32; SLOTS],
}

impl Bonds {
    /// The broken bonds with corners, and those between wings.
    #[inline]
    fn broken(&self, frame: &Frame) -> [u8; 2] {
        let misfit =
            |(&wing, mate): (&u8, u8)| u8::from(self.mates[usize::from(wing)] >> mate & 1 == 0);
        [
            frame.corners.iter().zip(&frame.wings).map(|(a, b)| u8::from(a != b)).sum(),
            frame.wings.iter().zip(permute(&frame.wings, &GEOMETRY.mates)).map(misfit).sum::<u8>()
                / 2,
        ]
    }
}

/// A frame and its broken bonds.
type Node = (Frame, [u8; 2]);

impl Tree for Bonds {
    type Node = Node;

    fn sequences(&self) -> &Sequences {
        &self.sequences
    }

    #[inline]
    fn child(&self, (frame, broken): &Node, turn: usize, left: u8) -> Option<Node> {
        let bound = |broken: [u8; 2]| broken[0].div_ceil(4) + broken[1].div_ceil(4);
        let mut at_best = *broken;
        let kind = usize::from(moves::is_wide(turn));
        at_best[kind] = at_best[kind].saturating_sub(4);
        if bound(at_best) > left {
            return None;
        }
        let step = &GEOMETRY.moves[turn];
        let frame = Frame {
            corners: permute(&frame.corners, &step.corners),
            wings: permute(&frame.wings, &step.wings),
        };
        let broken = self.broken(&frame);
        (bound(broken) <= left).then_some((frame, broken))
    }

    fn is_goal(&self, (_, broken): &Node) -> bool {
        *broken == [0, 0]
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        moves::cost(turn, self.metric)
    }
}

/// Iterative deepening that carries on where it was last stopped.
pub(super) struct ExactSearch {
    cube: Cube,
    likeness: Likeness,
    bonds: Bonds,
    root: Node,
    walk: DepthFirst<Node>,
    /// No shorter solution exists.
    length: u8,
}

impl ExactSearch {
    pub(super) fn new(cube: Cube, likeness: Likeness, metric: Metric) -> Self {
        let classes = &likeness.wings;
        let mut mates = [0; SLOTS];
        for (&wing, mate) in classes.iter().zip(permute(classes, &GEOMETRY.mates)) {
            mates[usize::from(wing)] |= 1 << mate;
        }
        let bonds = Bonds { sequences: moves::sequences(), metric, mates };
        let frame = Frame {
            corners: permute(classes, &cube.corners),
            wings: permute(classes, &cube.wings),
        };
        let (root, mut walk) = ((frame, bonds.broken(&frame)), DepthFirst::default());
        walk.start(root, 0, bonds.sequences.all());
        Self { cube, likeness, bonds, root, walk, length: 0 }
    }

    /// Whether far more bonds are whole than on a random cube, which has one or two.
    pub(super) fn is_hopeful(&self) -> bool {
        self.root.1.iter().sum::<u8>() <= 30
    }

    /// A shortest solution, if about `budget` more work finds one.
    pub(super) async fn run(&mut self, budget: u64, meter: &Meter) -> Option<Vec<u8>> {
        let deadline = meter.spent() + budget;
        while meter.spent() < deadline {
            let is_whole = self.walk.advance(&self.bonds, 1_000).is_some();
            if is_whole && self.likeness.is_solved(&self.cube.after(self.walk.path())) {
                return Some(self.walk.path().to_vec());
            }
            meter.spend(self.walk.take_work() + 50).await;
            if self.walk.is_finished() {
                self.length += 1;
                self.walk.start(self.root, self.length, self.bonds.sequences.all());
            }
        }
        None
    }
}
