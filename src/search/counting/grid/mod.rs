//! A breadth-first search that gives every position two bits in a grid.
//!
//! A position's row is its state in one view of the puzzle, and its column its state in another.

mod cells;
mod coordinate;
mod search;
mod split;
mod transpose;

use meter::Meter;
use rand::Rng;
use twisty::{Metric, Position};

use super::census::MEMORY_LIMIT;
use super::{Group, Move};
use cells::{Cells, Code};
use coordinate::Coordinate;
use search::Frontier;
use split::View;

/// About what a position takes without a grid. Views that overlap too much would take more.
const BYTES_IN_LAYERS: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    row: u32,
    column: u32,
}

impl Place {
    pub(crate) const SOLVED: Self = Self { row: 0, column: 0 };
}

/// The views that serve as rows and columns.
pub(super) struct Shape {
    rows: View,
    columns: View,
}

impl Shape {
    /// None if no grid was found that is worth having and within the memory limit.
    pub(super) fn new(group: &Group, metric: Metric) -> Option<Self> {
        let positions = u64::try_from(group.positions()).ok()?;
        if positions / 4 > MEMORY_LIMIT as u64 {
            return None;
        }
        let mut views = split::split(group, positions);
        views.sort_by_key(|view| view.states);
        let moves = group.moves(metric).len();
        let tables: u64 = views.iter().map(|view| Coordinate::bytes(group, view, moves)).sum();
        let [columns, rows] = views;
        let bytes = tables + Cells::bytes(rows.states, columns.states);
        let worthwhile = bytes <= (positions * BYTES_IN_LAYERS).max(1 << 20);
        (worthwhile && bytes <= MEMORY_LIMIT as u64).then_some(Self { rows, columns })
    }
}

pub(crate) struct Grid {
    group: Group,
    pub(crate) moves: Vec<Move>,
    rows: Coordinate,
    columns: Coordinate,
    cells: Cells,
    /// For each row, the columns that have not been seen.
    vacancies: Vec<u32>,
    frontier: Frontier,
    /// The first places of each earlier frontier.
    listed: Vec<Vec<Place>>,
}

impl Grid {
    /// The search of a small group, up to the first distance that has `width` positions.
    pub(crate) async fn near_solved(
        group: Group,
        metric: Metric,
        width: u64,
        meter: &Meter,
    ) -> Self {
        let shape = Shape::new(&group, metric).expect("a small group");
        let mut grid = Self::new(group, &shape, metric, meter).await;
        while (1..width).contains(&grid.deepen(meter).await) {}
        grid
    }

    pub(super) async fn new(group: Group, shape: &Shape, metric: Metric, meter: &Meter) -> Self {
        let moves = group.moves(metric);
        let rows = Coordinate::new(&group, &shape.rows, &moves, meter).await;
        let columns = Coordinate::new(&group, &shape.columns, &moves, meter).await;
        let vacancies = vec![columns.size() as u32; rows.size()];
        let cells = Cells::unseen(rows.size(), columns.size());
        let (frontier, listed) = Default::default();
        let mut grid = Self { group, moves, rows, columns, cells, vacancies, frontier, listed };
        grid.begin();
        grid
    }

    /// None if the moves do not reach the position.
    pub(crate) fn place(&self, position: &Position) -> Option<Place> {
        let homes = self.group.marks.permutation(position).inverse();
        let (row, column) = (self.rows.state(&homes)?, self.columns.state(&homes)?);
        Some(Place { row: row as u32, column: column as u32 })
    }

    #[inline]
    pub(crate) fn has_seen(&self, place: Place) -> bool {
        self.cells.code(place) != Code::UNSEEN
    }

    #[inline]
    pub(crate) fn neighbour(&self, Place { row, column }: Place, step: usize) -> Place {
        Place {
            row: self.rows.steps[step][row as usize],
            column: self.columns.steps[step][column as usize],
        }
    }

    /// Each move that leads one step nearer to solved, and where it leads.
    pub(crate) fn descents(&self, from: Place) -> impl Iterator<Item = (usize, Place)> {
        let remainder = (0..3).find(|&distance| Code::of(distance) == self.cells.code(from));
        let nearer = remainder.map(|remainder| Code::of(remainder + 2));
        let neighbours = (0..self.moves.len()).map(move |step| (step, self.neighbour(from, step)));
        neighbours.filter(move |&(_, to)| Some(self.cells.code(to)) == nearer)
    }

    /// The first of a position's shortest solutions, as moves. Empty if it has not been seen.
    pub(crate) fn way_home(&self, mut place: Place) -> Vec<usize> {
        let mut way = Vec::new();
        while let Some((step, nearer)) = self.descents(place).next() {
            way.push(step);
            place = nearer;
        }
        way
    }

    /// The way home from each position at a distance that has few enough to list.
    pub(super) fn ways_home(&self, distance: usize) -> impl Iterator<Item = Vec<usize>> {
        let places = self.listed.get(distance).unwrap_or(&self.frontier.places);
        places.iter().map(|&place| self.way_home(place))
    }

    /// The way home from a random place, if that is at this distance.
    pub(super) fn try_sample(&self, distance: usize, random: &mut impl Rng) -> Option<Vec<usize>> {
        let [row, column] =
            [self.rows.size(), self.columns.size()].map(|size| random.random_range(0..size as u32));
        let place = Place { row, column };
        let likely = self.cells.code(place) == Code::of(distance);
        likely.then(|| self.way_home(place)).filter(|way| way.len() == distance)
    }
}
