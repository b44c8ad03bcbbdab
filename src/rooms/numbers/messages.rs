//! Counting positions, and bounding God's number. Numbers that may be large travel as digits.

use errors::Report;
use serde::{Deserialize, Serialize};
use twisty::{Metric, Position, PuzzleKind, Turn};

use solvers::Solution;

/// The most positions in one [`Reply::Examples`].
pub const EXAMPLES_PER_PAGE: u32 = 12;

/// A puzzle, the moves that it is allowed, and how they are counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Space {
    pub puzzle: PuzzleKind,
    /// A set of moves as the user wrote it, or else the puzzle's usual ones.
    pub moves: Option<String>,
    /// Whether tips turn as well.
    pub tips: bool,
    pub metric: Metric,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replies with a [`Summary`] of each puzzle.
    Overview,
    /// Replies with the [`Group`], then with each [`Reply::Depth`] from 0 up to `depth`, and then
    /// with [`Reply::End`]. With `only_whole`, a group that will not fit gets only the first reply.
    Census { space: Space, depth: Option<u32>, only_whole: bool },
    /// Replies with [`Reply::Examples`]. Where positions are too many to list, `page` is a seed.
    Examples { space: Space, distance: u32, page: u32 },
    /// Replies with the [`Bound`].
    Bound { puzzle: PuzzleKind, tips: bool },
    /// Counts step 1 of the 4x4x4. Replies with each [`Reply::Depth`], then [`Reply::Classes`].
    FirstStep,
    /// Solves a random position, and replies with [`Reply::Staged`].
    Staged { puzzle: PuzzleKind, seed: u32 },
    /// Replies with a [`CubeBound`] for the cube of each of these sizes.
    CubeBounds(Vec<u8>),
    /// Solves a random position, and replies with [`Reply::Length`].
    Measure { puzzle: PuzzleKind, seed: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Summary(Summary),
    Group(Group),
    /// The number of positions at the next distance.
    Depth(u64),
    End {
        /// Whether every position was counted.
        complete: bool,
        /// The limit that was met.
        limit: Option<Report>,
        milliseconds: u32,
    },
    Examples {
        /// A shortest scramble for each.
        scrambles: Vec<Vec<Turn>>,
        /// Whether the pages hold every position at this distance, in a fixed order.
        listed: bool,
    },
    Bound(Bound),
    /// So many symmetry classes have so many members each.
    Classes {
        count: u32,
        size: u32,
    },
    Staged {
        start: Position,
        solution: Solution,
    },
    CubeBound(CubeBound),
    /// The moves in the solver's first short answer.
    Length(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeBound {
    pub size: u8,
    pub positions: String,
    /// The lower bound by counting sequences.
    pub counted: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub puzzle: PuzzleKind,
    pub tips: bool,
    pub positions: String,
    /// The terms of a product that equals `positions`, each with its operator.
    pub formula: Vec<String>,
    /// What each term stands for.
    pub meanings: Vec<String>,
    /// The lower bound by counting sequences.
    pub counted: u32,
    /// God's number, where a census finds it.
    pub exact: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// Every move that counts 1, in strict notation.
    pub moves: String,
    pub positions: String,
    /// Whether a census of every position is expected to stay within the memory limit.
    pub fits: bool,
    /// Whatever else the user should know before the count.
    pub notes: Vec<Report>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    pub positions: String,
    /// The number of sets of 0, 1, 2, ... layers that commute with one another.
    pub commuting_sets: Vec<u32>,
    pub turns_per_layer: u32,
    /// The ways of counting, the sharpest last.
    pub counts: Vec<Count>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub rule: String,
    /// The sequences of each length, from 0 up to the bound.
    pub sequences: Vec<String>,
    /// The sequences of at most each length. Only the last reaches the number of positions.
    pub totals: Vec<String>,
}

impl Count {
    /// Some position needs at least this many moves.
    pub fn bound(&self) -> usize {
        self.totals.len() - 1
    }
}
