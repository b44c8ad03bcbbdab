//! One pass down the chain, in which each stage starts from all the endings of the one before.
//!
//! A stage deepens on the total length, over every ending and every block that may come next, until
//! its work is spent. So its beam holds the shortest ways to finish it, and is as wide as time
//! allows.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault};

use meter::Meter;

use super::coordinate::Mixer;
use super::model::{Faces, Model, Pieces};
use super::stage::{Node, Stage, View};
use super::walk::{Branch, Walk};
use crate::Solution;

/// The most endings that a stage keeps, which bounds the memory.
const WIDEST_BEAM: usize = 100_000;
/// The work of keeping an ending and reading it for the next stage, in moves tried.
const ENDING_WORK: u64 = 100;
/// Moves tried for one unit on the meter.
const MOVES_PER_UNIT: u64 = 2;
const STARTS_AT_ONCE: usize = 256;

/// The position at the end of a stage.
struct Ending {
    pieces: Pieces,
    /// The faces that are left to turn.
    faces: Faces,
    /// The number of moves from the very start.
    length: u8,
}

/// How each ending of one stage came about.
#[derive(Default)]
struct History {
    /// The ending that it started from, and where its moves start.
    links: Vec<(u32, u32)>,
    moves: Vec<u8>,
}

impl History {
    fn recall(&self, ending: usize) -> (usize, &[u8]) {
        let (parent, start) = self.links[ending];
        let end = self.links.get(ending + 1).map_or(self.moves.len(), |next| next.1 as usize);
        (parent as usize, &self.moves[start as usize..end])
    }
}

/// An ending of the stage before, seen in one view.
struct Start<'a> {
    node: Node,
    view: &'a View,
    ending: u32,
    /// No way to finish this stage from here has a smaller total length.
    least_total: u8,
}

/// A solution of fewer than `limit` moves, if about `effort` units of work find one.
/// Without a real limit there always is one.
pub(super) async fn run(
    model: &Model,
    stages: &[Stage],
    pieces: &Pieces,
    effort: u64,
    limit: usize,
    meter: &Meter,
) -> Option<Solution> {
    let all_faces = (1 << model.puzzle.faces.len()) - 1;
    let mut endings = vec![Ending { pieces: *pieces, faces: all_faces, length: 0 }];
    let mut histories = Vec::new();
    for stage in stages {
        let mut leg = Leg::new(model, stage, &endings, effort);
        leg.search(limit.min(u8::MAX.into()) as u8, meter).await;
        histories.push(leg.history);
        endings = leg.endings;
    }
    (!endings.is_empty()).then(|| retrace(model, stages, &histories))
}

/// The moves to the first ending of the last stage.
fn retrace(model: &Model, stages: &[Stage], histories: &[History]) -> Solution {
    let (mut solution, mut ending) = (Solution::default(), 0);
    for (stage, history) in stages.iter().zip(histories).rev() {
        let (parent, moves) = history.recall(ending);
        let turns = model.spell(moves);
        if !turns.is_empty() {
            solution.stages.insert(0, crate::Stage { label: stage.label, turn_count: turns.len() });
        }
        solution.turns.splice(..0, turns);
        ending = parent;
    }
    solution
}

/// The search of one stage.
struct Leg<'a> {
    model: &'a Model,
    stage: &'a Stage,
    earlier: &'a [Ending],
    endings: Vec<Ending>,
    history: History,
    seen: HashSet<u64, BuildHasherDefault<Mixer>>,
    walk: Walk<'a>,
    /// In moves tried.
    work: u64,
    budget: u64,
}

impl<'a> Leg<'a> {
    fn new(model: &'a Model, stage: &'a Stage, earlier: &'a [Ending], effort: u64) -> Self {
        let budget = effort * MOVES_PER_UNIT * stage.work_percent / 100;
        let (endings, history, seen) = Default::default();
        let walk = Walk::new(stage);
        Self { model, stage, earlier, endings, history, seen, walk, work: 0, budget }
    }

    fn has_enough(&self) -> bool {
        !self.endings.is_empty() && self.work >= self.budget || self.endings.len() >= WIDEST_BEAM
    }

    async fn search(&mut self, limit: u8, meter: &Meter) {
        let mut starts = Vec::new();
        for ending in 0..self.earlier.len() {
            self.add_starts(ending, &mut starts);
            meter.spend(ENDING_WORK / MOVES_PER_UNIT).await;
        }
        let Some(least_total) = starts.iter().map(|start| start.least_total).min() else { return };
        for total in least_total..limit {
            // The latest endings are the longest, so they need the shallowest searches.
            for (group, members) in starts.chunks(STARTS_AT_ONCE).enumerate().rev() {
                for (index, start) in (group * STARTS_AT_ONCE..).zip(members) {
                    if start.least_total <= total {
                        let length = total - self.earlier[start.ending as usize].length;
                        self.walk.add(
                            start.node,
                            length,
                            self.stage.first_moves(length),
                            index as u32,
                        );
                    }
                }
                while let Some(work) = self.advance(&starts, total) {
                    meter.spend(work.div_ceil(MOVES_PER_UNIT)).await;
                    if self.has_enough() {
                        return;
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn add_starts(&self, index: usize, starts: &mut Vec<Start<'a>>) {
        let Ending { pieces, faces, length } = &self.earlier[index];
        for view in self.stage.views(*faces) {
            let node = self.stage.read(self.model, pieces, &self.model.symmetries[view.symmetry]);
            let least_total = length + self.stage.lower_bound(&node);
            starts.push(Start { node, view, ending: index as u32, least_total });
        }
    }

    /// Searches on for a moment and gives the number of moves tried, or None if nothing waits.
    #[inline(never)]
    fn advance(&mut self, starts: &[Start], total: u8) -> Option<u64> {
        let work = self.walk.advance();
        while let Some(goal) = self.walk.goals.pop() {
            self.keep(&starts[goal.origin as usize], &goal, total);
        }
        self.work += work?;
        work
    }

    fn keep(&mut self, start: &Start, goal: &Branch, length: u8) {
        let (model, first_move) = (self.model, self.history.moves.len());
        let real_moves = &model.symmetries[start.view.symmetry].real_moves;
        let path = self.walk.path(goal, length - self.earlier[start.ending as usize].length);
        self.history.moves.extend(path.map(|seen| real_moves[usize::from(seen)]));
        let (moves, faces) = (&self.history.moves[first_move..], start.view.kept);
        if !could_end_with(model, moves, faces) {
            let mut pieces = self.earlier[start.ending as usize].pieces;
            moves.iter().for_each(|&turn| model.turn(&mut pieces, turn));
            self.work += ENDING_WORK;
            if self.seen.insert(self.seen.hasher().hash_one(pieces) ^ u64::from(faces)) {
                self.endings.push(Ending { pieces, faces, length });
                self.history.links.push((start.ending, first_move as u32));
                return;
            }
        }
        self.history.moves.truncate(first_move);
    }
}

/// Whether a turn of one of these faces commutes with all the moves after it.
///
/// Such a turn is left to the next stage, which finds it again if it is of use. So all that could
/// cancel across a join has cancelled before the lengths are compared.
fn could_end_with(model: &Model, moves: &[u8], mut faces: Faces) -> bool {
    moves.iter().rev().any(|&turn| {
        let is_free = faces >> model.face_of(turn) & 1 == 1;
        faces &= !model.faces_disturbed_by(turn);
        is_free
    })
}
