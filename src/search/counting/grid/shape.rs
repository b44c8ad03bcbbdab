//! Whether a group gets a grid, and which.

use twisty::Metric;

use super::cells::Cells;
use super::coordinate::Coordinate;
use super::split::{self, Projection};
use crate::counting::group::Group;
use crate::counting::limits::MEMORY_LIMIT;

/// About what a position takes without a grid. Projections that overlap too much would take more.
const BYTES_WHEN_HASHED: u64 = 64;

/// The projections that serve as rows and columns.
pub(in crate::counting) struct Shape {
    pub(super) rows: Projection,
    pub(super) columns: Projection,
}

impl Shape {
    /// None if no grid was found that is worth having and within the memory limit.
    pub(in crate::counting) fn new(group: &Group, metric: Metric) -> Option<Self> {
        let positions = u64::try_from(group.positions()).ok()?;
        if positions / 4 > MEMORY_LIMIT as u64 {
            return None;
        }
        let mut projections = split::split(group, positions);
        projections.sort_by_cached_key(|projection| projection.states);
        let moves = group.moves(metric).len();
        let tables: u64 =
            projections.iter().map(|projection| Coordinate::bytes(group, projection, moves)).sum();
        let [columns, rows] = projections;
        let bytes = tables + Cells::bytes(rows.states, columns.states);
        let worthwhile = bytes <= (positions * BYTES_WHEN_HASHED).max(1 << 20);
        (worthwhile && bytes <= MEMORY_LIMIT as u64).then_some(Self { rows, columns })
    }
}
