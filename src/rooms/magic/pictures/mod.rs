//! Magic cubes as flat slices and in three dimensions.

mod grid;
mod slices;
mod solid;
#[cfg(test)]
mod tests;

use crate::{Axis, Cell, Cube, Family, Line, Sums};

pub use grid::{gather, square};
pub use slices::Window;

/// A cube, and what is picked out in it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub cube: &'a Cube,
    /// With these, slices show their line sums in their margins.
    pub sums: Option<&'a Sums>,
    pub axis: Axis,
    pub cell: Option<Cell>,
    pub line: Option<Line>,
    /// The family whose failing lines are lit.
    pub lit: Option<Family>,
}

impl<'a> Scene<'a> {
    /// A cube in planes, with nothing picked out.
    pub fn plain(cube: &'a Cube) -> Self {
        Self { cube, sums: None, axis: Axis::Plane, cell: None, line: None, lit: None }
    }

    /// The cell that a view of part of the cube keeps in sight.
    pub fn focus(&self) -> Cell {
        self.cell.or(self.line.map(|line| line.cell(0))).unwrap_or_default()
    }

    /// The lines that are lit.
    pub fn lit_lines(&self) -> impl Iterator<Item = Line> {
        let lines = self.lit.into_iter().flat_map(|family| family.lines(self.cube.order()));
        lines.filter(|&line| self.fails(line))
    }

    fn fails(&self, line: Line) -> bool {
        self.sums.is_some_and(|sums| sums.fails(line))
    }

    /// How many lit lines cross a cell.
    fn faults(&self, cell: Cell) -> usize {
        let Some(family) = self.lit else { return 0 };
        family.through(self.cube.order(), cell).filter(|&line| self.fails(line)).count()
    }

    fn is_on_line(&self, cell: Cell) -> bool {
        self.line.is_some_and(|line| line.contains(cell))
    }
}
