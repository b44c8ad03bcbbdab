//! Phase three's state, and the beam's heuristic: the scores of its edges and of its centres.

use std::rc::Rc;

use super::centres::Centres;
use super::cube::Cube;
use super::moves::{self, PHASE_THREE};
use super::pairing::{Pairing, Pairings};
use super::scores::Coordinate;
use super::variant::Variant;
use search::hash::scatter;
use search::{BeamTree, MoveSet};

/// The scores that are assumed of states that a table does not reach.
const UNKNOWN_EDGES: u8 = 136;
const UNKNOWN_CENTRES: u8 = 120;

/// The most that the higher of the two scores may lead by, and still count.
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
        let mix = |word: u64| scatter(word ^ word >> 32);
        let [a, b, c] = bytemuck::cast::<_, [u32; 3]>(self.pairing).map(u64::from);
        let mixed = mix(mix(mix(a | b << 4 | c << 32).wrapping_add(self.centres.into())));
        mixed ^ mixed >> 32
    }
}

/// The ways in which wings can be paired, which both variants share.
pub(super) struct Edges {
    pub(super) pairings: Pairings,
    pub(super) scores: Vec<u8>,
}

pub(super) struct Heuristic {
    pub(super) centres: Centres,
    centre_scores: Vec<u8>,
    edges: Rc<Edges>,
}

impl Heuristic {
    pub(super) fn new(variant: Variant, edges: Rc<Edges>, centre_scores: Vec<u8>) -> Self {
        Self { centres: Centres::new(variant), centre_scores, edges }
    }

    /// The state of a cube whose centres are on their axes, if it is sorted for the x axis.
    pub(super) fn read(&self, cube: &Cube) -> Option<State> {
        let (pairing, has_odd_edges) = self.edges.pairings.read(&cube.wings)?;
        let centres = self.centres.read(&cube.centres, has_odd_edges != cube.has_odd_corners())?;
        Some(State { pairing, centres })
    }

    /// The sum of the two scores, but a lead counts for less and less: what is solved early will
    /// only be broken again for the sake of the rest.
    #[inline]
    fn score_at(&self, edges: usize, centres: usize) -> u16 {
        let edges = u16::from(self.edges.scores[edges].max(UNKNOWN_EDGES));
        let centres = u16::from(self.centre_scores[centres].max(UNKNOWN_CENTRES));
        let lead = edges.abs_diff(centres).min(USEFUL_LEAD);
        2 * edges.min(centres) + lead - lead * lead / (2 * USEFUL_LEAD)
    }
}

/// Its moves count along [`PHASE_THREE`].
impl BeamTree for Heuristic {
    type State = State;

    #[inline]
    fn moves(&self) -> usize {
        PHASE_THREE.len()
    }

    fn may_follow(&self, last: usize, next: usize) -> bool {
        moves::may_follow(PHASE_THREE[last], PHASE_THREE[next])
    }

    #[inline]
    fn child(&self, state: &State, step: usize) -> State {
        State {
            pairing: self.edges.pairings.after(state.pairing, step),
            centres: self.centres.after(state.centres, step),
        }
    }

    fn score(&self, state: &State) -> u16 {
        self.score_at(self.edges.pairings.index(state.pairing), self.centres.index(state.centres))
    }

    #[inline]
    fn hash(&self, state: &State) -> u64 {
        state.hash()
    }

    fn work(&self) -> u64 {
        24
    }

    #[inline]
    fn score_children(
        &self,
        parents: impl Iterator<Item = (State, MoveSet)>,
        scores: &mut Vec<u16>,
    ) {
        let locate = |(state, steps): (State, MoveSet)| {
            let edges = self.edges.pairings.neighbours(state.pairing, steps);
            (steps, edges, self.centres.neighbours(state.centres, steps))
        };
        // All the indices come first, so that the reads from memory overlap.
        for (steps, edges, centres) in parents.map(locate).collect::<Vec<_>>() {
            let mut row = [0; PHASE_THREE.len()];
            for (step, score) in row.iter_mut().enumerate() {
                let is_taken = (steps >> step) as u16 % 2;
                *score = is_taken * self.score_at(edges[step] as usize, centres[step] as usize);
            }
            scores.extend_from_slice(&row);
        }
    }
}
