//! A proof in progress that a 3x3x3 solution is the shortest: what is done, what comes next, and
//! how it is saved. The page's workers and the command's threads both take their tasks from it.

mod forecast;
#[cfg(feature = "search")]
pub mod job;
mod messages;
mod saving;
mod state;
mod table_build;
#[cfg(test)]
mod tests;

/// The one puzzle whose proofs take a search of their own.
pub const PUZZLE: twisty::PuzzleKind = twisty::PuzzleKind::Cube3;

pub use forecast::{Forecast, duration};
pub use messages::{Reply, Request, TableSize};
pub use saving::ProofOptions;
pub use state::{ProofState, Task};
pub use table_build::TableBuild;
