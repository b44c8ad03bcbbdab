//! The tables that a proof searches with.

use std::array::from_fn;

use twisty::Metric;

use super::coordinates::{CoordinateTables, Refinement};
use super::coset_index::CosetIndex;
use super::coset_table::{CosetTable, Entries};
use crate::tuned::cube3::NearSolved;
use crate::tuned::cube3::group::MOVES;

pub(super) const MOST_TABLES: usize = 2;

/// The tables of a search in one metric. Any number of threads may share them.
pub(crate) struct Prover {
    pub(super) metric: Metric,
    pub(super) coordinate_tables: CoordinateTables,
    /// The finest first.
    pub(super) tables: Vec<CosetTable>,
    pub(super) near_solved: NearSolved,
    /// For each move, the axis that sees it as a turn of U or D.
    pub(super) axes: [u8; MOVES],
}

impl Prover {
    /// Takes up to two tables of this metric, the finer first. With none, it is slow but right.
    pub(crate) fn new(
        metric: Metric,
        tables: Vec<(CosetIndex, Entries)>,
        near_solved: NearSolved,
    ) -> Self {
        assert!(tables.len() <= MOST_TABLES && tables.iter().all(|it| it.0.metric == metric));
        let finest = tables.first().map_or(Refinement::None, |(index, _)| index.refinement);
        let coordinate_tables = CoordinateTables::new(finest);
        let table = |(index, entries)| CosetTable::new(index, entries, &coordinate_tables);
        let tables = tables.into_iter().map(table).collect();
        let is_upright =
            |axis: u8, turn: usize| coordinate_tables.seen_moves[usize::from(axis)][turn] % 9 < 3;
        let axes = from_fn(|turn| (0..3).find(|&axis| is_upright(axis, turn)).expect("an axis"));
        Self { metric, coordinate_tables, tables, near_solved, axes }
    }
}
