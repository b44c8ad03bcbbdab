//! Counts a group's positions at each distance from solved, and gives examples of them.

use meter::Meter;
use rand::Rng;
use twisty::{Metric, Puzzle, Turn, sequence};

use super::grid::{Grid, Shape};
use super::group::{Group, Move};
use super::hashed::HashedBfs;
use super::limits::{LISTED, MAX_DEPTH};

/// Why a census can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every position has been counted.
    Complete,
    /// The next distance would pass the memory limit.
    Memory,
    /// The next distance would pass [`MAX_DEPTH`].
    Depth,
}

enum Search {
    Grid(Box<Grid>),
    Hashed(Box<HashedBfs>),
}

enum Method {
    Grid(Box<Group>, Shape),
    Hashed(Box<HashedBfs>),
}

/// How a census will be taken: in a grid if one fits, and otherwise in hash sets.
pub struct Plan {
    puzzle: &'static Puzzle,
    /// `u64::MAX` if there are more.
    positions: u64,
    metric: Metric,
    method: Method,
}

impl Plan {
    pub fn new(group: Group, metric: Metric) -> Self {
        let shape = Shape::new(&group, metric);
        Self::with_shape(group, metric, shape)
    }

    pub(super) fn with_shape(group: Group, metric: Metric, shape: Option<Shape>) -> Self {
        let (puzzle, positions) = (group.points.puzzle, group.positions().try_into());
        let method = match shape {
            Some(shape) => Method::Grid(Box::new(group), shape),
            None => Method::Hashed(Box::new(HashedBfs::new(&group, metric))),
        };
        Self { puzzle, positions: positions.unwrap_or(u64::MAX), metric, method }
    }

    /// Whether every position is expected to fit in memory.
    pub fn fits(&self) -> bool {
        match &self.method {
            Method::Grid(..) => true,
            Method::Hashed(hashed) => hashed.could_hold(self.positions),
        }
    }

    /// A census that has counted the solved position.
    pub async fn start(self, meter: &Meter) -> Census {
        let search = match self.method {
            Method::Grid(group, shape) => {
                Search::Grid(Box::new(Grid::new(*group, &shape, self.metric, meter).await))
            }
            Method::Hashed(hashed) => Search::Hashed(hashed),
        };
        Census { puzzle: self.puzzle, positions: self.positions, search, counts: vec![1] }
    }
}

/// A census in progress. It must not be used again if [`Census::deepen`] is dropped halfway.
pub struct Census {
    puzzle: &'static Puzzle,
    positions: u64,
    search: Search,
    counts: Vec<u64>,
}

impl Census {
    /// The number of positions at each distance so far, from 0.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    pub fn is_complete(&self) -> bool {
        self.counts.iter().sum::<u64>() == self.positions
    }

    /// Counts the next distance.
    pub async fn deepen(&mut self, meter: &Meter) -> Result<u64, Stop> {
        if self.is_complete() {
            return Err(Stop::Complete);
        }
        if self.counts.len() > MAX_DEPTH {
            return Err(Stop::Depth);
        }
        let (counted, expected) = (self.counts.iter().sum::<u64>(), self.expected_count());
        let count = match &mut self.search {
            Search::Grid(grid) => {
                meter.report("Counting positions", counted, self.positions);
                grid.deepen(meter).await
            }
            Search::Hashed(hashed) => hashed.deepen(expected, meter).await.ok_or(Stop::Memory)?,
        };
        self.counts.push(count);
        Ok(count)
    }

    /// A little less than the next count would be if growth kept its pace.
    fn expected_count(&self) -> u64 {
        let unseen = self.positions - self.counts.iter().sum::<u64>();
        match self.counts[..] {
            [.., before, last] => (last * last / before).min(unseen / 4) / 10 * 9,
            _ => 0,
        }
    }

    /// Whether a distance that has been counted has few enough positions for [`Census::list`].
    pub fn can_list(&self, distance: usize) -> bool {
        self.counts[distance] <= LISTED as u64
    }

    /// A shortest scramble for each position at a distance, in an order that depends only on the
    /// moves: the dictionary order of the positions' first shortest solutions.
    pub async fn list(&self, distance: usize, meter: &Meter) -> Vec<Vec<Turn>> {
        let found: Box<dyn Iterator<Item = Vec<usize>>> = match &self.search {
            Search::Grid(grid) => Box::new(grid.solutions(distance)),
            Search::Hashed(hashed) => Box::new(hashed.solutions(distance)),
        };
        let mut paths = Vec::new();
        for path in found {
            paths.push(path);
            meter.spend(20 * distance as u64).await;
        }
        paths.sort_unstable();
        paths.iter().map(|path| self.scramble(path)).collect()
    }

    /// A shortest scramble for a random position at a distance that has been counted.
    pub async fn sample(&self, distance: usize, random: &mut impl Rng, meter: &Meter) -> Vec<Turn> {
        loop {
            let path = match &self.search {
                Search::Grid(grid) => grid.try_sample(distance, random),
                Search::Hashed(hashed) => Some(hashed.sample(distance, random)),
            };
            if let Some(path) = path {
                return self.scramble(&path);
            }
            meter.spend(20).await;
        }
    }

    fn scramble(&self, solution: &[usize]) -> Vec<Turn> {
        let moves: &[Move] = match &self.search {
            Search::Grid(grid) => &grid.moves,
            Search::Hashed(hashed) => &hashed.moves,
        };
        sequence::invert(self.puzzle, &Move::turns_of(moves, solution))
    }
}
