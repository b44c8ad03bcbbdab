//! The exact distance of every state within six pairing moves of a reduced cube.

use meter::Meter;

use super::guide::{Guide, State};
use super::moves::{self, PAIRING};

pub(super) const DEPTH: usize = 6;

const CAPACITY: usize = 1 << 20;
const DISTANCE_MASK: u32 = 7;

/// A hash table. An entry is a fingerprint over one more than the distance, or 0.
///
/// Fingerprints may collide, so a distance is a hint until [`Endgame::finishes`] bears it out.
pub(super) struct Endgame {
    entries: Vec<u32>,
}

impl Endgame {
    pub(super) async fn build(guide: &Guide, meter: &Meter) -> Self {
        let mut endgame = Self { entries: vec![0; CAPACITY] };
        endgame.insert(State::REDUCED, 0);
        let mut frontier = vec![State::REDUCED];
        for distance in 1..=DEPTH {
            meter.report("Listing the last moves of pairing", 0, 0);
            let mut next = Vec::new();
            for states in frontier.chunks(256) {
                endgame.spread(guide, states, distance, &mut next);
                meter.spend((states.len() * PAIRING.len()) as u64).await;
            }
            frontier = next;
        }
        endgame
    }

    #[inline(never)]
    fn spread(&mut self, guide: &Guide, states: &[State], distance: usize, next: &mut Vec<State>) {
        for &state in states {
            for step in 0..PAIRING.len() {
                let neighbour = guide.after(state, step);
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
    pub(super) fn finishes(&self, guide: &Guide, state: State, distance: usize) -> Vec<Vec<u8>> {
        if distance == 0 {
            return if state == State::REDUCED { vec![vec![]] } else { vec![] };
        }
        let mut finishes = Vec::new();
        for (step, &turn) in PAIRING.iter().enumerate() {
            let next = guide.after(state, step);
            if self.distance(next.hash()) == Some(distance - 1) {
                let rests = self.finishes(guide, next, distance - 1).into_iter();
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
