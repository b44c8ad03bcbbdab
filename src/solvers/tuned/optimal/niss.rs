//! One iteration of IDA* that switches between a position and its inverse, as NISS does by hand, so
//! that a solution grows from both of its ends.
//!
//! Suppose that one end's position needs `left` moves to reach the subgroup, and only `left` remain.
//! Then it cannot get there a move early, so the move that the *other* end adds next is not in the
//! subgroup. Every move lies in some axis's subgroup, so three such bounds leave none.

use meter::Meter;
use search::Frontier;
use twisty::{Position, Turn};

use super::expansion::{BATCH, Expansion};
use super::moves::{ALL_MOVES, LONGEST};
use super::node::Node;
use super::prover::Prover;
use super::shares::{Share, Start};
use crate::tuned::cube3::{CubeGroup, NearSolvedSearch};

/// What a search of one share came to.
pub(crate) struct Outcome {
    pub(crate) solution: Option<Vec<Turn>>,
    /// The number of positions that were generated.
    pub(crate) nodes: u64,
}

impl Prover {
    /// Searches one share of the sequences of exactly `length`, which is at most [`LONGEST`].
    ///
    /// If the position's shortest solution has that length, at least one of the shares finds one.
    pub(crate) async fn search(
        &self,
        position: &Position,
        length: u8,
        share: Share,
        meter: &Meter,
    ) -> Outcome {
        let group = CubeGroup::get();
        let (cube, mut frontier) = (group.read(position), Frontier::default());
        for Start { moves, cost, next_moves } in share.starts(&cube, length, self.metric) {
            frontier.level(length - cost).push(Node::root(&cube, &moves, next_moves, ALL_MOVES));
        }
        let (mut expansion, mut last_moves) = (Expansion::new(self), NearSolvedSearch::default());
        let least_base = self.tables.last().map_or(LONGEST, |table| table.index.base);
        let (mut batch, mut nodes) = (Vec::new(), 0);
        while let Some(left) = frontier.take(BATCH, &mut batch) {
            if left > least_base {
                let generated = expansion.expand(&mut batch, left, &mut frontier);
                nodes += generated;
                meter.spend(3 * generated).await;
                continue;
            }
            for node in &batch {
                last_moves.add(
                    &self.near_solved,
                    node.seen_cube(),
                    node.growing.moves.into(),
                    left,
                );
            }
            let (moves, tried) = last_moves.run(&self.near_solved, meter).await;
            nodes += tried;
            if let Some(moves) = moves {
                let solution = batch.iter().find_map(|node| node.solution(&moves));
                let turns = solution.expect("the moves of one node").into_iter();
                let solution = Some(turns.map(|turn| group.turns[usize::from(turn)]).collect());
                return Outcome { solution, nodes };
            }
        }
        Outcome { solution: None, nodes }
    }
}
