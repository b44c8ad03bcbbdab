//! The 13 n² lines of a cube, broken diagonals included.

use std::ops::Range;

use crate::{Cell, Cube};

/// The steps of each direction in plane, row and column. The first that is not 0 is always 1, and
/// that axis *leads*: a line starts where its leading coordinate is 0.
const DIRECTIONS: [[i8; 3]; 13] = [
    [0, 0, 1],
    [0, 1, 0],
    [1, 0, 0],
    [0, 1, 1],
    [0, 1, -1],
    [1, 0, 1],
    [1, 0, -1],
    [1, 1, 0],
    [1, -1, 0],
    [1, 1, 1],
    [1, 1, -1],
    [1, -1, 1],
    [1, -1, -1],
];

/// The kinds of line that the classes tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Straight,
    PlaneDiagonal,
    SpaceDiagonal,
    BrokenPlaneDiagonal,
    BrokenSpaceDiagonal,
}

impl Family {
    pub const ALL: [Self; 5] = [
        Self::Straight,
        Self::PlaneDiagonal,
        Self::SpaceDiagonal,
        Self::BrokenPlaneDiagonal,
        Self::BrokenSpaceDiagonal,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Straight => "rows, columns and pillars",
            Self::PlaneDiagonal => "plane diagonals",
            Self::SpaceDiagonal => "space diagonals",
            Self::BrokenPlaneDiagonal => "broken plane diagonals",
            Self::BrokenSpaceDiagonal => "broken space diagonals",
        }
    }

    /// How many such lines a cube has.
    pub fn size(self, order: usize) -> usize {
        match self {
            Self::Straight => 3 * order * order,
            Self::PlaneDiagonal => 6 * order,
            Self::SpaceDiagonal => 4,
            Self::BrokenPlaneDiagonal => 6 * order * (order - 1),
            Self::BrokenSpaceDiagonal => 4 * (order * order - 1),
        }
    }

    /// Its lines, in the order of their numbers.
    pub fn lines(self, order: usize) -> impl Iterator<Item = Line> {
        let Range { start, end } = self.directions();
        let lines =
            (start * order * order..end * order * order).map(move |number| Line { order, number });
        lines.filter(move |line| line.family() == self)
    }

    /// Its lines through one cell.
    pub fn through(self, order: usize, cell: Cell) -> impl Iterator<Item = Line> {
        let lines = self.directions().map(move |direction| Line::along(order, cell, direction));
        lines.filter(move |line| line.family() == self)
    }

    fn directions(self) -> Range<usize> {
        match self {
            Self::Straight => 0..3,
            Self::PlaneDiagonal | Self::BrokenPlaneDiagonal => 3..9,
            Self::SpaceDiagonal | Self::BrokenSpaceDiagonal => 9..13,
        }
    }
}

/// As many cells as the order, a fixed step apart. A broken diagonal wraps round the cube's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    order: usize,
    /// In base n: the direction, then the two coordinates of its start that do not lead.
    number: usize,
}

impl Line {
    pub(crate) const DIRECTIONS: usize = DIRECTIONS.len();
    /// The direction in which rows run.
    pub(crate) const ROWS: usize = 0;

    /// The line of this number, if a cube of this order has one.
    pub fn new(order: usize, number: usize) -> Option<Self> {
        (number < Self::DIRECTIONS * order * order).then_some(Self { order, number })
    }

    /// The 13 lines through a cell, one in each direction.
    pub fn through(order: usize, cell: Cell) -> impl Iterator<Item = Self> {
        (0..Self::DIRECTIONS).map(move |direction| Self::along(order, cell, direction))
    }

    /// The line through two neighbouring cells.
    pub fn joining(order: usize, first: Cell, second: Cell) -> Option<Self> {
        Self::through(order, first).find(|line| line.contains(second))
    }

    pub(crate) fn along(order: usize, cell: Cell, direction: usize) -> Self {
        let step = &DIRECTIONS[direction];
        let lead = leading_axis(step);
        let start = advance(order, cell, step, order - cell[lead]);
        let others = (0..3).filter(|&axis| axis != lead);
        Self { order, number: others.fold(direction, |sum, axis| sum * order + start[axis]) }
    }

    /// The lines that do not wrap, a family at a time.
    pub fn unbroken(order: usize) -> impl Iterator<Item = Self> {
        Family::ALL[..3].iter().flat_map(move |family| family.lines(order))
    }

    pub fn number(self) -> usize {
        self.number
    }

