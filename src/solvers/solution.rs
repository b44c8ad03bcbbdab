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

/// How far one stage of a job has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// What is going on, in words for the user.
    pub stage: String,
    /// From 0 to 1, if the end is known.
    pub fraction: Option<f32>,
}
