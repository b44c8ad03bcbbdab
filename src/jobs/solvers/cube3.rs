//! The 3x3x3's tables: small ones for an instant start, and large ones once there is much to do.

use std::pin::pin;
use std::rc::Rc;

use search::Found;
use search::cube3::{Large, Tables};
use twisty::Metric;

use super::Problem;
use crate::Context;

/// The work, about a second's, after which any search has earned the large tables.
const PATIENCE: u64 = 50_000_000;
const LARGE: [Large; 2] = [Large::PhaseOne, Large::PhaseTwo];

/// Tables are kept by type, and these must not take the place of the half-turn metric's.
struct QuarterTurnTables(Rc<Tables>);

/// The tables as they stand: the small ones at least.
pub(super) async fn tables(context: &Context<'_>, metric: Metric) -> Rc<Tables> {
    let build = Tables::new(metric, &context.meter);
    match metric {
        Metric::Htm => context.tables.get_or_build(build).await,
        Metric::Qtm => {
            let build = async { QuarterTurnTables(Rc::new(build.await)) };
            Rc::clone(&context.tables.get_or_build(build).await.0)
        }
    }
}

/// Loads or builds those of `wanted` that are lacking.
pub(super) async fn enlarge(context: &Context<'_>, tables: &Tables, wanted: &[Large]) {
    for &large in wanted.iter().filter(|&&large| tables.lacks(large)) {
        let key = match large {
            Large::PhaseOne => "3x3x3-phase-one-v1",
            Large::PhaseTwo => "3x3x3-phase-two-v1",
        };
        tables
            .adopt(large, context.cached(key, Box::pin(tables.build(large, &context.meter))).await);
    }
}

/// Searches, and takes on the `wanted` tables part of the way through if it goes on for long.
pub(super) async fn search(
    context: &Context<'_>,
    tables: &Tables,
    wanted: &[Large],
    problem: &Problem,
    found: Found<'_>,
) {
    let mut search = pin!(search::cube3::solve(tables, &problem.position, &context.meter, found));
    if context.meter.within(PATIENCE, &mut search).await.is_none() {
        enlarge(context, tables, wanted).await;
        context.meter.report("Searching", 0, 0);
        search.await;
    }
}

pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    let tables = tables(context, problem.metric).await;
    if problem.thorough {
        enlarge(context, &tables, &LARGE).await;
    }
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    let tables = tables(context, problem.metric).await;
    search(context, &tables, &LARGE, problem, found).await;
}
