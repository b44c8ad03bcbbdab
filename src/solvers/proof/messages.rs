//! The tasks of a proof that a 3x3x3 solution is the shortest. A [`ProofState`] hands them out.

use errors::solver::SolverNote;
use serde::{Deserialize, Serialize};
use twisty::{Metric, Turn};

use super::{ProofState, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    /// The best solution so far. What is sought is a shorter one of the same position.
    pub best: Vec<Turn>,
    pub metric: Metric,
    pub table: TableSize,
}

impl Request {
    pub fn new(task: Task, state: &ProofState, table: TableSize) -> Self {
        Self { task, best: state.best().to_vec(), metric: state.metric(), table }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The table that is in use. It is smaller than the one asked for if memory was refused.
    Prepared(TableSize),
    /// The number of a table that must be built.
    Missing(u8),
    Building,
    /// A table could not be stored, and so will have to be built again.
    NotKept,
    /// A shorter solution, which has been replayed.
    Shorter(Vec<Turn>),
    /// The end of a search, with the number of positions that it generated.
    Searched {
        is_ruled_out: bool,
        nodes: f64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TableSize {
    /// The last resort, which is slow beyond about 13 moves.
    Tiny,
    #[default]
    Standard,
    Large,
    Huge,
}

impl TableSize {
    /// What a user may choose.
    pub const OFFERED: [Self; 3] = [Self::Standard, Self::Large, Self::Huge];

    /// All the tables together, rounded up.
    pub fn megabytes(self) -> u32 {
        [2, 30, 200, 700][self as usize]
    }

    /// The memory that holds them.
    pub fn bytes(self) -> usize {
        self.megabytes() as usize * 1_000_000
    }

    /// Whoever has chosen the smallest table may have no room for the two-phase solver's large ones.
    pub fn shortens_with_large_tables(self) -> bool {
        self > Self::Standard
    }

    pub fn smaller(self) -> Option<Self> {
        [None, Some(Self::Tiny), Some(Self::Standard), Some(Self::Large)][self as usize]
    }

    /// What to tell a user who asked for `wanted` and got this.
    pub fn instead_of(self, wanted: Self) -> SolverNote {
        SolverNote::SmallerTable { wanted: wanted.megabytes(), size: self.megabytes() }
    }
}
