//! Solving positions, and making and repairing them.

use errors::Report;
use serde::{Deserialize, Serialize};
use solvers::teach::Lesson;
use solvers::{Effort, Solution};
use twisty::notation::Dialect;
use twisty::painting::Repair;
use twisty::{Metric, Painting, Position, PuzzleKind, Turn};

use crate::reader::Given;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replies with a [`Solution`], and with each better one while there is time.
    Solve {
        position: Position,
        /// Where to end, held any way up, if not solved.
        pattern: Option<Position>,
        /// The moves that made the position, and those that made the pattern, where they are known.
        /// No answer is longer than undoing the first and making the second.
        #[serde(default)]
        known: [Vec<Turn>; 2],
        effort: Effort,
    },
    /// Replies with one [`Reply::Line`] for each of a [`crate::BatchSplitter`]'s entries. A bad line stops nothing.
    Batch {
        puzzle: PuzzleKind,
        lines: Vec<String>,
        #[serde(default)]
        dialect: Dialect,
        effort: Effort,
    },
    /// Replies with [`Reply::AllOptimal`]. Only the 2x2x2, the Pyraminx and the Skewb.
    AllOptimal { position: Position, pattern: Option<Position>, metric: Metric },
    /// Replies with `count` of [`Reply::Scramble`]. A seed gives the same ones everywhere.
    Scramble { puzzle: PuzzleKind, count: u32, seed: [u8; 32] },
    /// Replies with [`Reply::Faces`]: the one between the corners if they are given, or else all that are found.
    FindFaces { puzzle: PuzzleKind, image: scan::Image, corners: Option<Vec<[f32; 2]>> },
    /// Replies with [`Reply::Scan`]. The palette has the usual colour of each face.
    NameColours { puzzle: PuzzleKind, faces: Vec<scan::Face>, palette: Vec<scan::Rgb> },
    /// Replies with [`Reply::Repairs`].
    Repairs(Painting),
    /// Replies with a [`Reply::Lesson`], which builds on the colour of the home face `bottom`.
    Teach { position: Position, method: usize, bottom: usize },
    /// Replies with a [`Reply::Scramble`] that leaves one stage of a method to do next.
    Practise { puzzle: PuzzleKind, method: usize, stage: usize, seed: [u8; 32] },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Solution(Solution),
    /// The answer to the next line, or why it was refused, and how any doubt in it was settled.
    Line {
        outcome: Result<Solution, Report>,
        notes: Vec<Report>,
    },
    /// Every shortest solution, up to the order of turns that commute.
    AllOptimal(Vec<Vec<Turn>>),
    Scramble(Vec<Turn>),
    Repairs(Vec<Repair>),
    Lesson(Lesson),
    Faces(Vec<scan::Face>),
    Scan(scan::Scan),
}

impl Request {
    pub fn solve(start: Given, pattern: Option<Given>, effort: Effort) -> Self {
        let (pattern, pattern_moves) = pattern.map(|given| (given.position, given.moves)).unzip();
        let known = [start.moves, pattern_moves.unwrap_or_default()];
        Self::Solve { position: start.position, pattern, known, effort }
    }
}
