//! Takes a cube through every step, keeping the shortest few ways after each.

use std::collections::HashSet;

use search::hash::{FastHash, hash};

use super::cube::Cube;
use super::geometry::{Move, Slot, push_merged};
use super::pace::Pace;
use super::phase::Window;
use super::plan::{PhaseName, Step};
use super::tables;
use crate::Context;

/// One way through the steps so far.
#[derive(Clone)]
pub(super) struct Reduction {
    /// As the phases hold it.
    pub(super) cube: Cube,
    /// The rotation from that hold to the user's.
    to_user: Slot,
    /// As the user holds the cube.
    pub(super) moves: Vec<Move>,
    /// How many moves there were at the end of each stage.
    pub(super) stage_ends: Vec<usize>,
}

impl Reduction {
    fn new(cube: Cube) -> Self {
        Self { cube, to_user: Slot::IDENTITY, moves: Vec::new(), stage_ends: Vec::new() }
    }

    pub(super) fn turn(&mut self, turn: Move) {
        self.cube.turn(turn);
        push_merged(&mut self.moves, turn.rotated(self.to_user));
    }

    fn held(&self, rotation: Slot) -> Self {
        let to_user = rotation.inverse().rotated(self.to_user);
        Self { cube: self.cube.rotated(rotation), to_user, ..self.clone() }
    }

    fn recoloured(&self, rotation: Slot) -> Self {
        Self { cube: self.cube.clone().recoloured(rotation), ..self.clone() }
    }
}

/// Ways to reduce a cube, shortest first.
pub(super) async fn reduce(
    context: &Context<'_>,
    cube: &Cube,
    steps: &[Step],
    pace: &mut Pace,
) -> Vec<Reduction> {
    let mut ways = vec![Reduction::new(cube.clone())];
    for (done, step) in steps.iter().enumerate() {
        context.meter.report("Searching", done as u64, steps.len() as u64);
        let each = |rotations: &[Slot], change: fn(&Reduction, Slot) -> Reduction| {
            ways.iter().flat_map(|way| rotations.iter().map(move |&it| change(way, it))).collect()
        };
        match *step {
            Step::Hold(ref rotations) => ways = each(rotations, Reduction::held),
            Step::Recolour(ref rotations) => ways = each(rotations, Reduction::recoloured),
            Step::EndOfStage(_) => {
                ways.iter_mut().for_each(|it| it.stage_ends.push(it.moves.len()))
            }
            Step::Search(phase, window) => {
                let search =
                    async |width, due| extend(context, &ways, phase, window, width, due).await;
                ways = pace.run(context, &steps[done..], search).await;
            }
        }
    }
    ways
}

/// The shortest ways on through one phase.
async fn extend(
    context: &Context<'_>,
    ways: &[Reduction],
    phase: PhaseName,
    window: Window,
    width: usize,
    due: Option<f64>,
) -> Vec<Reduction> {
    let search = tables::obtain(context, phase, window.middle).await;
    let starts = Vec::from_iter(ways.iter().map(|way| (&way.cube, way.moves.len())));
    let stickers = ways[0].cube.colours.len();
    let mut budget = phase.budget(width, stickers, due);
    let paths = loop {
        match search.paths(context, &starts, window, budget).await {
            // A beam that was too narrow, or was cut down for being late, has got lost.
            none if none.is_empty() => budget = phase.budget(2 * budget.width, stickers, None),
            paths => break paths,
        }
    };
    let (mut longer, mut seen) = (Vec::new(), HashSet::<u64, FastHash>::default());
    for path in paths {
        let mut way = ways[path.start].clone();
        path.moves.iter().for_each(|&turn| way.turn(turn));
        context.meter.spend((stickers * path.moves.len() / 30 + 50) as u64).await;
        longer.extend(seen.insert(hash(&way.cube)).then_some(way));
    }
    longer.sort_by_cached_key(|way| way.moves.len());
    longer
}
