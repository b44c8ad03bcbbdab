//! The last stage meets in the middle: a Bloom filter holds every way to end a solution.
//!
//! Two faces make 8 × 10¹² positions, and only four moves lead on from each, so pruning tables
//! help little. The filter instead rules out nearly every branch a dozen moves before the end. A
//! key stands for all five turns of the next face, which makes it a fifth of the size.

use std::hash::{BuildHasher, BuildHasherDefault};

use meter::Meter;
use twisty::Metric;

use super::coordinate::{Coordinate, Mixer};
use super::stage::{Node, Stage};
use super::walk::{Branch, Walk};
use crate::parts::{MoveSet, sift};

/// With about four million keys, one answer in 200 is a false yes.
const WORDS: usize = 1 << 20;
const BITS_PER_KEY: u32 = 4;
pub(super) const EXPECTED_KEYS: u64 = 1 << 22;

/// A branch, a face that it may turn next, and the hash of both.
#[derive(Clone, Copy)]
pub(super) struct Key {
    hash: u64,
    branch: u32,
    face: u32,
}

impl Key {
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

pub(super) struct Sieve {
    /// The number of moves left at which branches are tested.
    pub(super) depth: u8,
    faces: [Face; 2],
    pub(super) bytes: Vec<u8>,
}

impl Sieve {
    /// An empty filter for a stage of two faces, whose first coordinate changes at every step.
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
        Self { depth: if metric == Metric::Htm { 12 } else { 16 }, faces, bytes: Vec::new() }
    }

    /// The filter's bytes: the keys one move short of `depth`, backwards from the solved puzzle.
    pub(super) async fn fill(&self, stage: &Stage, meter: &Meter) -> Vec<u8> {
        let (mut words, mut keys, mut inserted) = (vec![[0; 8]; WORDS], Vec::new(), 0);
        let mut walk = Walk::unpruned(stage);
        walk.add(Node::default(), self.depth - 1, stage.last_moves, 0);
        while let Some(work) = walk.advance() {
            self.list_keys(&walk.goals, &mut keys);
            walk.goals.clear();
            insert(&mut words, &keys);
            inserted += keys.len() as u64;
            meter.report("", inserted.min(EXPECTED_KEYS), EXPECTED_KEYS);
            meter.spend(work).await;
        }
        words.into_flattened()
    }

    /// Leaves each branch, which has `depth` moves to go, only the faces that may lead home.
    pub(super) fn restrict(&self, branches: &mut [Branch], keys: &mut Vec<Key>) {
        self.list_keys(branches, keys);
        let (words, _) = self.bytes.as_chunks();
        sift(keys, |key| !u64::from_le_bytes(words[key.word()]) & key.bits() == 0);
        let mut hits = keys.iter().peekable();
        for (index, branch) in (0..).zip(branches) {
            let faces = std::iter::from_fn(|| hits.next_if(|key| key.branch == index));
            branch.allowed &= faces.map(|key| self.faces[key.face as usize].moves).sum::<MoveSet>();
        }
    }

    #[inline(never)]
    fn list_keys(&self, branches: &[Branch], keys: &mut Vec<Key>) {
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
                let hash =
                    BuildHasherDefault::<Mixer>::default().hash_one(values << 1 | u64::from(face));
                keys.push(Key { hash, branch, face });
            }
        }
    }
}

#[inline(never)]
fn insert(words: &mut [[u8; 8]], keys: &[Key]) {
    for key in keys {
        let word = &mut words[key.word()];
        *word = (u64::from_le_bytes(*word) | key.bits()).to_le_bytes();
    }
}
