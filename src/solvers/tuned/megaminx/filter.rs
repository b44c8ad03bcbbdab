//! The last phase meets in the middle: a Bloom filter holds every way to end a solution.
//!
//! Two faces make 8 × 10¹² positions, and only four moves lead on from each, so pruning tables
//! help little. The filter instead rules out nearly every branch a dozen moves before the end. A
//! key stands for all five turns of the next face, which makes it a fifth of the size. It is 2²⁰
//! words: the high half of a hash picks one, and its lowest 24 bits pick four bits of that.

use twisty::Metric;

use super::coordinate::Coordinate;
use super::node::Branch;
use search::hash::hash;
use search::{BloomFilter, MoveSet, Probe, retain_batched};

/// With about four million keys, one answer in 200 is a false positive.
pub(super) const WORDS: usize = 1 << 20;
const BITS_PER_KEY: u32 = 4;
pub(super) const EXPECTED_KEYS: u64 = 1 << 22;

/// A branch, a face that it may turn next, and the hash of both.
#[derive(Clone, Copy)]
pub(super) struct KeyProbe {
    hash: u64,
    branch: u32,
    face: u32,
}

impl Probe for KeyProbe {
    #[inline]
    fn word(self) -> usize {
        (self.hash >> 32) as usize % WORDS
    }

    #[inline]
    fn bits(self) -> u64 {
        (0..BITS_PER_KEY).fold(0, |bits, digit| bits | 1 << (self.hash >> (6 * digit) & 63))
    }
}

struct Face {
    moves: MoveSet,
    /// For each coordinate and value, its values after 0 to 4 steps.
    orbits: Vec<Vec<[u16; 5]>>,
}

pub(super) struct TwoFaceFilter {
    /// The number of moves left at which branches are tested.
    pub(super) depth: u8,
    faces: [Face; 2],
    pub(super) bloom: BloomFilter,
}

impl TwoFaceFilter {
    /// An empty filter for a phase of two faces, whose first coordinate changes at every step.
    pub(super) fn new(coordinates: &[Coordinate], metric: Metric) -> Self {
        let per_face = coordinates[0].moves.moves() / 2;
        let faces = [0, per_face].map(|step| {
            let orbits = |coordinate: &Coordinate| {
                let orbit = |mut value| {
                    [(); 5].map(|()| {
                        let next = coordinate.moves.get(value, step);
                        std::mem::replace(&mut value, next) as u16
                    })
                };
                (0..coordinate.moves.size()).map(orbit).collect()
            };
            Face {
                moves: ((1 << per_face) - 1) << step,
                orbits: coordinates.iter().map(orbits).collect(),
            }
        });
        Self {
            depth: if metric == Metric::Htm { 12 } else { 16 },
            faces,
            bloom: BloomFilter::default(),
        }
    }

    /// Adds the keys of branches that are one move short of `depth`, backwards from solved.
    pub(super) fn insert(
        &self,
        branches: &[Branch],
        bloom: &mut BloomFilter,
        keys: &mut Vec<KeyProbe>,
    ) {
        self.list_keys(branches, keys);
        bloom.insert(keys);
    }

    /// Leaves each branch, which has `depth` moves to go, only the faces that may lead home.
    pub(super) fn restrict(&self, branches: &mut [Branch], keys: &mut Vec<KeyProbe>) {
        self.list_keys(branches, keys);
        retain_batched(keys, |&key| self.bloom.is_hit(key));
        let mut hits = keys.iter().peekable();
        for (index, branch) in (0..).zip(branches) {
            let faces = std::iter::from_fn(|| hits.next_if(|key| key.branch == index));
            branch.allowed &= faces.map(|key| self.faces[key.face as usize].moves).sum::<MoveSet>();
        }
    }

    #[inline(never)]
    fn list_keys(&self, branches: &[Branch], keys: &mut Vec<KeyProbe>) {
        keys.clear();
        for (branch, Branch { node, allowed, .. }) in (0..).zip(branches) {
            for (face, Face { orbits, .. }) in
                (0..).zip(&self.faces).filter(|(_, face)| face.moves & allowed != 0)
            {
                let orbit = |coordinate: usize| &orbits[coordinate][node[coordinate] as usize];
                let least = (0..5)
                    .map(|steps| u32::from(orbit(0)[steps]) << 3 | steps as u32)
                    .fold(u32::MAX, u32::min);
                let steps = least as usize % 8;
                let values = (0..4).fold(0, |values, coordinate| {
                    values << 16 | u64::from(orbit(coordinate)[steps])
                });
                let hash = hash(values << 1 | u64::from(face));
                keys.push(KeyProbe { hash, branch, face });
            }
        }
    }
}
