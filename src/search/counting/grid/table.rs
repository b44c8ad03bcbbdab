//! The grid as a table of distances modulo 3, which is enough to descend to solved.

use rand::Rng;
use twisty::Position;

use super::cells::{Cells, Code, GridIndex};
use super::coordinate::Coordinate;
use crate::counting::group::{Group, Move};

/// The places at the furthest distance so far.
#[derive(Default)]
pub(super) struct LastLevel {
    pub(super) distance: usize,
    pub(super) count: usize,
    /// The first of them: all, if they are no more than can be listed.
    pub(super) places: Vec<GridIndex>,
    /// For each row, whether it has any.
    pub(super) rows: Vec<bool>,
}

pub struct Grid {
    pub(super) group: Group,
    pub moves: Vec<Move>,
    pub(super) rows: Coordinate,
    pub(super) columns: Coordinate,
    pub(super) cells: Cells,
    /// For each row, the columns that have not been seen.
    pub(super) vacancies: Vec<u32>,
    pub(super) frontier: LastLevel,
    /// The first places of each earlier frontier.
    pub(super) listed: Vec<Vec<GridIndex>>,
}

impl Grid {
    /// None if the moves do not reach the position.
    pub fn place(&self, position: &Position) -> Option<GridIndex> {
        let homes = self.group.points.permutation(position).inverse();
        let (row, column) = (self.rows.state(&homes)?, self.columns.state(&homes)?);
        Some(GridIndex { row: row as u32, column: column as u32 })
    }

    #[inline]
    pub fn has_seen(&self, place: GridIndex) -> bool {
        self.cells.code(place) != Code::UNSEEN
    }

    #[inline]
    pub fn neighbour(&self, GridIndex { row, column }: GridIndex, step: usize) -> GridIndex {
        GridIndex {
            row: self.rows.steps[step][row as usize],
            column: self.columns.steps[step][column as usize],
        }
    }

    /// Each move that leads one step nearer to solved, and where it leads.
    pub fn descents(&self, from: GridIndex) -> impl Iterator<Item = (usize, GridIndex)> {
        let remainder = (0..3).find(|&distance| Code::of(distance) == self.cells.code(from));
        let nearer = remainder.map(|remainder| Code::of(remainder + 2));
        let neighbours = (0..self.moves.len()).map(move |step| (step, self.neighbour(from, step)));
        neighbours.filter(move |&(_, to)| Some(self.cells.code(to)) == nearer)
    }

    /// The first of a position's shortest solutions, as moves. Empty if it has not been seen.
    pub fn solution(&self, mut place: GridIndex) -> Vec<usize> {
        let mut path = Vec::new();
        while let Some((step, nearer)) = self.descents(place).next() {
            path.push(step);
            place = nearer;
        }
        path
    }

    /// The solution of each position at a distance that has few enough to list.
    pub(in crate::counting) fn solutions(
        &self,
        distance: usize,
    ) -> impl Iterator<Item = Vec<usize>> {
        let places = self.listed.get(distance).unwrap_or(&self.frontier.places);
        places.iter().map(|&place| self.solution(place))
    }

    /// The solution of a random place, if that is at this distance.
    pub(in crate::counting) fn try_sample(
        &self,
        distance: usize,
        random: &mut impl Rng,
    ) -> Option<Vec<usize>> {
        let [row, column] =
            [self.rows.size(), self.columns.size()].map(|size| random.random_range(0..size as u32));
        let place = GridIndex { row, column };
        let likely = self.cells.code(place) == Code::of(distance);
        likely.then(|| self.solution(place)).filter(|path| path.len() == distance)
    }
}
