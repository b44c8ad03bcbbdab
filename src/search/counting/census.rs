//! Counts a group's positions at each distance from solved, and gives examples of them.

use meter::Meter;
use rand::Rng;
use twisty::{Metric, Puzzle, Turn, sequence};

use super::grid::{Grid, Shape};
use super::layers::Layers;
use super::{Group, Move};

/// The most bytes that a census keeps.
pub const MEMORY_LIMIT: usize = 128_000_000;
/// The furthest distance that is counted.
pub const MAX_DEPTH: usize = 1000;
/// A distance with no more positions than this can be listed whole.
pub(super) const LISTED: usize = 3000;

/// Why a census can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every position has been counted.
    Complete,
    /// The next distance would pass [`MEMORY_LIMIT`].
    Memory,
    /// The next distance would pass [`MAX_DEPTH`].
    Depth,
}

enum Search {
    Grid(Box<Grid>),
    Layers(Box<Layers>),
}

enum Method {
    Grid(Box<Group>, Shape),
    Layers(Box<Layers>),
}

/// How a census will be taken: in a grid if one fits, and otherwise in layers.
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
        let (puzzle, positions) = (group.marks.puzzle, group.positions().try_into());
        let method = match shape {
            Some(shape) => Method::Grid(Box::new(group), shape),
            None => Method::Layers(Box::new(Layers::new(&group, metric))),
        };
        Self { puzzle, positions: positions.unwrap_or(u64::MAX), metric, method }
    }

    /// Whether every position is expected to fit in memory.
    pub fn fits(&self) -> bool {
        match &self.method {
            Method::Grid(..) => true,
            Method::Layers(layers) => layers.could_hold(self.positions),
        }
    }

    /// A census that has counted the solved position.
    pub async fn start(self, meter: &Meter) -> Census {
        let search = match self.method {
            Method::Grid(group, shape) => {
                Search::Grid(Box::new(Grid::new(*group, &shape, self.metric, meter).await))
            }
            Method::Layers(layers) => Search::Layers(layers),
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
            Search::Layers(layers) => layers.deepen(expected, meter).await.ok_or(Stop::Memory)?,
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
            Search::Grid(grid) => Box::new(grid.ways_home(distance)),
            Search::Layers(layers) => Box::new(layers.ways_home(distance)),
        };
        let mut ways = Vec::new();
        for way in found {
            ways.push(way);
            meter.spend(20 * distance as u64).await;
        }
        ways.sort();
        ways.iter().map(|way| self.scramble(way)).collect()
    }

    /// A shortest scramble for a random position at a distance that has been counted.
    pub async fn sample(&self, distance: usize, random: &mut impl Rng, meter: &Meter) -> Vec<Turn> {
        loop {
            let way = match &self.search {
                Search::Grid(grid) => grid.try_sample(distance, random),
                Search::Layers(layers) => Some(layers.sample(distance, random)),
            };
            if let Some(way) = way {
                return self.scramble(&way);
            }
            meter.spend(20).await;
        }
    }

    fn scramble(&self, way_home: &[usize]) -> Vec<Turn> {
        let moves: &[Move] = match &self.search {
            Search::Grid(grid) => &grid.moves,
            Search::Layers(layers) => &layers.moves,
        };
        sequence::invert(self.puzzle, &Move::turns_of(moves, way_home))
    }
}
