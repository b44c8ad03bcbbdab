//! The tables that a proof searches with.

use meter::Meter;
use twisty::Metric;

use super::coordinates::{CoordinateTables, Refinement};
use super::coset_table::CosetTable;
use super::small_tables::SmallTables;

pub(super) const MOST_TABLES: usize = 2;

/// The tables of a search in one metric. Any number of threads may share them.
pub(crate) struct Prover {
    pub(super) metric: Metric,
    pub(super) coordinate_tables: CoordinateTables,
    /// The finest first.
    pub(super) tables: Vec<CosetTable>,
    pub(super) small_tables: SmallTables,
}

impl Prover {
    /// Takes up to two tables of this metric, the finer first. With none, it is slow but right.
    pub(crate) async fn new(metric: Metric, tables: Vec<CosetTable>, meter: &Meter) -> Self {
        assert!(
            tables.len() <= MOST_TABLES && tables.iter().all(|table| table.index.metric == metric)
        );
        let finest = tables.first().map_or(Refinement::None, |table| table.index.refinement);
        let coordinate_tables = CoordinateTables::new(finest);
        let tables = tables.into_iter().map(|table| table.read_with(&coordinate_tables)).collect();
        let small_tables = SmallTables::new(metric, finest, meter).await;
        Self { metric, coordinate_tables, tables, small_tables }
    }
}
