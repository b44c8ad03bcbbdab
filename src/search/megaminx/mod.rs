//! The Megaminx: a chain of subgroups, searched with a beam.
//!
//! Each [`stage`] solves the pieces that fewer faces cannot move, until two faces finish the
//! puzzle. The [`relay`] hands many endings of one stage to the next, and is run again and again
//! with more work. Positions close to solved are left to the searches in [`nearby`].

mod coordinate;
mod model;
mod nearby;
mod relay;
mod sieve;
mod stage;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::ControlFlow;

use meter::{Meter, SLICE};
use twisty::{Metric, Position};

use crate::{Found, Solution};
use model::{Model, Pieces};
use nearby::Nearby;
use stage::Stage;

/// The work of the first relay, in the meter's units, and its growth from one relay to the next.
const FIRST_EFFORT: u64 = 3_000_000;
const EFFORT_GROWTH: u64 = 3;
const RELAYS: u32 = 6;
/// The searches near home each get one part in this many of a relay's work.
const NEARBY_SHARE: u64 = 12;

/// Everything but the pruning tables, which the caller may keep in storage.
pub struct Chain {
    model: Model,
    stages: Vec<Stage>,
}

impl Chain {
    pub async fn new(metric: Metric, meter: &Meter) -> Self {
        let model = Model::new(metric);
        let stages = stage::chain(&model, meter).await;
        Self { model, stages }
    }

    pub fn table_count(&self) -> usize {
        self.tables().count()
    }

    /// The bytes of one pruning table. Progress is reported over all the tables together.
    pub async fn fill(&self, table: usize, meter: &Meter) -> Vec<u8> {
        let sizes = || self.tables().map(|(stage, index)| stage.table_size(index));
        let (earlier, total) = (sizes().take(table).sum::<u64>(), sizes().sum());
        let (stage, index) = self.tables().nth(table).expect("one of the chain's tables");
        let own_meter = Meter::default();
        let pass_on = async || {
            let filled = own_meter.take_progress().map_or(0, |progress| progress.done);
            meter.report("Building the Megaminx tables", earlier + filled, total);
            meter.spend(SLICE).await;
        };
        own_meter.drive(stage.fill(index, &own_meter), pass_on).await
    }

    fn tables(&self) -> impl Iterator<Item = (&Stage, usize)> {
        let stages = self.stages.iter();
        stages.flat_map(|stage| (0..stage.table_count()).map(move |index| (stage, index)))
    }
}

pub struct Solver {
    model: Model,
    stages: Vec<Stage>,
}

impl Solver {
    /// Takes what [`Chain::fill`] gave for each table, in order.
    pub fn new(Chain { model, mut stages }: Chain, tables: Vec<Vec<u8>>) -> Self {
        let mut tables = tables.into_iter();
        stages.iter_mut().for_each(|stage| stage.load(&mut tables));
        Self { model, stages }
    }

    /// Reports ever shorter solutions of a legal position whose centres are at home.
    pub async fn solve(&self, position: &Position, meter: &Meter, found: Found<'_>) {
        let _ = self.shorten(&self.model.pieces(position), meter, found).await;
    }

    async fn shorten(&self, pieces: &Pieces, meter: &Meter, found: Found<'_>) -> ControlFlow<()> {
        let mut nearby = Nearby::new(&self.model, &self.stages[0], pieces);
        let mut best: Option<Solution> = None;
        let mut best_length = usize::MAX;
        for effort in (0..RELAYS).map(|relay| FIRST_EFFORT * EFFORT_GROWTH.pow(relay)) {
            let nearby_effort = effort / NEARBY_SHARE;
            if let Some(exact) = meter.within(nearby_effort, nearby.exact(best_length, meter)).await
            {
                let shortest = exact.map(|moves| self.model.solution(&moves)).or(best);
                found(Solution { optimal: true, ..shortest.unwrap_or_default() })?;
                return ControlFlow::Break(());
            }
            let descent = nearby.descend(nearby_effort, best_length, meter).await;
            let shorter = match descent {
                Some(moves) => Some(self.model.solution(&moves)),
                None => {
                    relay::run(&self.model, &self.stages, pieces, effort, best_length, meter).await
                }
            };
            if let Some(solution) = shorter {
                best_length = self.model.length(&solution);
                found(best.insert(solution).clone())?;
            }
        }
        ControlFlow::Continue(())
    }
}
