//! The tables of every phase. They are the same for all sizes, but a size needs only some.

use std::rc::Rc;

use super::bars::Bars;
use super::geometry::Middle;
use super::last_bars::LastBars;
use super::phase_search::Search;
use super::plan::{PhaseName, Step};
use super::rings::{Faces, FirstAxis, OtherAxes};
use super::wings::{FirstFour, LastEight, Orient};
use crate::Context;

/// Builds or loads all that these steps need.
pub(super) async fn prepare(context: &Context<'_>, steps: &[Step]) {
    let mut needed = Vec::new();
    for step in steps {
        if let Step::Search(phase, window) = *step
            && !needed.contains(&(phase, window.middle))
        {
            needed.push((phase, window.middle));
        }
    }
    for (done, &(phase, middle)) in (0..).zip(&needed) {
        context.meter.report("Learning big cubes", done, needed.len() as u64);
        obtain(context, phase, middle).await;
    }
}

pub(super) async fn obtain(
    context: &Context<'_>,
    phase: PhaseName,
    middle: Middle,
) -> Rc<Box<dyn Search>> {
    let build = async {
        match phase {
            PhaseName::FirstBars => Bars::first_axis(middle),
            PhaseName::FirstAxis => FirstAxis::build(context, middle).await,
            PhaseName::OtherBars => Bars::other_axes(middle),
            PhaseName::OtherAxes => OtherAxes::build(context, middle).await,
            PhaseName::LastBars => LastBars::build(context, middle).await,
            PhaseName::Faces => Faces::build(context, middle).await,
            PhaseName::Blocks => LastBars::blocks(context).await,
            PhaseName::Orient => Orient::build(context, middle).await,
            PhaseName::FirstFour => FirstFour::build(context, middle).await,
            PhaseName::LastEight => LastEight::build(context, middle).await,
        }
    };
    context.tables.obtain(&format!("big-cube-{phase:?}-{middle:?}"), build).await
}
