//! How the wings are paired.
//!
//! The phase-three moves keep the wing slots in two orbits, each with one slot of every edge. Once
//! each orbit also holds one wing of every pair, the wings are described by a permutation: for each
//! edge, the edge at which the mate of its first-orbit wing lies. It is even, which leaves
//! 239,500,800 states, and eight symmetries make them 31,006,080 table entries.

use std::array::from_fn;

use super::cube::{GEOMETRY, Pieces, SLOTS, places};
use super::moves::PHASE_THREE;
use super::scores::{Coordinate, Neighbours};
use search::{MoveSet, members, rank};

const EDGES: usize = 12;
/// The edges between the R and L faces come first. The symmetries keep them together, so their
/// entries, the *lead*, are enough to choose one.
const LEAD: usize = 4;
const SYMMETRIES: usize = 8;
/// The even orders of the entries after the lead.
const TAILS: usize = rank::factorial(EDGES - LEAD) / 2;
/// The step that stands for no move.
const STAY: usize = PHASE_THREE.len();

pub(super) type Pairing = [u8; EDGES];

/// Turns a pairing `p` into `edge -> to[p[from[edge]]]`. Padded to spare the bounds checks.
#[derive(Clone, Copy)]
struct Shuffle {
    from: [u8; 16],
    to: [u8; 16],
}

impl Shuffle {
    fn then(&self, next: &Self) -> Self {
        Self {
            from: next.from.map(|edge| self.from[usize::from(edge)]),
            to: self.to.map(|edge| next.to[usize::from(edge)]),
        }
    }

    #[inline]
    fn entry(&self, pairing: &[u8; 16], edge: usize) -> u8 {
        self.to[usize::from(pairing[usize::from(self.from[edge] % 16)] % 16)]
    }

    #[inline]
    fn lead(&self, pairing: &[u8; 16]) -> usize {
        (0..LEAD).fold(0, |lead, edge| lead * EDGES + usize::from(self.entry(pairing, edge)))
    }
}

pub(super) struct Pairings {
    /// Each edge's slot in the first orbit.
    firsts: [u8; EDGES],
    /// Each slot's edge.
    edges: Pieces,
    /// Each step followed by each symmetry, of which the first is the identity.
    shuffles: [[Shuffle; SYMMETRIES]; STAY + 1],
    /// For each lead, its class and the mask of symmetries that take it to the class's lowest.
    leads: Vec<(u16, u8)>,
    /// For each class, a nibble an edge: how many lower edges its lowest lead leaves unused.
    unused: Vec<u64>,
}

impl Pairings {
    pub(super) fn new() -> Self {
        let orbit = first_orbit();
        let mut firsts: Vec<u8> = members(orbit.into()).map(|slot| slot as u8).collect();
        let moved_by =
            |turn: usize, slot: u8| GEOMETRY.moves[turn].wings[usize::from(slot)] != slot;
        firsts
            .sort_by_key(|&slot| moved_by(PHASE_THREE[0], slot) || moved_by(PHASE_THREE[1], slot));
        let firsts: [u8; EDGES] = firsts.try_into().expect("one slot of each edge");
        let seconds = firsts.map(|slot| GEOMETRY.mates[usize::from(slot)]);
        let mut edges = [0; SLOTS];
        for edge in 0..EDGES {
            edges[usize::from(firsts[edge])] = edge as u8;
            edges[usize::from(seconds[edge])] = edge as u8;
        }
        let shuffle = |step: &Pieces| {
            let edge_of = |map: &Pieces, slot: u8| edges[usize::from(map[usize::from(slot)])];
            let from = padded(firsts.map(|slot| edge_of(step, slot)));
            Shuffle { from, to: padded(seconds.map(|slot| edge_of(&places(step), slot))) }
        };
        let keeps_orbit =
            |wings: &Pieces| firsts.iter().all(|&slot| firsts.contains(&wings[usize::from(slot)]));
        let symmetries: Vec<Shuffle> = GEOMETRY
            .symmetries()
            .filter(|(wings, centres)| centres[0] < 8 && keeps_orbit(wings))
            .map(|(wings, _)| shuffle(&wings))
            .collect();
        let shuffles = from_fn(|step| {
            let moved = PHASE_THREE.get(step).map(|&turn| shuffle(&GEOMETRY.moves[turn].wings));
            from_fn(|symmetry| moved.unwrap_or(symmetries[0]).then(&symmetries[symmetry]))
        });
        let mut pairings = Self { firsts, edges, shuffles, leads: Vec::new(), unused: Vec::new() };
        pairings.classify_leads();
        pairings
    }

