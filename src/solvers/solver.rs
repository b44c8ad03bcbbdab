//! What every tuned solver is asked, and what it must do.

use std::ops::ControlFlow;

use futures_util::future::LocalBoxFuture;
use twisty::{Metric, Position, Turn};

use crate::{Context, Solution};

pub(crate) struct Problem {
    /// A legal position, renamed by [`Position::as_held`]. It may be solved already.
    pub(crate) position: Position,
    pub(crate) metric: Metric,
    /// For a supercube, a class for each piece: it may end in the home of any of its class.
    pub(crate) alike: Option<Vec<u8>>,
    /// Whether enough work is coming to repay larger tables: a batch, or a request for more time.
    pub(crate) thorough: bool,
    /// How long the search will be left to run, for a solver that must plan ahead.
    pub(crate) time_ms: Option<f64>,
}

/// Takes each shorter or newly proved solution, and says whether to go on searching.
pub(crate) type Found<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

pub(crate) trait Solver {
    /// An answer that waits for no tables. Unless it is provisional, nothing more is asked.
    /// `known` undoes the moves that made the position, if they were given.
    fn first_answer<'a>(
        &self,
        _context: &'a Context,
        _problem: &'a Problem,
        _known: &'a dyn Fn() -> Option<Solution>,
    ) -> LocalBoxFuture<'a, Option<Solution>> {
        Box::pin(async { None })
    }

    /// Builds or loads the tables that [`Solver::solve`] will use.
    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()>;

    /// Reports ever shorter solutions, until `found` has had enough or nothing is left to try.
    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()>;

    /// Whether a solution is as short as this solver guarantees. No other is shown.
    fn meets_guarantee(&self, _problem: &Problem, _solution: &Solution) -> bool {
        true
    }

    /// Every optimal solution, up to the order of turns that commute, if it can list them.
    fn all_optimal<'a>(
        &self,
        _context: &'a Context,
        _problem: &'a Problem,
    ) -> Option<LocalBoxFuture<'a, Vec<Vec<Turn>>>> {
        None
    }
}
