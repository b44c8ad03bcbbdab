//! The tables, of which the two cubes share all but those for solving the centres.

use std::rc::Rc;

use super::centres::Centres;
use super::heuristic::{Edges, Heuristic};
use super::pairing::Pairings;
use super::perimeter::Perimeter;
use super::phase_one::PhaseOne;
use super::scores;
use super::variant::Variant;
use crate::Context;
use crate::solver::Problem;
use crate::tuned::cube3::{self, TwoPhaseTables};

/// How far the two large tables are filled: about nine moves out. Further gains almost nothing.
const EDGE_FLOOR: u8 = 160;
const CENTRE_FLOOR: u8 = 150;

pub(super) struct ReductionTables {
    /// With the table of phase two.
    pub(super) phase_one: Rc<PhaseOne>,
    pub(super) phase_three: Rc<(Heuristic, Perimeter)>,
    pub(super) phase_four: Rc<TwoPhaseTables>,
}

impl ReductionTables {
    pub(super) async fn obtain(context: &Context<'_>, variant: Variant, problem: &Problem) -> Self {
        let (tables, meter) = (context.tables, &context.meter);
        let edges = tables.obtain("4x4x4-edges", edges(context)).await;
        let phase_one = tables.obtain("4x4x4-phase-one", PhaseOne::build(meter)).await;
        let build = async {
            let heuristic = Heuristic::new(variant, edges, centre_scores(context, variant).await);
            let perimeter = Perimeter::build(&heuristic, meter).await;
            (heuristic, perimeter)
        };
        let phase_three = tables.obtain(&format!("4x4x4-phase-three-{variant:?}"), build).await;
        let phase_four = cube3::grown(context, variant.reduced(), problem.metric, problem.thorough);
        Self { phase_one, phase_three, phase_four: phase_four.await }
    }
}

async fn edges(context: &Context<'_>) -> Edges {
    let (pairings, progress) = (Pairings::new(), ("Learning to pair edges", 410_000));
    let fill = scores::fill(&pairings, EDGE_FLOOR, progress, &context.meter);
    let scores = context.cached("4x4x4-edges-v1", fill).await;
    Edges { pairings, scores }
}

/// The plain cube's are few, so they are filled to the end and not stored.
async fn centre_scores(context: &Context<'_>, variant: Variant) -> Vec<u8> {
    let fill = async |floor| {
        let progress = ("Learning to finish centres", 320_000);
        scores::fill(&Centres::new(variant), floor, progress, &context.meter).await
    };
    match variant {
        Variant::Plain => fill(1).await,
        Variant::Super => context.cached("4x4x4-super-centres-v1", fill(CENTRE_FLOOR)).await,
    }
}