    fn classify_leads(&mut self) {
        self.leads = vec![(0, 0); EDGES.pow(LEAD as u32)];
        for number in 0..rank::arrangements(EDGES, LEAD) {
            let mut pairing = [0; 16];
            rank::to_arrangement(number, EDGES, &mut pairing[..LEAD]);
            let images = self.shuffles[STAY].map(|symmetry| symmetry.lead(&pairing));
            let lowest = images.into_iter().fold(usize::MAX, usize::min);
            if lowest == images[0] {
                self.leads[lowest].0 = self.unused.len() as u16;
                self.unused.push(pairing[..LEAD].iter().copied().fold(0xba98_7654_3210, using));
            }
            let mask = images.iter().rfold(0, |mask, &image| mask << 1 | u8::from(image == lowest));
            self.leads[images[0]] = (self.leads[lowest].0, mask);
        }
    }

    /// The pairing, and whether the first orbit's edges are in an odd order. None unless each orbit
    /// has one wing of every pair and the pairing is even.
    pub(super) fn read(&self, wings: &Pieces) -> Option<(Pairing, bool)> {
        let places = places(wings);
        let held = self.firsts.map(|slot| usize::from(wings[usize::from(slot)]));
        let order = held.map(|wing| self.edges[wing]);
        let mate_slot = |wing: usize| usize::from(places[usize::from(GEOMETRY.mates[wing])]);
        let pairing = held.map(|wing| self.edges[mate_slot(wing)]);
        let is_split = order.iter().fold(0, |seen, edge| seen | 1 << edge) == (1 << EDGES) - 1;
        (is_split && !rank::is_odd(&pairing)).then(|| (pairing, rank::is_odd(&order)))
    }

    #[inline(always)]
    fn index_after(&self, pairing: &[u8; 16], step: usize) -> u32 {
        let shuffles = &self.shuffles[step];
        let (class, mut symmetries) = self.leads[shuffles[0].lead(pairing)];
        let mut lowest = u32::MAX;
        // Seven leads in a hundred are symmetric, and go round more than once.
        while symmetries != 0 {
            let shuffle = &shuffles[symmetries.trailing_zeros() as usize % SYMMETRIES];
            let (mut tail, mut unused) = (0, self.unused[usize::from(class)]);
            for edge in LEAD..EDGES - 2 {
                let entry = shuffle.entry(pairing, edge);
                tail = tail * (EDGES - edge) as u32 + (unused >> (4 * entry)) as u32 % 16;
                unused = using(unused, entry);
            }
            lowest = lowest.min(tail);
            symmetries &= symmetries - 1;
        }
        u32::from(class) * TAILS as u32 + lowest
    }
}

impl Coordinate for Pairings {
    type State = Pairing;

    const GOAL: Pairing = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

    fn size(&self) -> usize {
        self.unused.len() * TAILS
    }

    fn index(&self, pairing: Pairing) -> usize {
        self.index_after(&padded(pairing), STAY) as usize
    }

    #[inline]
    fn after(&self, pairing: Pairing, step: usize) -> Pairing {
        let (old, mut new) = (padded(pairing), pairing);
        for (edge, entry) in new.iter_mut().enumerate() {
            *entry = self.shuffles[step][0].entry(&old, edge);
        }
        new
    }

    #[inline]
    fn neighbours(&self, pairing: Pairing, steps: MoveSet) -> Neighbours {
        let (pairing, mut neighbours) = (padded(pairing), Neighbours::default());
        for step in members(steps) {
            neighbours[step] = self.index_after(&pairing, step);
        }
        neighbours
    }
}

/// The wing slots that the phase-three moves can reach from slot 0, as a mask.
pub(super) fn first_orbit() -> u32 {
    let grow = |orbit: u32| {
        let images = |slot| PHASE_THREE.map(|turn| GEOMETRY.moves[turn].wings[slot]);
        members(orbit.into()).flat_map(images).fold(orbit, |orbit, slot| orbit | 1 << slot)
    };
    (0..EDGES).fold(1, |orbit, _| grow(orbit))
}

/// Counts one unused edge fewer below each edge above this one.
#[inline]
fn using(unused: u64, edge: u8) -> u64 {
    unused.wrapping_sub(0x1111_1111_1110 << (4 * edge))
}

#[inline]
fn padded(entries: [u8; EDGES]) -> [u8; 16] {
    let mut padded = [0; 16];
    padded[..EDGES].copy_from_slice(&entries);
    padded
}
