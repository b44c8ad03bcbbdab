//! What the pictures of a cube show.

use crate::messages::CheckedCube;
use crate::state::{Appearance, Light};
use crate::{Axis, Cell, Class, Cube, Family, Line, Sums};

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
    /// Whether a slice must be legible at a phone's width.
    pub is_narrow: bool,
}

impl<'a> Scene<'a> {
    /// A cube as the user has chosen to see it.
    pub fn new(CheckedCube { cube, sums, .. }: &'a CheckedCube, appearance: Appearance) -> Self {
        let (order, Appearance { axis, light, cell, line, .. }) = (cube.order(), appearance);
        let has_failures = |&family: &Family| sums.correct(family) < family.size(order);
        let lit = match light {
            Light::Off => None,
            Light::Family(family) => Some(family),
            Light::Automatic => Class::Simple.families().iter().copied().find(has_failures),
        };
        let cell = cell.filter(|&at| at < order.pow(3)).map(|position| cube.cell(position));
        let line = line.and_then(|number| Line::new(order, number));
        Self { cube, sums: Some(sums), axis, cell, line, lit, is_narrow: false }
    }

    /// A cube in planes, with nothing picked out.
    pub fn plain(cube: &'a Cube) -> Self {
        Self {
            cube,
            sums: None,
            axis: Axis::Plane,
            cell: None,
            line: None,
            lit: None,
            is_narrow: false,
        }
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

    pub(super) fn fails(&self, line: Line) -> bool {
        self.sums.is_some_and(|sums| sums.fails(line))
    }

    /// How many lit lines cross a cell.
    pub(super) fn faults(&self, cell: Cell) -> usize {
        let Some(family) = self.lit else { return 0 };
        family.through(self.cube.order(), cell).filter(|&line| self.fails(line)).count()
    }

    pub(super) fn is_on_line(&self, cell: Cell) -> bool {
        self.line.is_some_and(|line| line.contains(cell))
    }
}
