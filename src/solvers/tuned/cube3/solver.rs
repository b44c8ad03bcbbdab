//! The 3x3x3 and the Tartan, and when their tables grow: each size is built once the work in
//! sight would repay it.

use std::pin::pin;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use twisty::{Metric, PuzzleKind};

use super::{TwoPhaseTables, schedule};
use crate::solver::{Found, Problem, Solver};
use crate::{Context, Solution};

/// The work that one search does on the instant tables: about the cost of the small ones.
const INSTANT_WORK: u64 = 1_000_000;
/// The work that it then does on the small tables: about the cost of the large ones.
const SMALL_WORK: u64 = 30_000_000;

pub(crate) struct TwoPhaseSolver;

impl Solver for TwoPhaseSolver {
    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()> {
        Box::pin(prepare(context, problem))
    }

    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()> {
        Box::pin(solve(context, problem, found))
    }

    fn meets_guarantee(&self, problem: &Problem, solution: &Solution) -> bool {
        let guarantee = schedule::guarantee(problem.position.kind(), problem.metric);
        guarantee.is_none_or(|longest| solution.turns.len() <= longest)
    }
}

/// The tables of the 3x3x3 or the Tartan as they stand, and whether they had to be built.
async fn current(
    context: &Context<'_>,
    kind: PuzzleKind,
    metric: Metric,
) -> (Rc<TwoPhaseTables>, bool) {
    let mut is_new = false;
    let build = async {
        is_new = true;
        TwoPhaseTables::instant(kind, metric, &context.meter).await
    };
    let tables = context.tables.obtain(&[kind.name(), metric.name()].join("-"), build).await;
    (tables, is_new)
}

/// Tables for many searches of the 3x3x3 or the Tartan: small ones, or large if `thorough`.
pub(crate) async fn grown(
    context: &Context<'_>,
    kind: PuzzleKind,
    metric: Metric,
    thorough: bool,
) -> Rc<TwoPhaseTables> {
    let ((tables, _), meter) = (current(context, kind, metric).await, &context.meter);
    tables.grow(meter).await;
    if thorough && let Some(name) = tables.missing_large() {
        let bytes = context.cached(&name, Box::pin(tables.build_large(meter))).await;
        tables.adopt_large(bytes, meter).await;
    }
    tables
}

/// The first cube starts on the instant tables, so that its answer waits for nothing larger.
async fn prepare(context: &Context<'_>, problem: &Problem) {
    let kind = problem.position.kind();
    let (_, is_new) = current(context, kind, problem.metric).await;
    if !is_new {
        let tables = grown(context, kind, problem.metric, problem.thorough).await;
        if problem.thorough {
            tables.grow_largest(context).await;
        }
    }
}

async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    let (kind, meter) = (problem.position.kind(), &context.meter);
    let (tables, _) = current(context, kind, problem.metric).await;
    let mut search = pin!(schedule::solve(&tables, &problem.position, meter, found));
    for (work, thorough) in [(INSTANT_WORK, problem.thorough), (SMALL_WORK, true)] {
        if meter.within(work, &mut search).await.is_some() {
            return;
        }
        Box::pin(grown(context, kind, problem.metric, thorough)).await;
        meter.report("Searching", 0, 0);
    }
    search.await;
}

pub(crate) async fn solve_with_small_tables(
    context: &Context<'_>,
    problem: &Problem,
    found: Found<'_>,
) {
    let tables = grown(context, problem.position.kind(), problem.metric, false).await;
    schedule::solve(&tables, &problem.position, &context.meter, found).await;
}

#[cfg(test)]
mod tests {
    use twisty::random;

    use super::*;
    use crate::testing::TestHost;
    use crate::{Effort, Goal};

    #[test]
    fn the_large_table_is_stored_when_it_is_earned_and_changes_no_answer() {
        let host = TestHost::default();
        let position = random::position(PuzzleKind::Cube3, &mut random::seeded(1));
        let answer = |tables: &crate::Tables, thorough| {
            let effort = Effort { thorough, ..Effort::default() };
            let (context, goal) =
                (Context::new(tables, &host), Goal::pattern(position.clone(), None));
            meter::finish(crate::solve(&context, &goal.unwrap(), effort, &mut |_| {}))
                .unwrap()
                .moves
        };
        let is_stored = || host.storage.borrow().contains_key("3x3x3-within-8-v1");

        let tables = crate::Tables::default();
        let first = answer(&tables, true);
        assert_eq!(answer(&tables, false), first);
        assert!(!is_stored());
        assert_eq!(answer(&tables, true), first);
        assert!(is_stored());

        let after_reload = crate::Tables::default();
        assert_eq!(
            [answer(&after_reload, true), answer(&after_reload, true)],
            [first.clone(), first]
        );
    }
}
