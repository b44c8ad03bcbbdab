//! The Megaminx solver.

use std::rc::Rc;

use search::Found;
use search::megaminx::{Chain, Solver};
use twisty::Metric;

use super::Problem;
use crate::Context;

/// The solver for one metric, as a type of its own so that both can be kept.
struct ForMetric<const QUARTER_TURNS: bool>(Rc<Solver>);

pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    solver(context, problem.metric).await;
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    solver(context, problem.metric).await.solve(&problem.position, &context.meter, found).await;
}

async fn solver(context: &Context<'_>, metric: Metric) -> Rc<Solver> {
    match metric {
        Metric::Htm => kept::<false>(context, metric).await,
        Metric::Qtm => kept::<true>(context, metric).await,
    }
}

async fn kept<const QUARTER_TURNS: bool>(context: &Context<'_>, metric: Metric) -> Rc<Solver> {
    let build = async { ForMetric::<QUARTER_TURNS>(Rc::new(build(context, metric).await)) };
    Rc::clone(&context.tables.get_or_build(build).await.0)
}

async fn build(context: &Context<'_>, metric: Metric) -> Solver {
    let chain = Chain::new(metric, &context.meter).await;
    let mut tables = Vec::new();
    for table in 0..chain.table_count() {
        let key = format!("megaminx-1-{}-{table}", metric.name());
        tables.push(context.cached(&key, chain.fill(table, &context.meter)).await);
    }
    Solver::new(chain, tables)
}
