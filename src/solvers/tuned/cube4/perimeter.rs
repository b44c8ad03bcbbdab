//! Perimeter search: a hash table of the exact distance of every state within six moves of the end
//! of phase three, so that the beam has only to reach one of those.

use meter::Meter;
use search::BeamTree;

use super::heuristic::{Heuristic, State};
use super::moves::{self, PHASE_THREE};

pub(super) const DEPTH: usize = 6;

const CAPACITY: usize = 1 << 20;
const DISTANCE_MASK: u32 = 7;

/// A hash table. An entry is a fingerprint over one more than the distance, or 0.
///
/// Fingerprints may collide, so a distance is a hint until [`Perimeter::finishes`] bears it out.
pub(super) struct Perimeter {
    entries: Vec<u32>,
}

impl Perimeter {
    pub(super) async fn build(heuristic: &Heuristic, meter: &Meter) -> Self {
        let mut perimeter = Self { entries: vec![0; CAPACITY] };
        perimeter.insert(State::REDUCED, 0);
        let mut frontier = vec![State::REDUCED];
        for distance in 1..=DEPTH {
            meter.report("Listing the last moves of pairing", 0, 0);
            let mut next = Vec::new();
            for states in frontier.chunks(256) {
                perimeter.expand(heuristic, states, distance, &mut next);
                meter.spend((states.len() * PHASE_THREE.len()) as u64).await;
            }
            frontier = next;
        }
        perimeter
    }

    #[inline(never)]
    fn expand(
        &mut self,
        heuristic: &Heuristic,
        states: &[State],
        distance: usize,
        next: &mut Vec<State>,
    ) {
        for &state in states {
            for step in 0..PHASE_THREE.len() {
                let neighbour = heuristic.child(&state, step);
                if self.insert(neighbour, distance) && distance < DEPTH {
                    next.push(neighbour);
                }
            }
        }
    }

    /// Says whether the state is new.
    #[inline]
    fn insert(&mut self, state: State, distance: usize) -> bool {
        let (place, fingerprint) = self.locate(state.hash());
        let is_new = self.entries[place] == 0;
        if is_new {
            self.entries[place] = fingerprint + distance as u32 + 1;
        }
        is_new
    }

    /// The place of a state's entry, or of the gap where it would go, and its fingerprint.
    #[inline]
    fn locate(&self, hash: u64) -> (usize, u32) {
        let (mut place, fingerprint) =
            (hash as usize % CAPACITY, (hash >> 32) as u32 & !DISTANCE_MASK);
        while self.entries[place] != 0 && self.entries[place] & !DISTANCE_MASK != fingerprint {
            place = (place + 1) % CAPACITY;
        }
        (place, fingerprint)
    }

    #[inline]
    pub(super) fn distance(&self, hash: u64) -> Option<usize> {
        ((self.entries[self.locate(hash).0] & DISTANCE_MASK) as usize).checked_sub(1)
    }

    /// Every way to reduce a state in `distance` moves, if none is shorter.
    pub(super) fn finishes(
        &self,
        heuristic: &Heuristic,
        state: State,
        distance: usize,
    ) -> Vec<Vec<u8>> {
        if distance == 0 {
            return if state == State::REDUCED { vec![vec![]] } else { vec![] };
        }
        let mut finishes = Vec::new();
        for (step, &turn) in PHASE_THREE.iter().enumerate() {
            let next = heuristic.child(&state, step);
            if self.distance(next.hash()) == Some(distance - 1) {
                let rests = self.finishes(heuristic, next, distance - 1).into_iter();
                let in_order = |rest: &Vec<u8>| {
                    rest.first().is_none_or(|&second| moves::may_follow(turn, second.into()))
                };
                finishes
                    .extend(rests.filter(in_order).map(|rest| [vec![turn as u8], rest].concat()));
            }
        }
        finishes
    }
}
