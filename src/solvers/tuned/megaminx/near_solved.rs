//! Searches for positions close to solved, which the chain would take the long way round.
//!
//! Both follow the 60 *wedges* of the puzzle: a corner with two of its edges. Every wedge is the
//! first phase's first pattern under some symmetry, so they need no table of their own.

use meter::Meter;

use super::model::{Model, Pieces};
use super::phase::Phase;
use search::hash::hash;
use search::{Beam, BeamTree, CanonicalSequences, IdaStar, MAX_SCORE, Tree};

const WEDGES: usize = 60;
/// The work of making and scoring one position, on the meter.
const POSITION_WORK: u64 = 8;
/// The beam gives up after this many moves in a row that bring it no closer.
const PATIENCE: usize = 2;
/// The number of moves over which the beam spreads its work.
const USUAL_DEPTH: u64 = 16;
/// So many moves commute that about this many of the beam's paths lead to each of its positions.
const PATHS_PER_POSITION: u64 = 2;

/// The values of the corner and of the pair of edges, in each wedge.
type Node = [[u16; 2]; WEDGES];

pub(super) struct NearSolved<'a> {
    model: &'a Model,
    phase: &'a Phase,
    /// For each real move, the move that each wedge's symmetry sees.
    seen_moves: Vec<[u8; WEDGES]>,
    root: Node,
    /// The exact search has ruled out every shorter length.
    least_length: u8,
}

impl<'a> NearSolved<'a> {
    pub(super) fn new(model: &'a Model, phase: &'a Phase, pieces: &Pieces) -> Self {
        let mut seen_moves = vec![[0; WEDGES]; model.turns.len()];
        let root = std::array::from_fn(|wedge| {
            let symmetry = &model.symmetries[wedge];
            for (seen, &real) in (0..).zip(&symmetry.real_moves) {
                seen_moves[usize::from(real)][wedge] = seen;
            }
            let [corner, edges, ..] = phase.read(model, pieces, symmetry);
            [corner as u16, edges as u16]
        });
        Self { model, phase, seen_moves, root, least_length: 0 }
    }

    /// A shortest solution, or None if none has fewer than `limit` moves.
    /// If it is dropped, the next call goes on from the length that it had reached.
    pub(super) async fn exact(&mut self, limit: usize, meter: &Meter) -> Option<Vec<u8>> {
        let mut search = IdaStar::default();
        while usize::from(self.least_length) < limit {
            search.start(self.root, self.least_length, self.sequences().all());
            if search.next(self, meter).await.is_some() {
                return Some(search.path().to_vec());
            }
            self.least_length += 1;
        }
        None
    }

    /// A solution of fewer than `limit` moves, if a beam of about `effort` work finds one. It keeps
    /// the positions whose wedges are nearest home in sum.
    pub(super) async fn beam(&self, effort: u64, limit: usize, meter: &Meter) -> Option<Vec<u8>> {
        let width = PATHS_PER_POSITION * effort / (USUAL_DEPTH * self.work());
        let is_goal = |node: &Node| self.is_goal(node);
        Beam::new(self, width as usize).solve(self.root, is_goal, limit, PATIENCE, meter).await
    }

    #[inline]
    fn after(&self, node: &Node, turn: usize) -> Node {
        std::array::from_fn(|wedge| self.wedge_after(node, wedge, turn))
    }

    #[inline]
    fn wedge_after(&self, node: &Node, wedge: usize, turn: usize) -> [u16; 2] {
        let seen = usize::from(self.seen_moves[turn][wedge]);
        [0, 1].map(|part| {
            self.phase.coordinates[part].moves.get(node[wedge][part].into(), seen) as u16
        })
    }

    #[inline]
    fn distance(&self, wedge: [u16; 2]) -> u8 {
        self.phase.distance(0, wedge.map(usize::from))
    }
}

impl Tree for NearSolved<'_> {
    type Node = Node;

    fn sequences(&self) -> &CanonicalSequences {
        &self.phase.sequences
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

impl BeamTree for NearSolved<'_> {
    type State = Node;

    fn moves(&self) -> usize {
        self.seen_moves.len()
    }

    fn may_follow(&self, last: usize, next: usize) -> bool {
        !self.model.merge(last as u8, next as u8)
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize) -> Node {
        self.after(node, turn)
    }

    #[inline]
    fn score(&self, node: &Node) -> u16 {
        MAX_SCORE - node.iter().map(|&wedge| u16::from(self.distance(wedge))).sum::<u16>()
    }

    fn hash(&self, node: &Node) -> u64 {
        hash(node.as_flattened())
    }

    fn work(&self) -> u64 {
        POSITION_WORK * self.moves() as u64
    }
}
