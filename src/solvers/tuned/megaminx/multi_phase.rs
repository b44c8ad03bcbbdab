//! One pass down the chain, in which each phase starts from all the solutions of the one before.
//!
//! A phase is IDA* on the total length, over every such solution and every block that may come
//! next, until its work is spent. Solutions come shortest first, so it keeps them all and scores
//! none.

use std::collections::HashSet;

use meter::Meter;
use search::hash::{FastHash, hash};

use super::batched::BatchedSearch;
use super::chain::Conjugate;
use super::model::{Faces, Model, Pieces};
use super::node::{Branch, Node};
use super::phase::Phase;
use crate::{Solution, Stage};

/// The most solutions that a phase keeps, which bounds the memory.
const MOST_SOLUTIONS: usize = 100_000;
/// The work of keeping a solution and reading it for the next phase, in moves tried.
const SOLUTION_WORK: u64 = 100;
/// Moves tried for one unit on the meter.
const MOVES_PER_UNIT: u64 = 2;
const STARTS_AT_ONCE: usize = 256;

/// The position at the end of a phase.
struct PhaseSolution {
    pieces: Pieces,
    /// The faces that are left to turn.
    faces: Faces,
    /// The number of moves from the very start.
    length: u8,
}

/// How each solution of one phase came about.
#[derive(Default)]
struct History {
    /// The solution that it started from, and where its moves start.
    links: Vec<(u32, u32)>,
    moves: Vec<u8>,
}

impl History {
    fn recall(&self, solution: usize) -> (usize, &[u8]) {
        let (parent, start) = self.links[solution];
        let end = self.links.get(solution + 1).map_or(self.moves.len(), |next| next.1 as usize);
        (parent as usize, &self.moves[start as usize..end])
    }
}

/// A solution of the phase before, seen in one conjugate.
struct Start<'a> {
    node: Node,
    conjugate: &'a Conjugate,
    solution: u32,
    /// No way to finish this phase from here has a smaller total length.
    least_total: u8,
}

/// A solution of fewer than `limit` moves, if about `effort` units of work find one.
/// Without a real limit there always is one.
pub(super) async fn run(
    model: &Model,
    phases: &[Phase],
    pieces: &Pieces,
    effort: u64,
    limit: usize,
    meter: &Meter,
) -> Option<Solution> {
    let all_faces = (1 << model.puzzle.faces.len()) - 1;
    let mut solutions = vec![PhaseSolution { pieces: *pieces, faces: all_faces, length: 0 }];
    let mut histories = Vec::new();
    for phase in phases {
        let mut search = PhaseSearch::new(model, phase, &solutions, effort);
        search.search(limit.min(u8::MAX.into()) as u8, meter).await;
        histories.push(search.history);
        solutions = search.solutions;
    }
    (!solutions.is_empty()).then(|| retrace(model, phases, &histories))
}

/// The moves to the first solution of the last phase.
fn retrace(model: &Model, phases: &[Phase], histories: &[History]) -> Solution {
    let (mut turns, mut stages, mut index) = (Vec::new(), Vec::new(), 0);
    for (phase, history) in phases.iter().zip(histories).rev() {
        let (parent, moves) = history.recall(index);
        let spelt = model.spell(moves);
        if !spelt.is_empty() {
            stages.insert(0, Stage { label: phase.label.to_owned(), turn_count: spelt.len() });
        }
        turns.splice(..0, spelt);
        index = parent;
    }
    Solution { stages, ..Solution::new(model.puzzle, turns) }
}

/// The search of one phase.
struct PhaseSearch<'a> {
    model: &'a Model,
    phase: &'a Phase,
    earlier: &'a [PhaseSolution],
    solutions: Vec<PhaseSolution>,
    history: History,
    seen: HashSet<u64, FastHash>,
    batched: BatchedSearch<'a>,
    /// In moves tried.
    work: u64,
    budget: u64,
}

impl<'a> PhaseSearch<'a> {
    fn new(model: &'a Model, phase: &'a Phase, earlier: &'a [PhaseSolution], effort: u64) -> Self {
        let budget = effort * MOVES_PER_UNIT * phase.work_percent / 100;
        let (solutions, history, seen) = Default::default();
        let batched = BatchedSearch::new(phase);
        Self { model, phase, earlier, solutions, history, seen, batched, work: 0, budget }
    }

    fn has_enough(&self) -> bool {
        !self.solutions.is_empty() && self.work >= self.budget
            || self.solutions.len() >= MOST_SOLUTIONS
    }

    async fn search(&mut self, limit: u8, meter: &Meter) {
        let mut starts = Vec::new();
        for solution in 0..self.earlier.len() {
            self.add_starts(solution, &mut starts);
            meter.spend(SOLUTION_WORK / MOVES_PER_UNIT).await;
        }
        let Some(least_total) = starts.iter().map(|start| start.least_total).min() else { return };
        for total in least_total..limit {
            // The latest solutions are the longest, so they need the shallowest searches.
            for (group, members) in starts.chunks(STARTS_AT_ONCE).enumerate().rev() {
                for (index, start) in (group * STARTS_AT_ONCE..).zip(members) {
                    if start.least_total <= total {
                        let length = total - self.earlier[start.solution as usize].length;
                        self.batched.add(
                            start.node,
                            length,
                            self.phase.first_moves(length),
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
        let PhaseSolution { pieces, faces, length } = &self.earlier[index];
        for conjugate in self.phase.conjugates(*faces) {
            let node =
                self.phase.read(self.model, pieces, &self.model.symmetries[conjugate.symmetry]);
            let least_total = length + self.phase.lower_bound(&node);
            starts.push(Start { node, conjugate, solution: index as u32, least_total });
        }
    }

    /// Searches on for a moment and gives the number of moves tried, or None if nothing waits.
    #[inline(never)]
    fn advance(&mut self, starts: &[Start], total: u8) -> Option<u64> {
        let work = self.batched.advance();
        while let Some(goal) = self.batched.goals.pop() {
            self.keep(&starts[goal.origin as usize], &goal, total);
        }
        self.work += work?;
        work
    }

    fn keep(&mut self, start: &Start, goal: &Branch, length: u8) {
        let (model, first_move) = (self.model, self.history.moves.len());
        let real_moves = &model.symmetries[start.conjugate.symmetry].real_moves;
        let path = self.batched.path(goal, length - self.earlier[start.solution as usize].length);
        self.history.moves.extend(path.map(|seen| real_moves[usize::from(seen)]));
        let (moves, faces) = (&self.history.moves[first_move..], start.conjugate.kept);
        if !could_end_with(model, moves, faces) {
            let mut pieces = self.earlier[start.solution as usize].pieces;
            moves.iter().for_each(|&turn| model.turn(&mut pieces, turn));
            self.work += SOLUTION_WORK;
            if self.seen.insert(hash(pieces) ^ u64::from(faces)) {
                self.solutions.push(PhaseSolution { pieces, faces, length });
                self.history.links.push((start.solution, first_move as u32));
                return;
            }
        }
        self.history.moves.truncate(first_move);
    }
}

/// Whether a turn of one of these faces commutes with all the moves after it.
///
/// Such a turn is left to the next phase, which finds it again if it is of use. So all that could
/// cancel across a join has cancelled before the lengths are compared.
fn could_end_with(model: &Model, moves: &[u8], mut faces: Faces) -> bool {
    moves.iter().rev().any(|&turn| {
        let is_free = faces >> model.face_of(turn) & 1 == 1;
        faces &= !model.faces_disturbed_by(turn);
        is_free
    })
}
