//! Many reduced cubes share the 3x3x3 solver.
//!
//! A two-phase search gains little from each further move of its first phase, at over ten times the
//! cost. The same work spread over ten cubes gains twice as much. So the cubes advance together,
//! level by level, where a level is the length of the reduction plus that of the first phase.

use std::collections::HashSet;
use std::hash::Hash;

use meter::Meter;
use twisty::{Metric, Position, PuzzleKind, Turn};

use super::{TwoPhase, TwoPhaseTables};

/// The most cubes that are kept, which bounds the memory.
pub(crate) const MOST_CUBES: usize = 1_000;

/// More than any first answer needs.
const ANY_LENGTH: usize = 60;

/// The first answer aims at a good length, until the first phase gets longer than this.
const PATIENCE: usize = 11;

/// Moves that leave a larger cube turning like a 3x3x3.
pub(crate) trait Reduced {
    /// The same for two reductions that leave the same cube.
    type Key: Hash + Eq;

    fn key(&self) -> Self::Key;
    fn length(&self, metric: Metric) -> usize;

    /// What is left, as a 3x3x3 or a Tartan.
    fn position(&self, kind: PuzzleKind) -> Position;
}

struct Candidate<T> {
    reduction: T,
    length: usize,
    search: Option<Box<TwoPhase>>,
}

pub(crate) struct SharedSearch<'a, T> {
    tables: &'a TwoPhaseTables,
    /// The shortest reduction first.
    candidates: Vec<Candidate<T>>,
}

impl<'a, T: Reduced> SharedSearch<'a, T> {
    pub(crate) fn new(tables: &'a TwoPhaseTables) -> Self {
        Self { tables, candidates: Vec::new() }
    }

    pub(crate) fn enter(&mut self, reductions: Vec<T>) {
        self.candidates.extend(reductions.into_iter().map(|reduction| Candidate {
            length: reduction.length(self.tables.metric),
            reduction,
            search: None,
        }));
        self.candidates.sort_by_cached_key(|candidate| candidate.length);
        let mut seen = HashSet::new();
        self.candidates.retain(|candidate| seen.insert(candidate.reduction.key()));
        self.candidates.truncate(MOST_CUBES);
    }

    /// A reduction and its finish, together shorter than `best`, or None if these cubes have none.
    /// If the future is dropped, a later call carries on from there.
    pub(crate) async fn next(
        &mut self,
        best: Option<usize>,
        meter: &Meter,
    ) -> Option<(&T, Vec<Turn>)> {
        let (tables, shortest) = (self.tables, self.candidates.first()?.length);
        let good = match tables.metric {
            Metric::Htm if tables.kind.is_supercube() => 24,
            Metric::Htm => 20,
            Metric::Qtm => ANY_LENGTH,
        };
        for level in shortest..best.unwrap_or(shortest + ANY_LENGTH) {
            let aim = if level <= shortest + PATIENCE { good } else { ANY_LENGTH };
            let longest = best.map_or(usize::MAX, |best| best - 1).min(shortest + aim);
            for at in 0..self.candidates.partition_point(|candidate| candidate.length <= level) {
                let Candidate { reduction, length, search } = &mut self.candidates[at];
                if search.is_none() {
                    *search = Some(Box::new(TwoPhase::new(&reduction.position(tables.kind))));
                    meter.spend(300).await;
                }
                let (longest, deepest) = (longest - *length, level - *length);
                if let Some(turns) = search.as_mut()?.next(tables, longest, deepest, meter).await {
                    return Some((&self.candidates[at].reduction, turns));
                }
            }
        }
        None
    }
}