    fn step(self) -> &'static [i8; 3] {
        &DIRECTIONS[self.number / (self.order * self.order)]
    }

    /// The cell this many steps from the start.
    pub fn cell(self, steps: usize) -> Cell {
        let (first, second) = (self.number / self.order % self.order, self.number % self.order);
        let start = match leading_axis(self.step()) {
            0 => [0, first, second],
            1 => [first, 0, second],
            _ => [first, second, 0],
        };
        advance(self.order, start, self.step(), steps)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.order).map(move |steps| self.cell(steps))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cell(cell[leading_axis(self.step())]) == cell
    }

    pub fn family(self) -> Family {
        let (step, start) = (self.step(), self.cell(0));
        let edge = |axis: usize| if step[axis] > 0 { 0 } else { self.order - 1 };
        let broken = (0..3).any(|axis| step[axis] != 0 && start[axis] != edge(axis));
        match (step.iter().filter(|&&step| step != 0).count(), broken) {
            (1, _) => Family::Straight,
            (2, false) => Family::PlaneDiagonal,
            (2, true) => Family::BrokenPlaneDiagonal,
            (_, false) => Family::SpaceDiagonal,
            (_, true) => Family::BrokenSpaceDiagonal,
        }
    }

    /// What sort of line it is: "Row", "Space diagonal" and so on.
    pub fn kind(self) -> &'static str {
        match self.family() {
            Family::Straight => ["Pillar", "Column", "Row"][leading_axis(self.step())],
            Family::PlaneDiagonal => "Plane diagonal",
            Family::SpaceDiagonal => "Space diagonal",
            Family::BrokenPlaneDiagonal => "Broken plane diagonal",
            Family::BrokenSpaceDiagonal => "Broken space diagonal",
        }
    }

    /// What tells an unbroken line in a slice from its like: the coordinates that stay fixed, such
    /// as `p1 r2`, and the slant of a diagonal.
    pub fn code(self) -> String {
        let (step, start) = (self.step(), self.cell(0));
        let fixed = (0..3).filter(|&axis| step[axis] == 0);
        let mut parts: Vec<_> =
            fixed.map(|axis| format!("{}{}", ['p', 'r', 'c'][axis], start[axis] + 1)).collect();
        if parts.len() == 1 {
            parts.push(if step.contains(&-1) { "↙" } else { "↘" }.to_owned());
        }
        parts.join(" ")
    }

    /// Its name for people, with its ends as (plane, row, column) from 1.
    pub fn name(self) -> String {
        let end = |steps| {
            let [plane, row, column] = self.cell(steps);
            format!("({}, {}, {})", plane + 1, row + 1, column + 1)
        };
        format!("{} from {} to {}", self.kind(), end(0), end(self.order - 1))
    }

    pub fn sum(self, cube: &Cube) -> i64 {
        self.cells().map(|cell| i64::from(cube[cell])).sum()
    }
}

fn leading_axis(step: &[i8; 3]) -> usize {
    step.iter().position(|&step| step != 0).unwrap_or(0)
}

/// Where at most `order` steps lead, wrapping round.
fn advance(order: usize, mut cell: Cell, step: &[i8; 3], steps: usize) -> Cell {
    for (coordinate, &step) in cell.iter_mut().zip(step) {
        let shift = isize::from(step) * steps.cast_signed();
        *coordinate = (*coordinate + order).wrapping_add_signed(shift) % order;
    }
    cell
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_families_have_their_sizes_and_no_line_comes_twice() {
        for order in 3..8 {
            let mut seen = HashSet::new();
            for family in Family::ALL {
                assert_eq!(family.lines(order).count(), family.size(order));
                for line in family.lines(order) {
                    let mut cells: Vec<_> = line.cells().collect();
                    cells.sort_unstable();
                    assert!(seen.insert(cells), "{} comes twice", line.name());
                }
            }
        }
    }

    #[test]
    fn the_lines_through_a_cell_are_those_that_contain_it() {
        let cell = [3, 0, 4];
        let all = (0..).map_while(|number| Line::new(5, number));
        let containing: Vec<_> = all.filter(|line| line.contains(cell)).collect();
        assert_eq!(Line::through(5, cell).collect::<Vec<_>>(), containing);
        assert!(containing.iter().all(|line| line.cells().any(|other| other == cell)));
    }

    #[test]
    fn names_count_from_one() {
        let name = |number| Line::new(4, number).unwrap().name();
        assert_eq!(
            [1, 33, 67].map(|at| Line::new(4, at).unwrap().code()),
            ["p1 r2", "r1 c2", "p1 ↙"]
        );
        assert_eq!(name(1), "Row from (1, 2, 1) to (1, 2, 4)");
        assert_eq!(name(12 * 16 + 15), "Space diagonal from (1, 4, 4) to (4, 1, 1)");
    }
}
