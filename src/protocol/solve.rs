//! Solving positions, and making and mending them.

use serde::{Deserialize, Serialize};
use twisty::notation::Dialect;
use twisty::painting::Repair;
use twisty::{Metric, Painting, Position, PuzzleKind, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replies with a [`Solution`], and with each better one while there is time.
    Solve {
        position: Position,
        /// Where to end, held any way up, if not solved.
        pattern: Option<Position>,
        effort: Effort,
    },
    /// Replies with one [`Reply::Line`] for each line. A bad line stops nothing.
    Batch { puzzle: PuzzleKind, lines: Vec<String>, reading: Reading, effort: Effort },
    /// Replies with [`Reply::AllOptimal`]. Only the 2x2x2, the Pyraminx and the Skewb.
    AllOptimal { position: Position, pattern: Option<Position>, metric: Metric },
    /// Replies with `count` of [`Reply::Scramble`]. A seed gives the same ones everywhere.
    Scramble { puzzle: PuzzleKind, count: u32, seed: [u8; 32] },
    /// Replies with [`Reply::Repairs`].
    Repairs(Painting),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub metric: Metric,
    /// How long to go on shortening once the tables are ready. The puzzle's promise is kept
    /// however long that takes; with no time, the first answer that keeps it is the only reply.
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

/// What the lines of a batch hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Moves(Dialect),
    Stickers,
    /// Moves, stickers or a link, each line as it looks.
    Anything(Dialect),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Solution(Solution),
    /// The answer to the next line, or why it was refused, and how any doubt in it was settled.
    Line {
        outcome: Result<Solution, String>,
        note: Option<String>,
    },
    /// Every shortest solution, up to the order of turns that commute.
    AllOptimal(Vec<Vec<Turn>>),
    Scramble(Vec<Turn>),
    Repairs(Vec<Repair>),
}

/// An answer that has been replayed and found right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub turns: Vec<Turn>,
    /// The turns in strict notation.
    pub moves: String,
    /// Consecutive runs that add up to all the turns, or none.
    pub stages: Vec<Stage>,
    /// Whether it is proved that nothing shorter exists in the metric that was asked for.
    pub optimal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub label: String,
    pub turn_count: usize,
}
