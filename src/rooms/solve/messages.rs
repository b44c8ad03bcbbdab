//! Solving positions, and making and mending them.

use serde::{Deserialize, Serialize};
use solvers::{Effort, Solution};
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
