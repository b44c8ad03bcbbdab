//! Which search runs when, and for how long.

use std::ops::ControlFlow;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use meter::Meter;
use twisty::{Metric, Position};

use super::multi_phase;
use super::near_solved::NearSolved;
use super::tables::MegaminxTables;
use crate::solver::{Found, Problem, Solver};
use crate::{Context, Solution};

/// The work of the first pass, in the meter's units, and its growth from one pass to the next.
const FIRST_EFFORT: u64 = 3_000_000;
const EFFORT_GROWTH: u64 = 3;
const PASSES: u32 = 6;
/// The searches near solved each get one part in this many of a pass's work.
const NEAR_SOLVED_SHARE: u64 = 12;

pub(crate) struct MultiPhaseSolver;

impl Solver for MultiPhaseSolver {
    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()> {
        Box::pin(async { drop(tables(context, problem.metric).await) })
    }

    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()> {
        Box::pin(async {
            let tables = tables(context, problem.metric).await;
            let _ = solve(&tables, &problem.position, &context.meter, found).await;
        })
    }
}

async fn tables(context: &Context<'_>, metric: Metric) -> Rc<MegaminxTables> {
    let name = format!("megaminx-{}", metric.name());
    context.tables.obtain(&name, MegaminxTables::new(context, metric)).await
}

/// Reports ever shorter solutions of a legal position whose centres are at home.
pub(super) async fn solve(
    MegaminxTables { model, phases }: &MegaminxTables,
    position: &Position,
    meter: &Meter,
    found: Found<'_>,
) -> ControlFlow<()> {
    let pieces = &model.pieces(position);
    let mut near_solved = NearSolved::new(model, &phases[0], pieces);
    let (mut best, mut limit) = (None, usize::MAX);
    for effort in (0..PASSES).map(|pass| FIRST_EFFORT * EFFORT_GROWTH.pow(pass)) {
        let share = effort / NEAR_SOLVED_SHARE;
        if let Some(exact) = meter.within(share, near_solved.exact(limit, meter)).await {
            let shortest = exact.map(|moves| model.solution(&moves)).or(best);
            return found(Solution { optimal: true, ..shortest.unwrap_or_default() });
        }
        let shorter = match near_solved.beam(share, limit, meter).await {
            Some(moves) => Some(model.solution(&moves)),
            None => multi_phase::run(model, phases, pieces, effort, limit, meter).await,
        };
        if let Some(solution) = shorter {
            limit = model.length(&solution);
            found(best.insert(solution).clone())?;
        }
    }
    ControlFlow::Continue(())
}
