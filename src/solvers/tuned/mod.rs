//! One adapter a solver: it fetches the tables and starts the search.

mod cube3;
mod cube4;
mod megaminx;
pub(crate) mod small;

use search::Found;
use twisty::{Metric, Position, PuzzleKind};

use crate::Context;

pub(crate) struct Problem {
    /// A legal position, renamed by [`Position::as_held`]. It may be solved already.
    pub(crate) position: Position,
    pub(crate) metric: Metric,
    /// For the 4x4x4 supercube, a class for each piece: it may end in the home of any of its class.
    pub(crate) alike: Option<Vec<u8>>,
    /// Whether enough work is coming to repay larger tables: a batch, or a request for more time.
    pub(crate) thorough: bool,
}

/// Builds or loads the tables that [`solve`] will use.
pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    use PuzzleKind::*;
    match problem.position.kind() {
        Cube2 | Pyraminx | Skewb => Box::pin(small::prepare(context, problem)).await,
        Cube3 | Tartan => Box::pin(cube3::prepare(context, problem)).await,
        Cube4 | Cube4Super => Box::pin(cube4::prepare(context, problem)).await,
        Megaminx => Box::pin(megaminx::prepare(context, problem)).await,
        BigCube(_) => {}
    }
}

/// Reports ever shorter solutions, until `found` has had enough or nothing is left to try.
pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    use PuzzleKind::*;
    match problem.position.kind() {
        Cube2 | Pyraminx | Skewb => Box::pin(small::solve(context, problem, found)).await,
        Cube3 | Tartan => Box::pin(cube3::solve(context, problem, found)).await,
        Cube4 | Cube4Super => Box::pin(cube4::solve(context, problem, found)).await,
        Megaminx => Box::pin(megaminx::solve(context, problem, found)).await,
        BigCube(_) => {}
    }
}
