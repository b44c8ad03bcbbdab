//! Phase four: many reduced cubes share the 3x3x3 solver.
//!
//! A two-phase search gains little from each further move of its first phase, at over ten times the
//! cost. The same work spread over ten cubes gains twice as much. So the cubes advance together,
//! level by level, where a level is the length of the reduction plus that of the first phase.

use std::collections::HashSet;

use meter::Meter;
use twisty::{Metric, Puzzle, PuzzleKind, Turn, sequence};

use super::cube::{Cube, GEOMETRY};
use super::moves;
use super::phase_three::Reduction;
use super::variant::Variant;
use crate::tuned::cube3::{TwoPhase, TwoPhaseTables};
use crate::{Solution, Stage};

/// The most cubes that are kept, which bounds the memory.
pub(super) const MOST_CUBES: usize = 1_000;

/// More than any first answer needs.
const ANY_LENGTH: usize = 60;

/// The first answer aims at a good length, until the first phase gets longer than this.
const PATIENCE: usize = 11;

struct Candidate {
    reduction: Reduction,
    length: usize,
    search: Option<Box<TwoPhase>>,
}

pub(super) struct PhaseFour<'a> {
    tables: &'a TwoPhaseTables,
    variant: Variant,
    metric: Metric,
    /// The shortest reduction first.
    candidates: Vec<Candidate>,
}

impl<'a> PhaseFour<'a> {
    pub(super) fn new(tables: &'a TwoPhaseTables, variant: Variant, metric: Metric) -> Self {
        Self { tables, variant, metric, candidates: Vec::new() }
    }

    pub(super) fn enter(&mut self, reductions: Vec<Reduction>) {
        self.candidates.extend(reductions.into_iter().map(|reduction| {
            let cost = |&turn: &u8| usize::from(moves::cost(turn.into(), self.metric));
            Candidate { length: reduction.turns.iter().map(cost).sum(), reduction, search: None }
        }));
        self.candidates.sort_by_key(|candidate| candidate.length);
        let mut seen: HashSet<Cube> = HashSet::new();
        self.candidates.retain(|candidate| seen.insert(candidate.reduction.reduced));
        self.candidates.truncate(MOST_CUBES);
    }

    /// A solution shorter than `best`, or None if these cubes have none. If the future is dropped,
    /// a later call carries on from there.
    pub(super) async fn next(&mut self, best: Option<usize>, meter: &Meter) -> Option<Solution> {
        let shortest = self.candidates.first()?.length;
        let good = match (self.metric, self.variant) {
            (Metric::Htm, Variant::Plain) => 20,
            (Metric::Htm, Variant::Super) => 24,
            (Metric::Qtm, _) => ANY_LENGTH,
        };
        for level in shortest..best.unwrap_or(shortest + ANY_LENGTH) {
            let aim = if level <= shortest + PATIENCE { good } else { ANY_LENGTH };
            let longest = best.map_or(shortest + aim, |best| best - 1);
            for candidate in
                self.candidates.iter_mut().take_while(|candidate| candidate.length <= level)
            {
                let Candidate { reduction, length, search } = candidate;
                if search.is_none() {
                    let position = reduction.reduced.reduced(self.variant.reduced());
                    *search = Some(Box::new(TwoPhase::new(&position)));
                    meter.spend(300).await;
                }
                let (longest, deepest) = (longest - *length, level - *length);
                if let Some(turns) =
                    search.as_mut()?.next(self.tables, longest, deepest, meter).await
                {
                    return Some(join(reduction, &turns, self.variant));
                }
            }
        }
        None
    }
}

/// One solution, with turns merged across the joins. The 3x3x3's turns are a 4x4x4's too.
fn join(reduction: &Reduction, finish: &[Turn], variant: Variant) -> Solution {
    let puzzle = Puzzle::get(PuzzleKind::Cube4);
    let reducing = reduction.turns.iter().map(|&turn| GEOMETRY.turns[usize::from(turn)]);
    let all: Vec<Turn> = reducing.chain(finish.iter().copied()).collect();
    let turns = sequence::simplify(puzzle, &all);
    let [gathered, sorted] = reduction.milestones;
    let ends = [gathered, sorted, reduction.turns.len(), all.len()];
    let mut done = 0;
    let stage = |(label, end): (&str, usize)| {
        let end = sequence::simplify(puzzle, &all[..end]).len().clamp(done, turns.len());
        let turn_count = end - std::mem::replace(&mut done, end);
        (turn_count > 0).then_some(Stage { label: label.to_owned(), turn_count })
    };
    let stages = variant.stage_labels().into_iter().zip(ends).filter_map(stage).collect();
    Solution { stages, ..Solution::new(puzzle, turns) }
}
