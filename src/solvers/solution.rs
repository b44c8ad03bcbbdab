//! What is asked of a solver, and what it answers.

use serde::{Deserialize, Serialize};
use twisty::{Metric, Puzzle, Turn, notation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub metric: Metric,
    /// How long to go on shortening once the tables are ready. The solver's length guarantee is
    /// met however long that takes; with no time, the first answer that meets it is the only reply.
    pub time_ms: Option<f64>,
    /// Whether enough work is coming to repay larger tables.
    pub thorough: bool,
}

impl Effort {
    /// The effort for each of `count` positions.
    pub fn for_batch(metric: Metric, time_ms: Option<f64>, count: usize) -> Self {
        // Large tables take seconds to build, and a plain solve takes a few milliseconds.
        let expected_ms = time_ms.unwrap_or(0.0).max(5.0) * count as f64;
        Self { metric, time_ms, thorough: expected_ms >= 2_000.0 }
    }
}

/// An answer. None leaves this crate before it has been replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The puzzle's generators only: face turns, wide turns and tips.
    pub turns: Vec<Turn>,
    /// The turns in strict notation.
    pub moves: String,
    /// Consecutive runs that add up to all the turns, or none.
    pub stages: Vec<Stage>,
    /// Whether it is proved that nothing shorter exists in the metric that was asked for.
    pub optimal: bool,
    /// Whether it only fills the wait for a far shorter one. A job never ends with such an answer.
    pub is_provisional: bool,
}

impl Solution {
    /// With no stages and no proof.
    pub fn new(puzzle: &Puzzle, turns: Vec<Turn>) -> Self {
        Self { moves: notation::spell(puzzle, &turns), turns, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// What these turns achieve, in words for the user.
    pub label: String,
    pub turn_count: usize,
}

impl Stage {
    /// The stages that have any turns, given where each ends among `total` turns.
    pub fn ending_at(ends: impl Iterator<Item = (String, usize)>, total: usize) -> Vec<Self> {
        let mut done = 0;
        let stage = |(label, end): (String, usize)| {
            // Turns that cancel across a join can leave an end before the last one.
            let end = end.clamp(done, total);
            let turn_count = end - std::mem::replace(&mut done, end);
            (turn_count > 0).then_some(Self { label, turn_count })
        };
        ends.filter_map(stage).collect()
    }
}

/// How far one stage of a job has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// What is going on, in words for the user.
    pub stage: String,
    /// From 0 to 1, if the end is known.
    pub fraction: Option<f32>,
}
