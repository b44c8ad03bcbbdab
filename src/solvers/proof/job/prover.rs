//! The optimal search's tables. They are large, so only the set that was last used is kept.

use std::rc::Rc;
use std::sync::Arc;

use errors::Report;
use errors::solver::SolverError;
use search::Shared;
use twisty::Metric;

use super::stored_table::StoredTable;
use crate::proof::TableSize;
use crate::table_memory::OwnMemory;
use crate::tuned::optimal::{NearSolved, Prover};
use crate::{Context, TableMemory};

pub(super) struct Loaded {
    pub(super) prover: Prover,
    pub(super) size: TableSize,
    /// What was asked for, which is not tried again once it has been refused.
    wanted: (Metric, TableSize),
}

const NAME: &str = "3x3x3-optimal";
const BUILDING_NAME: &str = "3x3x3-optimal-building";

/// The tables of the wanted size, or of the largest below it for which there is memory.
pub(super) async fn obtain(
    context: &Context<'_>,
    metric: Metric,
    table: TableSize,
    not_kept: &dyn Fn(),
) -> Result<Arc<Loaded>, Report> {
    let loaded = context
        .tables
        .lookup::<Shared>(NAME)
        .and_then(|it| Shared::clone(&it).downcast::<Loaded>().ok());
    if let Some(loaded) = loaded.filter(|loaded| loaded.wanted == (metric, table)) {
        return Ok(loaded);
    }
    context.tables.remove::<Shared>(NAME);
    context.tables.remove::<Vec<StoredTable>>(BUILDING_NAME);
    let (size, memory) = match context.host.shared_memory() {
        Some(memory) => (table, memory),
        None => {
            let size = largest_that_fits(table, has_room);
            (size, Arc::new(OwnMemory::new(size.bytes())) as Arc<dyn TableMemory>)
        }
    };
    context.meter.report("Loading the table", 0, 0);
    let mut tables = Vec::new();
    for table in StoredTable::all(metric, size, &memory, &context.meter).await {
        table.obtain(context, not_kept).await?;
        tables.push((table.index, table.entries));
    }
    let prover = Prover::new(metric, tables, NearSolved::new(metric, &context.meter).await);
    let loaded = Arc::new(Loaded { prover, size, wanted: (metric, table) });
    context.tables.insert::<Shared>(NAME, loaded.clone());
    Ok(loaded)
}

/// The tables in the host's shared memory, which serves one metric and size.
pub(super) async fn shared_tables(
    context: &Context<'_>,
    metric: Metric,
    size: TableSize,
) -> Result<Rc<Vec<StoredTable>>, Report> {
    let memory = context.host.shared_memory().ok_or(SolverError::FaultyTable)?;
    let tables = StoredTable::all(metric, size, &memory, &context.meter);
    Ok(context.tables.obtain(BUILDING_NAME, tables).await)
}

pub(super) fn largest_that_fits(wanted: TableSize, has_room: impl Fn(usize) -> bool) -> TableSize {
    let mut sizes = std::iter::successors(Some(wanted), |size| size.smaller());
    sizes.find(|size| has_room(size.bytes())).unwrap_or(TableSize::Tiny)
}

/// Asks for the memory in a way that can be refused. A worker keeps what it has once been given.
fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    std::hint::black_box(&mut trial).try_reserve_exact(bytes).is_ok()
}
