//! The 3x3x3 and the Tartan, and when their tables grow: each size is built once the work in
//! sight would repay it.

use std::pin::pin;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use search::Found;
use search::cube3::Tables;
use twisty::{Metric, PuzzleKind};

use super::Problem;
use crate::Context;

/// The work that one search does on the instant tables: about the cost of the small ones.
const INSTANT_WORK: u64 = 1_000_000;
/// The work that it then does on the small tables: about the cost of the large ones.
const SMALL_WORK: u64 = 30_000_000;

/// Tables are kept by type, so each cube and metric needs a type of its own.
struct Kept<const TARTAN: bool, const QUARTER_TURNS: bool>(Rc<Tables>);

impl<const TARTAN: bool, const QUARTER_TURNS: bool> Kept<TARTAN, QUARTER_TURNS> {
    async fn get(context: &Context<'_>, build: LocalBoxFuture<'_, Tables>) -> Rc<Tables> {
        Rc::clone(&context.tables.get_or_build(async { Self(Rc::new(build.await)) }).await.0)
    }
}

/// The tables of the 3x3x3 or the Tartan as they stand, and whether they had to be built.
async fn current(context: &Context<'_>, kind: PuzzleKind, metric: Metric) -> (Rc<Tables>, bool) {
    let mut is_new = false;
    let build = Box::pin(async {
        is_new = true;
        Tables::instant(kind, metric, &context.meter).await
    });
    let tables = match (kind.is_supercube(), metric) {
        (false, Metric::Htm) => Kept::<false, false>::get(context, build).await,
        (false, Metric::Qtm) => Kept::<false, true>::get(context, build).await,
        (true, Metric::Htm) => Kept::<true, false>::get(context, build).await,
        (true, Metric::Qtm) => Kept::<true, true>::get(context, build).await,
    };
    (tables, is_new)
}

/// Tables for many searches of the 3x3x3 or the Tartan: small ones, or large if `thorough`.
pub(super) async fn grown(
    context: &Context<'_>,
    kind: PuzzleKind,
    metric: Metric,
    thorough: bool,
) -> Rc<Tables> {
    let ((tables, _), meter) = (current(context, kind, metric).await, &context.meter);
    tables.grow(meter).await;
    if thorough && let Some(name) = tables.missing_large() {
        let bytes = context.cached(&name, Box::pin(tables.build_large(meter))).await;
        tables.adopt_large(bytes, meter).await;
    }
    tables
}

/// The first cube starts on the instant tables, so that its answer waits for nothing larger.
pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    let kind = problem.position.kind();
    let (_, is_new) = current(context, kind, problem.metric).await;
    if !is_new {
        grown(context, kind, problem.metric, problem.thorough).await;
    }
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    let (kind, meter) = (problem.position.kind(), &context.meter);
    let (tables, _) = current(context, kind, problem.metric).await;
    let mut search = pin!(search::cube3::solve(&tables, &problem.position, meter, found));
    for (work, thorough) in [(INSTANT_WORK, problem.thorough), (SMALL_WORK, true)] {
        if meter.within(work, &mut search).await.is_some() {
            return;
        }
        Box::pin(grown(context, kind, problem.metric, thorough)).await;
        meter.report("Searching", 0, 0);
    }
    search.await;
}

#[cfg(test)]
mod tests {
    use crate::{Effort, Goal};
    use twisty::random;

    use super::*;
    use crate::testing::TestHost;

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
