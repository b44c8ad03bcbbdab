//! A breadth-first search that keeps each distance as a hash set, for groups too large for a grid.
//!
//! A symmetry of the solid that maps the moves onto themselves keeps distances. So only the least
//! position of each symmetry class is kept, and it counts for the whole class.

use meter::Meter;
use rand::Rng;
use twisty::Metric;

use super::group::{Group, Move};
use super::key_set::KeySet;
use super::limits::MEMORY_LIMIT;
use crate::group::permutation::Permutation;

/// The colour of the point at each point. The length spares every bounds check.
type Colouring = [u8; 256];

struct Symmetry {
    /// For each byte of a key, the point that it is read from.
    sources: Vec<u8>,
    /// What becomes of each colour.
    recolouring: Colouring,
}

/// Turns colourings into keys and back. A key has the first point of each slot that can change.
struct Keys {
    /// The first point of each such slot, and its number of points.
    slots: Vec<(u8, u8)>,
    /// For each point, the next one round its piece.
    clockwise: Colouring,
    solved: Colouring,
    /// The identity first.
    symmetries: Vec<Symmetry>,
}

pub(super) struct HashedBfs {
    pub(super) moves: Vec<Move>,
    keys: Keys,
    levels: Vec<KeySet>,
}

impl HashedBfs {
    pub(super) fn new(group: &Group, metric: Metric) -> Self {
        let moves = group.moves(metric);
        let keys = Keys::new(group, &moves);
        let mut solved = KeySet::new(keys.slots.len(), 1);
        solved.insert(&keys.key(&keys.solved));
        Self { moves, keys, levels: vec![solved] }
    }

    /// Whether so many positions are likely to stay within the memory limit.
    pub(super) fn could_hold(&self, positions: u64) -> bool {
        let classes = positions / self.keys.symmetries.len() as u64;
        classes <= KeySet::capacity_within(MEMORY_LIMIT / 2, self.keys.slots.len()) as u64
    }

    /// Finds and counts the positions at the next distance, of which about `expected` are foreseen.
    /// None if they do not fit.
    pub(super) async fn deepen(&mut self, expected: u64, meter: &Meter) -> Option<u64> {
        let (width, symmetries) = (self.keys.slots.len(), self.keys.symmetries.len() as u64);
        let used: usize = self.levels.iter().map(KeySet::bytes).sum();
        let room = KeySet::capacity_within(MEMORY_LIMIT.saturating_sub(used), width);
        if expected / symmetries > room as u64 {
            return None;
        }
        let parents = self.levels.last()?.len();
        let mut next = KeySet::new(width, room.min(parents * self.moves.len()));
        let (mut count, mut key) = (0, vec![0; width]);
        for parent in 0..parents {
            count += self.expand(parent, &mut next, &mut key)?;
            meter.report("Counting the next distance", parent as u64, parents as u64);
            meter.spend(self.moves.len() as u64 * (8 + symmetries / 8)).await;
        }
        next.seal();
        self.levels.push(next);
        Some(count)
    }

    /// Adds the new neighbours of one class, and counts the positions that they stand for.
    #[inline(never)]
    fn expand(&self, parent: usize, next: &mut KeySet, key: &mut [u8]) -> Option<u64> {
        let recent = &self.levels[self.levels.len().saturating_sub(2)..];
        let colouring = self.keys.colouring(recent.last()?.key(parent));
        let mut count = 0;
        for step in &self.moves {
            let class_size = self.keys.least(&after(&colouring, step), key);
            let known = next.len();
            if recent.iter().all(|level| level.find(key).is_none()) && next.insert(key)? == known {
                count += class_size as u64;
            }
        }
        Some(count)
    }

    /// The solution of each position at a distance.
    pub(super) fn solutions(&self, distance: usize) -> impl Iterator<Item = Vec<usize>> {
        (0..self.levels[distance].len()).flat_map(move |class| {
            let colouring = self.keys.colouring(self.levels[distance].key(class));
            let mut members: Vec<Vec<u8>> =
                self.keys.symmetries.iter().map(|symmetry| symmetry.key(&colouring)).collect();
            members.sort_unstable();
            members.dedup();
            members.into_iter().map(move |key| self.solution(&key, distance))
        })
    }

