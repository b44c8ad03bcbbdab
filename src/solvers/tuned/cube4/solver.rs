//! The 4x4x4's solver: its tables, and then its schedule.

use futures_util::future::LocalBoxFuture;

use super::schedule::Instance;
use super::tables::ReductionTables;
use crate::Context;
use crate::solver::{Found, Problem, Solver};

pub(crate) struct ReductionSolver;

impl Solver for ReductionSolver {
    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()> {
        Box::pin(async { drop(prepare(context, problem).await) })
    }

    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()> {
        Box::pin(async {
            let (instance, tables) = prepare(context, problem).await;
            context.meter.report("Searching", 0, 0);
            let _ = instance.solve(&tables, &context.meter, found).await;
        })
    }
}

async fn prepare(context: &Context<'_>, problem: &Problem) -> (Instance, ReductionTables) {
    let instance = Instance::new(&problem.position, problem.alike.as_deref(), problem.metric);
    let tables = ReductionTables::obtain(context, instance.variant(), problem).await;
    (instance, tables)
}
