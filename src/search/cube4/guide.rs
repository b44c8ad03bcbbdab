//! What the pairing stage knows of a sorted cube: its state, and how promising that is.

use std::rc::Rc;

use super::Variant;
use super::centres::Centres;
use super::cube::Cube;
use super::merit::Coordinate;
use super::moves::PAIRING;
use super::pairing::{Pairing, Pairings};
use crate::parts::MoveSet;

/// One more than the highest merit of a state.
pub(super) const MERITS: usize = 512;

/// The merits that are assumed of states that a table does not reach.
const UNKNOWN_EDGES: u8 = 136;
const UNKNOWN_CENTRES: u8 = 120;

/// The most that the higher of the two merits may lead by, and still count.
const USEFUL_LEAD: u16 = 32;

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
}

impl Guide {
    pub(super) fn new(variant: Variant, edges: Rc<Edges>, centre_merits: Vec<u8>) -> Self {
        Self { centres: Centres::new(variant), centre_merits, edges }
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

    /// Adds, for each state, the merit after each of its steps, and 0 for the other steps.
    #[inline]
    pub(super) fn rate_children(
        &self,
        parents: impl Iterator<Item = (State, MoveSet)>,
        merits: &mut Vec<[u16; PAIRING.len()]>,
    ) {
        let locate = |(state, steps): (State, MoveSet)| {
            let edges = self.edges.pairings.neighbours(state.pairing, steps);
            (steps, edges, self.centres.neighbours(state.centres, steps))
        };
        // All the indices come first, so that the reads from memory overlap.
        for (steps, edges, centres) in parents.map(locate).collect::<Vec<_>>() {
            let mut row = [0; PAIRING.len()];
            for (step, merit) in row.iter_mut().enumerate() {
                let is_taken = (steps >> step) as u16 % 2;
                *merit = is_taken * self.merit_at(edges[step] as usize, centres[step] as usize);
            }
            merits.push(row);
        }
    }

    /// The sum of the two merits, but a lead counts for less and less: what is solved early will
    /// only be broken again for the sake of the rest.
    #[inline]
    fn merit_at(&self, edges: usize, centres: usize) -> u16 {
        let edges = u16::from(self.edges.merits[edges].max(UNKNOWN_EDGES));
        let centres = u16::from(self.centre_merits[centres].max(UNKNOWN_CENTRES));
        let lead = edges.abs_diff(centres).min(USEFUL_LEAD);
        2 * edges.min(centres) + lead - lead * lead / (2 * USEFUL_LEAD)
    }
}
