//! A breadth-first search that keeps each distance as a set, for groups too large for a grid.
//!
//! A symmetry of the solid that maps the moves onto themselves keeps distances. So only the least
//! position of each symmetry class is kept, and it counts for the whole class.

use meter::Meter;
use rand::Rng;
use twisty::Metric;

use super::census::MEMORY_LIMIT;
use super::key_set::KeySet;
use super::permutation::Permutation;
use super::{Group, Move};

/// The look of the mark at each mark. The length spares every bounds check.
type Picture = [u8; 256];

struct Symmetry {
    /// For each byte of a key, the mark that it is read from.
    sources: Vec<u8>,
    /// What becomes of each look.
    recolouring: Picture,
}

/// Turns pictures into keys and back. A key has the first mark of each slot that can change.
struct Keys {
    /// The first mark of each such slot, and its number of marks.
    slots: Vec<(u8, u8)>,
    /// For each mark, the next one round its piece.
    clockwise: Picture,
    solved: Picture,
    /// The identity first.
    symmetries: Vec<Symmetry>,
}

pub(super) struct Layers {
    pub(super) moves: Vec<Move>,
    keys: Keys,
    layers: Vec<KeySet>,
}

impl Layers {
    pub(super) fn new(group: &Group, metric: Metric) -> Self {
        let moves = group.moves(metric);
        let keys = Keys::new(group, &moves);
        let mut solved = KeySet::new(keys.slots.len(), 1);
        solved.insert(&keys.key(&keys.solved));
        Self { moves, keys, layers: vec![solved] }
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
        let used: usize = self.layers.iter().map(KeySet::bytes).sum();
        let room = KeySet::capacity_within(MEMORY_LIMIT.saturating_sub(used), width);
        if expected / symmetries > room as u64 {
            return None;
        }
        let parents = self.layers.last()?.len();
        let mut next = KeySet::new(width, room.min(parents * self.moves.len()));
        let (mut count, mut key) = (0, vec![0; width]);
        for parent in 0..parents {
            count += self.expand(parent, &mut next, &mut key)?;
            meter.report("Counting the next distance", parent as u64, parents as u64);
            meter.spend(self.moves.len() as u64 * (8 + symmetries / 8)).await;
        }
        next.seal();
        self.layers.push(next);
        Some(count)
    }

    /// Adds the new neighbours of one class, and counts the positions that they stand for.
    #[inline(never)]
    fn expand(&self, parent: usize, next: &mut KeySet, key: &mut [u8]) -> Option<u64> {
        let recent = &self.layers[self.layers.len().saturating_sub(2)..];
        let picture = self.keys.picture(recent.last()?.key(parent));
        let mut count = 0;
        for step in &self.moves {
            let class_size = self.keys.least(&after(&picture, step), key);
            let known = next.len();
            if recent.iter().all(|layer| layer.find(key).is_none()) && next.insert(key)? == known {
                count += class_size as u64;
            }
        }
        Some(count)
    }

    /// The way home from each position at a distance.
    pub(super) fn ways_home(&self, distance: usize) -> impl Iterator<Item = Vec<usize>> {
        (0..self.layers[distance].len()).flat_map(move |class| {
            let picture = self.keys.picture(self.layers[distance].key(class));
            let mut members: Vec<Vec<u8>> =
                self.keys.symmetries.iter().map(|symmetry| symmetry.key(&picture)).collect();
            members.sort();
            members.dedup();
            members.into_iter().map(move |key| self.way_home(&key, distance))
        })
    }

    /// The way home from a random member of a random class at this distance.
    pub(super) fn sample(&self, distance: usize, random: &mut impl Rng) -> Vec<usize> {
        let (layer, symmetries) = (&self.layers[distance], &self.keys.symmetries);
        let [class, symmetry] = [layer.len(), symmetries.len()]
            .map(|size| random.random_range(0..size as u32) as usize);
        self.way_home(&symmetries[symmetry].key(&self.keys.picture(layer.key(class))), distance)
    }

