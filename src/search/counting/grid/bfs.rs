//! Breadth-first search in a grid: forwards, backwards or bit-parallel, whichever is cheapest.

use meter::Meter;
use twisty::Metric;

use super::cells::{Cells, Code, GridIndex, Strip};
use super::coordinate::Coordinate;
use super::shape::Shape;
use super::table::{Grid, LastLevel};
use super::transpose::SIDE;
use crate::counting::group::Group;
use crate::counting::limits::LISTED;

/// Handling one place alone costs as much as handling this many in strips.
const LONE_COST: usize = 150;
/// The longest list of places that is kept to search forwards from.
const LONGEST_LIST: usize = 1 << 18;

impl Grid {
    /// The search of a small group, up to the first distance that has `width` positions.
    pub async fn near_solved(group: Group, metric: Metric, width: u64, meter: &Meter) -> Self {
        let shape = Shape::new(&group, metric).expect("a small group");
        let mut grid = Self::new(group, &shape, metric, meter).await;
        while (1..width).contains(&grid.deepen(meter).await) {}
        grid
    }

    pub(in crate::counting) async fn new(
        group: Group,
        shape: &Shape,
        metric: Metric,
        meter: &Meter,
    ) -> Self {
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

    /// Makes the solved position the frontier.
    fn begin(&mut self) {
        self.frontier.rows = vec![false; self.rows.size()];
        self.claim(GridIndex::SOLVED);
    }

    /// Finds the positions at the next distance, and counts them.
    pub(in crate::counting) async fn deepen(&mut self, meter: &Meter) -> u64 {
        let rows = self.rows.size();
        let distance = self.frontier.distance + 1;
        let next = LastLevel { distance, rows: vec![false; rows], ..LastLevel::default() };
        let mut old = std::mem::replace(&mut self.frontier, next);
        let few = rows * self.columns.size() / LONE_COST;
        if old.count <= few && old.places.len() == old.count {
            for places in old.places.chunks(256) {
                self.forward(places);
                meter.spend((places.len() * self.moves.len() / 2) as u64).await;
            }
        } else if self.vacancies.iter().sum::<u32>() as usize <= few {
            for row in 0..rows {
                meter.spend(self.backward(row as u32)).await;
            }
        } else {
            let mut strips = [self.cells.empty_strip(), self.cells.empty_strip()];
            for first in (0..rows).step_by(SIDE) {
                let tiles = self.bit_parallel(first, &old.rows, &mut strips);
                meter.spend(40 * tiles as u64).await;
            }
        }
        old.places.truncate(LISTED);
        old.places.shrink_to_fit();
        self.listed.push(old.places);
        self.frontier.count as u64
    }

    /// Adds an unseen place to the frontier.
    #[inline]
    fn claim(&mut self, place: GridIndex) {
        self.cells.set(place, Code::of(self.frontier.distance));
        self.record(place.row as usize, 1);
        if self.frontier.places.len() < LONGEST_LIST {
            self.frontier.places.push(place);
        }
    }

    #[inline]
    fn record(&mut self, row: usize, count: u32) {
        self.frontier.rows[row] = true;
        self.frontier.count += count as usize;
        self.vacancies[row] -= count;
    }

    /// While the frontier is small, each of its places claims its neighbours.
    #[inline(never)]
    fn forward(&mut self, places: &[GridIndex]) {
        for step in 0..self.moves.len() {
            for &place in places {
                let neighbour = self.neighbour(place, step);
                if !self.has_seen(neighbour) {
                    self.claim(neighbour);
                }
            }
        }
    }

    /// When few places are left, each looks for a neighbour. Gives the work done.
    #[inline(never)]
    fn backward(&mut self, row: u32) -> u64 {
        let (vacant, nearer) = (self.vacancies[row as usize], Code::of(self.frontier.distance - 1));
        let places =
            self.cells.vacancies(row).take(vacant as usize).map(|column| GridIndex { row, column });
        let is_reached = |&place: &GridIndex| {
            (0..self.moves.len()).any(|step| self.cells.code(self.neighbour(place, step)) == nearer)
        };
        for place in places.filter(is_reached).collect::<Vec<_>>() {
            self.claim(place);
        }
        1 + u64::from(vacant)
    }

    /// In between, a whole strip of rows moves at once. Gives the number of tiles that took.
    #[inline(never)]
    fn bit_parallel(&mut self, first: usize, old_rows: &[bool], strips: &mut [Strip; 2]) -> usize {
        let [reached, neighbours] = strips;
        let rows = first..self.rows.size().min(first + SIDE);
        let (distance, mut tiles) = (self.frontier.distance, 0);
        reached.clear();
        // Every move's inverse is a move, so being next to the frontier is being reached from it.
        for (row_steps, column_steps) in self.rows.steps.iter().zip(&self.columns.steps) {
            let sources = &row_steps[rows.clone()];
            if sources.iter().any(|&row| old_rows[row as usize]) {
                self.cells.gather(sources, Code::of(distance - 1), neighbours);
                reached.merge(neighbours, column_steps);
                tiles += neighbours.tiles();
            }
        }
        reached.transpose();
        for row in rows {
            let count = self.cells.settle(row, Code::of(distance), reached);
            if count > 0 {
                self.record(row, count);
            }
            let places = &mut self.frontier.places;
            if count > 0 && places.len() < LISTED {
                reached
                    .columns(row)
                    .for_each(|column| places.push(GridIndex { row: row as u32, column }));
            }
        }
        tiles + reached.tiles()
    }
}
