//! The 2x2x2, the Pyraminx and the Skewb, whose first solution is always optimal.

use std::cell::OnceCell;
use std::rc::Rc;

use search::small::Solver;
use search::{Found, Solution};
use twisty::{Metric, PuzzleKind, Turn};

use super::Problem;
use crate::Context;

/// The solvers built so far. Building one is quicker than loading it would be.
#[derive(Default)]
struct Shelf([OnceCell<Rc<Solver>>; 4]);

async fn solver(context: &Context<'_>, problem: &Problem) -> Rc<Solver> {
    let kind = problem.position.kind();
    // Where every turn is a third, the metrics are the same.
    let place = match (kind, problem.metric) {
        (PuzzleKind::Cube2, Metric::Htm) => 0,
        (PuzzleKind::Cube2, Metric::Qtm) => 1,
        (PuzzleKind::Pyraminx, _) => 2,
        _ => 3,
    };
    let shelf = context.tables.get_or_build(async { Shelf::default() }).await;
    if let Some(solver) = shelf.0[place].get() {
        return Rc::clone(solver);
    }
    let solver = Box::pin(Solver::new(kind, problem.metric, &context.meter)).await;
    Rc::clone(shelf.0[place].get_or_init(|| Rc::new(solver)))
}

pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    solver(context, problem).await;
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    if let Some(turns) = solver(context, problem).await.solve(&problem.position) {
        let _ = found(Solution { turns, stages: Vec::new(), optimal: true });
    }
}

/// Every optimal solution, up to the order of turns that commute.
pub(crate) async fn all_optimal(context: &Context<'_>, problem: &Problem) -> Vec<Vec<Turn>> {
    solver(context, problem).await.all_optimal(&problem.position)
}