    fn way_home(&self, key: &[u8], distance: usize) -> Vec<usize> {
        let (mut picture, mut least) = (self.keys.picture(key), key.to_vec());
        let descend = |layer: &KeySet| {
            let nearer = self.moves.iter().position(|step| {
                self.keys.least(&after(&picture, step), &mut least);
                layer.find(&least).is_some()
            });
            let nearer = nearer.expect("a position was reached from the layer before");
            picture = after(&picture, &self.moves[nearer]);
            nearer
        };
        self.layers[..distance].iter().rev().map(descend).collect()
    }
}

#[inline]
fn after(picture: &Picture, step: &Move) -> Picture {
    let mut moved = [0; 256];
    for (look, &source) in moved.iter_mut().zip(&step.source.0) {
        *look = picture[usize::from(source)];
    }
    moved
}

fn padded(bytes: impl IntoIterator<Item = u8>) -> Picture {
    let mut bytes = bytes.into_iter();
    std::array::from_fn(|_| bytes.next().unwrap_or(0))
}

impl Keys {
    fn new(group: &Group, moves: &[Move]) -> Self {
        let marks = &group.marks;
        let slots = marks.slots().filter(|slot| group.stirs(slot.start));
        let slots: Vec<(u8, u8)> = slots.map(|slot| (slot.start as u8, slot.len() as u8)).collect();
        let clockwise = padded((0..marks.count()).map(|mark| {
            let siblings = marks.siblings(mark);
            (if mark + 1 == siblings.end { siblings.start } else { mark + 1 }) as u8
        }));
        let symmetry = |forward: &Permutation| {
            let backward = forward.inverse();
            let is_move = |image: Permutation| moves.iter().any(|known| known.source == image);
            let keeps_moves =
                moves.iter().all(|step| is_move(backward.then(&step.source).then(forward)));
            keeps_moves.then(|| Symmetry {
                sources: slots.iter().map(|&(first, _)| backward.0[usize::from(first)]).collect(),
                recolouring: padded(forward.pull(&marks.looks)),
            })
        };
        let symmetries = marks.symmetries().iter().filter_map(symmetry).collect();
        Self { slots, clockwise, solved: padded(marks.looks.iter().copied()), symmetries }
    }

    fn key(&self, picture: &Picture) -> Vec<u8> {
        self.symmetries[0].key(picture)
    }

    fn picture(&self, key: &[u8]) -> Picture {
        let mut picture = self.solved;
        for (&(first, count), &(mut look)) in self.slots.iter().zip(key) {
            for mark in first..first + count {
                picture[usize::from(mark)] = look;
                look = self.clockwise[usize::from(look)];
            }
        }
        picture
    }

    /// Writes the least key in a picture's class, and gives the size of the class.
    #[inline(never)]
    fn least(&self, picture: &Picture, least: &mut [u8]) -> usize {
        // Each byte of the key rules out the symmetries that do worse on it, mostly all but one.
        let mut rivals = [0; 128];
        let mut count = self.symmetries.len();
        (0..count).for_each(|symmetry| rivals[symmetry] = symmetry as u8);
        let mut place = 0;
        while count > 1 && place < least.len() {
            let (mut best, mut kept) = (u8::MAX, 0);
            for rival in 0..count {
                let symmetry = rivals[rival];
                let look = self.symmetries[usize::from(symmetry)].look(picture, place);
                kept = if look < best { 0 } else { kept };
                best = best.min(look);
                rivals[kept] = symmetry;
                kept += usize::from(look == best);
            }
            (count, place) = (kept, place + 1);
        }
        let winner = &self.symmetries[usize::from(rivals[0])];
        for (place, look) in least.iter_mut().enumerate() {
            *look = winner.look(picture, place);
        }
        self.symmetries.len() / count
    }
}

impl Symmetry {
    #[inline]
    fn look(&self, picture: &Picture, place: usize) -> u8 {
        self.recolouring[usize::from(picture[usize::from(self.sources[place])])]
    }

    fn key(&self, picture: &Picture) -> Vec<u8> {
        (0..self.sources.len()).map(|place| self.look(picture, place)).collect()
    }
}
