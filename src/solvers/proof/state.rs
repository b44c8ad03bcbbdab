//! Hands out the work of a proof, and keeps count of what has been done.

use serde::{Deserialize, Serialize};
use twisty::{Metric, Puzzle, PuzzleKind, Turn};

use super::Forecast;

/// No forecast is made from less searching than this.
const ENOUGH_MS: u64 = 200;
/// Looking for a shorter solution may spare the search of a whole length, so it gets one part in
/// this many of that time.
const SHORTENING_SHARE: u64 = 8;

/// One piece of work for a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Gets ready to search. It loads or builds any table that is not in memory yet.
    Prepare,
    /// Loads the stored tables into shared memory, and says which are missing.
    Load,
    /// Does one part of one pass of a [`super::TableBuild`].
    Build { table: u8, pass: u8, part: u8 },
    /// Checks a table that has been built, and stores it.
    Keep { table: u8 },
    /// Runs the two-phase solver for a while, or until it is down to `aim` moves.
    Shorten { aim: u8, ms: u32 },
    /// Searches one of `shares` parts of the sequences of exactly `length`.
    Search { length: u8, share: u16, shares: u16 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofState {
    pub(super) metric: Metric,
    pub(super) best: Vec<Turn>,
    /// The length being searched. Every shorter one is ruled out.
    pub(super) length: u8,
    /// The shares of that length that have been handed out, and those that have not come back.
    pub(super) handed_out: u16,
    awaited: Vec<u16>,
    has_shortened: bool,
    /// The time that the shares have taken, and the positions that such shares usually hold.
    spent_ms: u64,
    usual_positions: u64,
}

impl ProofState {
    /// Starts from a solution in face turns. The proof is of the position that it solves.
    pub fn new(metric: Metric, best: Vec<Turn>) -> Self {
        let mut state = Self {
            metric,
            best,
            length: 0,
            handed_out: 0,
            awaited: Vec::new(),
            has_shortened: false,
            spent_ms: 0,
            usual_positions: 0,
        };
        // Each quarter turn changes the corners' parity, so all solutions are odd or all are even.
        state.length = (state.best_length() % usize::from(state.step())) as u8;
        state
    }

    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub fn best(&self) -> &[Turn] {
        &self.best
    }

    pub fn best_length(&self) -> usize {
        self.length_of(&self.best)
    }

    /// No solution is shorter than this.
    pub fn least_length(&self) -> u8 {
        self.length
    }

    pub fn is_proved(&self) -> bool {
        self.best_length() <= self.length.into()
    }

    /// Whether the search has gone far enough to be worth saving.
    pub fn is_under_way(&self) -> bool {
        self.shares() > 1
    }

    /// Takes a solution of the same position if it is shorter, and says whether it was.
    pub fn offer(&mut self, turns: &[Turn]) -> bool {
        let is_shorter = self.length_of(turns) < self.best_length();
        if is_shorter {
            self.best = turns.to_vec();
        }
        is_shorter
    }

    /// Something to do, unless the proof is over or must wait for other workers.
    /// Only one worker should be willing to shorten, as that takes tables of its own.
    pub fn next_task(&mut self, may_shorten: bool) -> Option<Task> {
        let (length, shares) = (self.length, self.shares());
        if self.is_proved() || self.handed_out == shares {
            return None;
        }
        if let Some(Forecast { length_ms, .. }) =
            self.forecast().filter(|_| may_shorten && !self.has_shortened)
        {
            self.has_shortened = true;
            let ms = (length_ms / SHORTENING_SHARE).min(u32::MAX.into()) as u32;
            return Some(Task::Shorten { aim: length, ms });
        }
        let share = self.handed_out;
        self.handed_out += 1;
        self.awaited.push(share);
        Some(Task::Search { length, share, shares })
    }

    /// Notes that a task found no solution, after searching all of its share.
    pub fn rule_out(&mut self, task: Task, ms: u32) {
        let Task::Search { length, share, shares } = task else { return };
        if length != self.length || !self.awaited.contains(&share) {
            return;
        }
        self.awaited.retain(|&awaited| awaited != share);
        if self.is_under_way() {
            self.spent_ms += u64::from(ms);
            self.usual_positions += self.positions(length) / u64::from(shares);
        }
        if self.handed_out == shares && self.awaited.is_empty() {
            (self.length, self.handed_out, self.has_shortened) = (length + self.step(), 0, false);
        }
    }

    /// Takes back the tasks that have not come back, as when their workers have been stopped.
    pub fn recall_tasks(&mut self) {
        self.handed_out = self.first_unfinished();
        self.awaited.clear();
        (self.spent_ms, self.usual_positions) = (0, 0);
    }

    /// How much of the present length has been searched, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from(self.finished()) / f32::from(self.shares())
    }

    pub fn forecast(&self) -> Option<Forecast> {
        if self.spent_ms < ENOUGH_MS {
            return None;
        }
        let per_ms = (self.usual_positions / self.spent_ms).max(1);
        let shares = self.shares();
        let left =
            self.positions(self.length) / u64::from(shares) * u64::from(shares - self.finished());
        // Every position has a solution of 20 face turns, and of 26 quarter turns.
        let end = self.best_length().min(if self.metric == Metric::Htm { 20 } else { 26 }) as u8;
        let later = (self.length..end).step_by(self.step().into()).skip(1);
        let later: u64 = later.map(|length| self.positions(length)).sum();
        Some(Forecast {
            length: self.length,
            length_ms: left / per_ms,
            proof_ms: (left + later) / per_ms,
        })
    }

    pub(super) fn first_unfinished(&self) -> u16 {
        self.awaited.first().copied().unwrap_or(self.handed_out)
    }

    /// Enough that one takes a fraction of a second. Saved proofs rely on these numbers.
    pub(super) fn shares(&self) -> u16 {
        let first_split = if self.metric == Metric::Htm { 15 } else { 17 };
        self.length
            .checked_sub(first_split)
            .map_or(1, |over| [9, 81, 810, 3240][usize::from(over.min(3))])
    }

    pub(super) fn step(&self) -> u8 {
        if self.metric == Metric::Htm { 1 } else { 2 }
    }

    fn finished(&self) -> u16 {
        self.handed_out - self.awaited.len() as u16
    }

    /// About how many positions the search of a length visits. Only the ratios matter, and those
    /// are the rates at which the numbers of sequences grow.
    fn positions(&self, length: u8) -> u64 {
        let (short, growth_percent) =
            if self.metric == Metric::Htm { (12, 1335) } else { (14, 937) };
        (short..length).fold(1000, |positions, _| positions * growth_percent / 100)
    }

    fn length_of(&self, turns: &[Turn]) -> usize {
        self.metric.length(Puzzle::get(PuzzleKind::Cube3), turns)
    }
}
