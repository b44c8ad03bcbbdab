//! Searches for positions close to solved, which the chain would take the long way round.
//!
//! Both follow the 60 *wedges* of the puzzle: a corner with two of its edges. Every wedge is the
//! first stage's first pattern in some view, so they need no table of their own.

use std::hash::{BuildHasher, BuildHasherDefault};

use meter::Meter;

use super::coordinate::Mixer;
use super::model::{Model, Pieces};
use super::stage::Stage;
use crate::parts::{Beam, DepthFirst, MoveSet, Sequences, Tree, members};

const WEDGES: usize = 60;
/// The work of making and scoring one position, on the meter.
const POSITION_WORK: u64 = 8;
/// The descent gives up after this many moves in a row that bring it no closer.
const PATIENCE: usize = 4;
/// The number of moves over which the descent spreads its work.
const USUAL_DESCENT: u64 = 16;

/// The values of the corner and of the pair of edges, in each wedge.
type Node = [[u16; 2]; WEDGES];

pub(super) struct Nearby<'a> {
    stage: &'a Stage,
    /// For each real move, the move that each wedge's view sees.
    seen_moves: Vec<[u8; WEDGES]>,
    root: Node,
    /// The exact search has ruled out every shorter length.
    least_length: u8,
}

impl<'a> Nearby<'a> {
    pub(super) fn new(model: &Model, stage: &'a Stage, pieces: &Pieces) -> Self {
        let mut seen_moves = vec![[0; WEDGES]; model.turns.len()];
        let root = std::array::from_fn(|wedge| {
            let view = &model.symmetries[wedge];
            for (seen, &real) in (0..).zip(&view.real_moves) {
                seen_moves[usize::from(real)][wedge] = seen;
            }
            let [corner, edges, ..] = stage.read(model, pieces, view);
            [corner as u16, edges as u16]
        });
        Self { stage, seen_moves, root, least_length: 0 }
    }

    /// A shortest solution, or None if none has fewer than `limit` moves.
    /// If it is dropped, the next call goes on from the length that it had reached.
    pub(super) async fn exact(&mut self, limit: usize, meter: &Meter) -> Option<Vec<u8>> {
        let mut walk = DepthFirst::default();
        while usize::from(self.least_length) < limit {
            walk.start(self.root, self.least_length, self.sequences().all());
            if walk.next(self, meter).await.is_some() {
                return Some(walk.path().to_vec());
            }
            self.least_length += 1;
        }
        None
    }

    /// Follows, move by move, the positions whose wedges are nearest home in sum.
    pub(super) async fn descend(
        &self,
        effort: u64,
        limit: usize,
        meter: &Meter,
    ) -> Option<Vec<u8>> {
        let moves = self.sequences().all();
        let width = effort / (USUAL_DESCENT * POSITION_WORK * u64::from(moves.count_ones()));
        let mut positions = vec![(self.root, Vec::new())];
        let (mut best_score, mut best_length) = (u32::MAX, 0);
        for length in 1..limit {
            let mut beam = Beam::new(width as usize);
            for (index, (node, _)) in positions.iter().enumerate() {
                self.offer_children(node, moves, index, &mut beam);
                meter.spend(POSITION_WORK * u64::from(moves.count_ones())).await;
            }
            let survivors = beam.into_sorted();
            let score = survivors.first()?.0;
            let follow = |(_, _, (parent, turn)): (u32, u64, (usize, usize))| {
                let (node, path): &(Node, Vec<u8>) = &positions[parent];
                (self.after(node, turn), [path, &[turn as u8][..]].concat())
            };
            positions = survivors.into_iter().map(follow).collect();
            if score == 0 {
                return Some(positions.swap_remove(0).1);
            } else if score < best_score {
                (best_score, best_length) = (score, length);
            } else if length - best_length >= PATIENCE {
                break;
            }
        }
        None
    }

    #[inline(never)]
    fn offer_children(
        &self,
        node: &Node,
        moves: MoveSet,
        index: usize,
        beam: &mut Beam<u64, (usize, usize)>,
    ) {
        for turn in members(moves) {
            let child = self.after(node, turn);
            let score = child.iter().map(|&wedge| u32::from(self.distance(wedge))).sum();
            if score < beam.cutoff() {
                let key = BuildHasherDefault::<Mixer>::default().hash_one(child.as_flattened());
                beam.offer(score, key, || (index, turn));
            }
        }
    }

    #[inline]
    fn after(&self, node: &Node, turn: usize) -> Node {
        std::array::from_fn(|wedge| self.wedge_after(node, wedge, turn))
    }

    #[inline]
    fn wedge_after(&self, node: &Node, wedge: usize, turn: usize) -> [u16; 2] {
        let seen = usize::from(self.seen_moves[turn][wedge]);
        [0, 1].map(|part| {
            self.stage.coordinates[part].moves.get(node[wedge][part].into(), seen) as u16
        })
    }

    #[inline]
    fn distance(&self, wedge: [u16; 2]) -> u8 {
        self.stage.distance(0, wedge.map(usize::from))
    }
}

impl Tree for Nearby<'_> {
    type Node = Node;

    fn sequences(&self) -> &Sequences {
        &self.stage.sequences
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        let in_reach = |wedge| self.distance(self.wedge_after(node, wedge, turn)) <= left;
        (0..WEDGES).all(in_reach).then(|| self.after(node, turn))
    }

    fn is_goal(&self, node: &Node) -> bool {
        *node == [[0; 2]; WEDGES]
    }
}
