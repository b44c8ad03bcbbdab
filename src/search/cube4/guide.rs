//! What the pairing stage knows of a sorted cube: its state, and how promising that is.

use std::array::from_fn;
use std::rc::Rc;

use super::Variant;
use super::centres::Centres;
use super::cube::Cube;
use super::merit::Coordinate;
use super::moves::PAIRING;
use super::pairing::{Pairing, Pairings};

/// One more than the highest merit of a state.
pub(super) const MERITS: usize = 512;

/// The centres' part in a state's merit, in sixteenths. Plain centres are soon solved, so count less.
const PLAIN_CENTRE_WEIGHT: u16 = 6;
const SUPER_CENTRE_WEIGHT: u16 = 8;

/// The merits that are assumed of states that a table does not reach.
const UNKNOWN_EDGES: u16 = 132;
const UNKNOWN_CENTRES: u16 = 125;

/// All that matters of a sorted cube until it is reduced to a 3x3x3.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    pairing: Pairing,
    centres: u32,
}

impl State {
    pub(super) const REDUCED: Self = Self { pairing: Pairings::GOAL, centres: Centres::GOAL };

    /// Every bit depends on the whole state.
    #[inline]
    pub(super) fn hash(self) -> u64 {
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [a, b, c] = bytemuck::cast::<_, [u32; 3]>(self.pairing).map(u64::from);
        let mixed = mix(mix(mix(a | b << 4 | c << 32).wrapping_add(self.centres.into())));
        mixed ^ mixed >> 32
    }
}

/// The ways in which wings can be paired, which both variants share.
pub(super) struct Edges {
    pub(super) pairings: Pairings,
    pub(super) merits: Vec<u8>,
}

pub(super) struct Guide {
    pub(super) centres: Centres,
    centre_merits: Vec<u8>,
    edges: Rc<Edges>,
    /// What each entry of the two tables adds to a state's merit.
    edge_shares: [u16; 256],
    centre_shares: [u16; 256],
}

impl Guide {
    pub(super) fn new(variant: Variant, edges: Rc<Edges>, centre_merits: Vec<u8>) -> Self {
        let weight =
            if variant == Variant::Plain { PLAIN_CENTRE_WEIGHT } else { SUPER_CENTRE_WEIGHT };
        let shares =
            |weight: u16, unknown: u16| from_fn(|merit| unknown.max(merit as u16) * weight / 8);
        let edge_shares = shares(16 - weight, UNKNOWN_EDGES);
        let centre_shares = shares(weight, UNKNOWN_CENTRES);
        Self { centres: Centres::new(variant), centre_merits, edges, edge_shares, centre_shares }
    }

    /// The state of a cube whose centres are on their axes, if it is sorted for the x axis.
    pub(super) fn read(&self, cube: &Cube) -> Option<State> {
        let (pairing, has_odd_edges) = self.edges.pairings.read(&cube.wings)?;
        let centres = self.centres.read(&cube.centres, has_odd_edges != cube.has_odd_corners())?;
        Some(State { pairing, centres })
    }

    /// `step` counts along [`PAIRING`].
    #[inline]
    pub(super) fn after(&self, state: State, step: usize) -> State {
        State {
            pairing: self.edges.pairings.after(state.pairing, step),
            centres: self.centres.after(state.centres, step),
        }
    }

    pub(super) fn merit(&self, state: State) -> u16 {
        self.merit_at(self.edges.pairings.index(state.pairing), self.centres.index(state.centres))
    }

    /// The merit after each step.
    #[inline]
    pub(super) fn merits_after(&self, state: State) -> [u16; PAIRING.len()] {
        // All the indices come first, so that the reads from memory overlap.
        let edges = self.edges.pairings.neighbours(state.pairing);
        let centres = self.centres.neighbours(state.centres);
        from_fn(|step| self.merit_at(edges[step] as usize, centres[step] as usize))
    }

    #[inline]
    fn merit_at(&self, edges: usize, centres: usize) -> u16 {
        self.edge_shares[usize::from(self.edges.merits[edges])]
            + self.centre_shares[usize::from(self.centre_merits[centres])]
    }
}
