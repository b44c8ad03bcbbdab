//! The optimal search's tables. They are large, so only the set that was last used is kept.

use std::sync::Arc;

use errors::Report;
use errors::solver::SolverError;
use search::Shared;
use twisty::Metric;

use crate::Context;
use crate::proof::TableSize;
use crate::tuned::optimal::{CosetIndex, CosetTable, Prover, Refinement};

pub(super) struct Loaded {
    pub(super) prover: Prover,
    pub(super) size: TableSize,
    /// What was asked for, which is not tried again once it has been refused.
    wanted: (Metric, TableSize),
}

const NAME: &str = "3x3x3-optimal";

/// The tables of the wanted size, or of the largest below it for which there is memory.
pub(super) async fn obtain(
    context: &Context<'_>,
    metric: Metric,
    table: TableSize,
) -> Result<Arc<Loaded>, Report> {
    let loaded = context
        .tables
        .lookup::<Shared>(NAME)
        .and_then(|it| Shared::clone(&it).downcast::<Loaded>().ok());
    if let Some(loaded) = loaded.filter(|loaded| loaded.wanted == (metric, table)) {
        return Ok(loaded);
    }
    context.tables.remove::<Shared>(NAME);
    let size = largest_that_fits(table, has_room);
    let mut tables = Vec::new();
    for &refinement in refinements(size) {
        tables.push(coset_table(context, metric, refinement).await?);
    }
    let prover = Prover::new(metric, tables, &context.meter).await;
    let loaded = Arc::new(Loaded { prover, size, wanted: (metric, table) });
    context.tables.insert::<Shared>(NAME, loaded.clone());
    Ok(loaded)
}

pub(super) fn largest_that_fits(wanted: TableSize, has_room: impl Fn(usize) -> bool) -> TableSize {
    let mut sizes = std::iter::successors(Some(wanted), |size| size.smaller());
    sizes.find(|size| has_room(size.megabytes() as usize * 1_000_000)).unwrap_or(TableSize::Tiny)
}

/// Asks for the memory in a way that can be refused. A worker keeps what it has once been given.
fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    std::hint::black_box(&mut trial).try_reserve_exact(bytes).is_ok()
}

fn refinements(size: TableSize) -> &'static [Refinement] {
    match size {
        TableSize::Tiny => &[],
        TableSize::Standard => &[Refinement::None],
        TableSize::Large => &[Refinement::Half, Refinement::None],
        TableSize::Huge => &[Refinement::Full, Refinement::None],
    }
}

/// A table from storage or else newly built. Either way its counts must be the known ones.
async fn coset_table(
    context: &Context<'_>,
    metric: Metric,
    refinement: Refinement,
) -> Result<CosetTable, Report> {
    let meter = &context.meter;
    meter.report("Loading the table", 0, 0);
    let index = CosetIndex::new(metric, refinement, meter).await;
    let key = format!("3x3x3-optimal-{}-{}mb-v1", metric.name(), index.byte_count() / 1_000_000);
    if let Some(bytes) = context.load(&key).await
        && index.accepts(&bytes, meter).await
    {
        return Ok(CosetTable::new(index, bytes));
    }
    let bytes = index.fill(meter).await;
    meter.report("Checking the table", 0, 0);
    if !index.accepts(&bytes, meter).await {
        return Err(SolverError::FaultyTable.into());
    }
    context.save(&key, &bytes).await;
    Ok(CosetTable::new(index, bytes))
}