    /// The solution of a random member of a random class at this distance.
    pub(super) fn sample(&self, distance: usize, random: &mut impl Rng) -> Vec<usize> {
        let (level, symmetries) = (&self.levels[distance], &self.keys.symmetries);
        let [class, symmetry] = [level.len(), symmetries.len()]
            .map(|size| random.random_range(0..size as u32) as usize);
        self.solution(&symmetries[symmetry].key(&self.keys.colouring(level.key(class))), distance)
    }

    fn solution(&self, key: &[u8], distance: usize) -> Vec<usize> {
        let (mut colouring, mut least) = (self.keys.colouring(key), key.to_vec());
        let descend = |level: &KeySet| {
            let nearer = self.moves.iter().position(|step| {
                self.keys.least(&after(&colouring, step), &mut least);
                level.find(&least).is_some()
            });
            let nearer = nearer.expect("a position was reached from the level before");
            colouring = after(&colouring, &self.moves[nearer]);
            nearer
        };
        self.levels[..distance].iter().rev().map(descend).collect()
    }
}

#[inline]
fn after(colouring: &Colouring, step: &Move) -> Colouring {
    let mut moved = [0; 256];
    for (colour, &source) in moved.iter_mut().zip(&step.source.0) {
        *colour = colouring[usize::from(source)];
    }
    moved
}

fn padded(bytes: impl IntoIterator<Item = u8>) -> Colouring {
    let mut bytes = bytes.into_iter();
    std::array::from_fn(|_| bytes.next().unwrap_or(0))
}

impl Keys {
    fn new(group: &Group, moves: &[Move]) -> Self {
        let points = &group.points;
        let slots = points.slots().filter(|slot| group.moves_point(slot.start));
        let slots: Vec<(u8, u8)> = slots.map(|slot| (slot.start as u8, slot.len() as u8)).collect();
        let clockwise = padded((0..points.count()).map(|point| {
            let siblings = points.siblings(point);
            (if point + 1 == siblings.end { siblings.start } else { point + 1 }) as u8
        }));
        let symmetry = |forward: &Permutation| {
            let backward = forward.inverse();
            let is_move = |image: Permutation| moves.iter().any(|known| known.source == image);
            let keeps_moves =
                moves.iter().all(|step| is_move(backward.then(&step.source).then(forward)));
            keeps_moves.then(|| Symmetry {
                sources: slots.iter().map(|&(first, _)| backward.0[usize::from(first)]).collect(),
                recolouring: padded(forward.pull(&points.solved_colours)),
            })
        };
        let symmetries = points.symmetries().iter().filter_map(symmetry).collect();
        Self { slots, clockwise, solved: padded(points.solved_colours.iter().copied()), symmetries }
    }

    fn key(&self, colouring: &Colouring) -> Vec<u8> {
        self.symmetries[0].key(colouring)
    }

    fn colouring(&self, key: &[u8]) -> Colouring {
        let mut colouring = self.solved;
        for (&(first, count), &(mut colour)) in self.slots.iter().zip(key) {
            for point in first..first + count {
                colouring[usize::from(point)] = colour;
                colour = self.clockwise[usize::from(colour)];
            }
        }
        colouring
    }

    /// Writes the least key in a colouring's class, and gives the size of the class.
    #[inline(never)]
    fn least(&self, colouring: &Colouring, least: &mut [u8]) -> usize {
        // Each byte of the key rules out the symmetries that do worse on it, mostly all but one.
        let mut candidates = [0; 128];
        let mut count = self.symmetries.len();
        (0..count).for_each(|symmetry| candidates[symmetry] = symmetry as u8);
        let mut place = 0;
        while count > 1 && place < least.len() {
            let (mut best, mut kept) = (u8::MAX, 0);
            for candidate in 0..count {
                let symmetry = candidates[candidate];
                let colour = self.symmetries[usize::from(symmetry)].colour(colouring, place);
                kept = if colour < best { 0 } else { kept };
                best = best.min(colour);
                candidates[kept] = symmetry;
                kept += usize::from(colour == best);
            }
            (count, place) = (kept, place + 1);
        }
        let winner = &self.symmetries[usize::from(candidates[0])];
        for (place, colour) in least.iter_mut().enumerate() {
            *colour = winner.colour(colouring, place);
        }
        self.symmetries.len() / count
    }
}

impl Symmetry {
    #[inline]
    fn colour(&self, colouring: &Colouring, place: usize) -> u8 {
        self.recolouring[usize::from(colouring[usize::from(self.sources[place])])]
    }

    fn key(&self, colouring: &Colouring) -> Vec<u8> {
        (0..self.sources.len()).map(|place| self.colour(colouring, place)).collect()
    }
}
