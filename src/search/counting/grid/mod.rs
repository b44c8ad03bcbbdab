//! A breadth-first search that gives every position two bits in a grid.
//!
//! A position's row is its state in one view of the puzzle, and its column its state in another.

mod cells;
mod coordinate;
mod split;
mod transpose;

use rand::Rng;
use twisty::{Metric, Position};
use work::Meter;

use super::census::{LISTED, MEMORY_LIMIT};
use super::{Group, Move};
use cells::{Cells, Code, STRIP, Strip};
use coordinate::Coordinate;
use split::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    row: u32,
    column: u32,
}

impl Place {
    pub(crate) const SOLVED: Self = Self { row: 0, column: 0 };
}

/// The views that serve as rows and columns.
pub(super) struct Plan {
    rows: View,
    columns: View,
    pub(super) positions: u64,
}

impl Plan {
    /// None if no grid within the memory limit could be found.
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
        let fits = tables + Cells::bytes(rows.states, columns.states) <= MEMORY_LIMIT as u64;
        fits.then_some(Self { rows, columns, positions })
    }
}

pub(crate) struct Grid {
    group: Group,
    pub(crate) moves: Vec<Move>,
    rows: Coordinate,
    columns: Coordinate,
    cells: Cells,
    /// For each row, whether it gained a position at the latest distance.
    active: Vec<bool>,
    /// For each row, the columns that have not been seen.
    vacancies: Vec<u32>,
    unseen: u64,
    /// For each distance, its first [`LISTED`] positions or a few more.
    listed: Vec<Vec<Place>>,
}

impl Grid {
    /// The finished search of a group that is known to be small.
    pub(crate) async fn complete(group: Group, metric: Metric, meter: &Meter) -> Self {
        let plan = Plan::new(&group, metric).expect("a small group");
        let mut grid = Self::new(group, &plan, metric, meter).await;
        while grid.unseen > 0 {
            meter.report(
                "Finding every position's distance",
                plan.positions - grid.unseen,
                plan.positions,
            );
            grid.deepen(meter).await;
        }
        grid.listed = Vec::new();
        grid
    }

    pub(super) async fn new(group: Group, plan: &Plan, metric: Metric, meter: &Meter) -> Self {
        let moves = group.moves(metric);
        let rows = Coordinate::new(&group, &plan.rows, &moves, meter).await;
        let columns = Coordinate::new(&group, &plan.columns, &moves, meter).await;
        let mut active = vec![false; rows.size()];
        let mut vacancies = vec![columns.size() as u32; rows.size()];
        active[0] = true;
        vacancies[0] -= 1;
        let cells = Cells::new(rows.size(), columns.size());
        let (unseen, listed) = (plan.positions - 1, vec![vec![Place::SOLVED]]);
        Self { group, moves, rows, columns, cells, active, vacancies, unseen, listed }
    }

    /// Finds the positions at the next distance, and counts them.
    pub(super) async fn deepen(&mut self, meter: &Meter) -> u64 {
        let was_active = std::mem::replace(&mut self.active, vec![false; self.rows.size()]);
        let mut strips = [self.cells.empty_strip(), self.cells.empty_strip()];
        let unseen_before = self.unseen;
        self.listed.push(Vec::new());
        for first in (0..self.rows.size()).step_by(STRIP) {
            let tiles = self.advance(first, &was_active, &mut strips);
            meter.spend(20 * tiles as u64).await;
        }
        unseen_before - self.unseen
    }

    /// Finds the new positions in one strip of rows, and says how many tiles that took.
    #[inline(never)]
    fn advance(&mut self, first: usize, was_active: &[bool], strips: &mut [Strip; 2]) -> usize {
        let [reached, neighbours] = strips;
        let rows = first..self.rows.size().min(first + STRIP);
        if self.vacancies[rows.clone()].iter().all(|&vacant| vacant == 0) {
            return 0;
        }
        let distance = self.listed.len() - 1;
        let mut tiles = 0;
        reached.clear();
        // Every move's inverse is a move, so being next to the frontier is being reached from it.
        for (row_steps, column_steps) in self.rows.steps.iter().zip(&self.columns.steps) {
            let sources = &row_steps[rows.clone()];
            if sources.iter().any(|&row| was_active[row as usize]) {
                self.cells.gather(sources, Code::of(distance - 1), neighbours);
                neighbours.transpose();
                reached.merge(neighbours, column_steps);
                tiles += neighbours.tiles();
            }
        }
        if tiles > 0 {
            reached.transpose();
            rows.for_each(|row| self.settle(row, distance, reached));
        }
        tiles
    }

    fn settle(&mut self, row: usize, distance: usize, reached: &mut Strip) {
        let count = self.cells.settle(row, Code::of(distance), reached);
        self.active[row] = count > 0;
        self.vacancies[row] -= count;
        self.unseen -= u64::from(count);
        let listed = &mut self.listed[distance];
        if count > 0 && listed.len() < LISTED {
            let place = |column: usize| Place { row: row as u32, column: column as u32 };
            reached.columns(row).for_each(|column| listed.push(place(column)));
        }
    }

    /// None if the moves do not reach the position.
    pub(crate) fn place(&self, position: &Position) -> Option<Place> {
        let homes = self.group.marks.permutation(position).inverse();
        let (row, column) = (self.rows.state(&homes)?, self.columns.state(&homes)?);
        Some(Place { row: row as u32, column: column as u32 })
    }

    /// Each move that leads one step nearer to solved, and where it leads.
    pub(crate) fn descents(&self, from: Place) -> impl Iterator<Item = (usize, Place)> {
        let code = |place: Place| self.cells.code(place.row as usize, place.column as usize);
        let remainder = (0..3).find(|&distance| Code::of(distance) == code(from));
        let nearer = remainder.map(|remainder| Code::of(remainder + 2));
        let steps = self.rows.steps.iter().zip(&self.columns.steps);
        let neighbours = steps.map(move |(rows, columns)| Place {
            row: rows[from.row as usize],
            column: columns[from.column as usize],
        });
        neighbours.enumerate().filter(move |&(_, to)| Some(code(to)) == nearer)
    }

    /// The first of a position's shortest solutions, as moves. Empty if it has not been seen.
    pub(crate) fn way_home(&self, mut place: Place) -> Vec<usize> {
        let mut way = Vec::new();
        while let Some((next, nearer)) = self.descents(place).next() {
            way.push(next);
            place = nearer;
        }
        way
    }

    /// The way home from each position at a distance that has no more than [`LISTED`].
    pub(super) fn ways_home(&self, distance: usize) -> impl Iterator<Item = Vec<usize>> {
        self.listed[distance].iter().map(|&place| self.way_home(place))
    }

    /// The way home from a random place, if that is at this distance.
    pub(super) fn try_sample(&self, distance: usize, random: &mut impl Rng) -> Option<Vec<usize>> {
        let [row, column] =
            [self.rows.size(), self.columns.size()].map(|size| random.random_range(0..size as u32));
        let likely = self.cells.code(row as usize, column as usize) == Code::of(distance);
        likely.then(|| self.way_home(Place { row, column })).filter(|way| way.len() == distance)
    }
}
