//! Joins the eight edges of U and D, and solves the centres.

use std::array::from_fn;

use search::rank;

use super::super::coordinates::{Coordinate, face_mask};
use super::super::costs::{Pair, costs};
use super::super::cube::Cube;
use super::super::geometry::{FB, Middle, Move, Orbit, RL, Slot, UD};
use super::super::perimeter::Extent;
use super::super::phase::{Phase, Window, hash_of};
use super::super::phase_search::{PhaseSearch, Search};
use super::super::rings::{ring_masks, ring_orbits};
use super::{
    EDGES, POLAR_EDGES, edge_of_slot, edge_orbits, edge_slots, edge_targets, joins, last_moves,
    partners, weighted_centres,
};
use crate::Context;

/// The edge that holds each edge's partner, and whether the 3x3x3 would be left with two edges
/// swapped. Only a cube with no middle edges can be.
type Pairing = ([u8; POLAR_EDGES], bool);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in super::super) struct State {
    /// One for each join, and then 0.
    pairings: [u16; 3],
    /// The corners and the sides of the ring on U and D.
    polar: [u16; 2],
    /// The bars on the other four faces.
    sides: u16,
}

/// Two orbits of the edges.
struct Join {
    orbits: [usize; 2],
    pairings: Coordinate<Pairing>,
    /// With each orbit of the centres on U and D.
    costs: [Vec<u8>; 2],
}

pub(in super::super) struct LastEight {
    moves: Vec<Move>,
    middle: Middle,
    slots: [Slot; EDGES],
    joins: Vec<Join>,
    polar: [Coordinate<[u32; 1]>; 2],
    sides: Coordinate<[u32; 1]>,
    /// Of the sides, with each orbit of the centres on U and D.
    centre_costs: [Vec<u8>; 2],
}

fn pairings(orbits: [usize; 2], middle: Middle, moves: &[Move]) -> Coordinate<Pairing> {
    let [first, second] = orbits.map(|at| edge_targets(edge_orbits(middle)[at], moves));
    let step = |(partners, is_odd): Pairing, turn: usize| {
        let mut moved = [0; POLAR_EDGES];
        for (edge, partner) in partners.into_iter().enumerate() {
            moved[usize::from(first[turn][edge])] = second[turn][usize::from(partner)];
        }
        (moved, is_odd != (middle == Middle::Absent && moves[turn].depth == 2))
    };
    Coordinate::new((from_fn(|edge| edge as u8), false), moves.len(), step)
}

/// The costs of a coordinate with each orbit of the centres on U and D.
async fn with_polar<Value>(
    context: &Context<'_>,
    name: &str,
    polar: &[Coordinate<[u32; 1]>; 2],
    coordinate: &Coordinate<Value>,
) -> [Vec<u8>; 2] {
    let corners = costs(context, &format!("{name}-x"), &Pair(&polar[0], coordinate), &[0]).await;
    [corners, costs(context, &format!("{name}-t"), &Pair(&polar[1], coordinate), &[0]).await]
}

impl LastEight {
    pub(in super::super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let (moves, name) = (last_moves(), format!("eight-{middle:?}"));
        let polar = ring_orbits(middle).map(|it| Coordinate::of_masks([it], face_mask(UD), &moves));
        let sides = Coordinate::of_masks([Orbit::X_CENTRE], face_mask(RL) | face_mask(FB), &moves);
        let mut all = Vec::new();
        for &orbits @ [first, second] in joins(middle) {
            let pairings = pairings(orbits, middle, &moves);
            let costs =
                with_polar(context, &format!("{name}-{first}{second}"), &polar, &pairings).await;
            all.push(Join { orbits, pairings, costs });
        }
        let centre_costs = with_polar(context, &name, &polar, &sides).await;
        let phase =
            Self { moves, middle, slots: edge_slots(), joins: all, polar, sides, centre_costs };
        let extent = middle
            .either(Extent { radius: 7, states: 2_600_000 }, Extent { radius: 7, states: 600_000 });
        PhaseSearch::with_perimeter(context, &name, phase, vec![State::default()], extent).await
    }

    /// Whether the edges, if each were like its right wing, would differ in parity from the corners.
    fn is_odd(&self, cube: &Cube, ring: usize) -> bool {
        let (homes, edges) =
            (cube.homes(cube.orbit(0, ring).mirrored()), edge_of_slot(&self.slots));
        let edges = self.slots.map(|slot| edges[usize::from(homes[slot.0])]);
        rank::is_odd(&edges) != cube.has_odd_corners()
    }
}

impl Phase for LastEight {
    type State = State;

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, Window { ring, .. }: Window) -> Vec<State> {
        let is_odd = self.middle == Middle::Absent && self.is_odd(cube, ring);
        let pairing = |join: &Join| {
            let partners = partners(cube, ring, &self.slots, join.orbits);
            join.pairings
                .number(&(from_fn(|edge| partners[edge]), is_odd))
                .expect("a joined equator")
        };
        let masks = ring_masks(cube, ring, |colour| colour == UD);
        let [bars, _] = ring_masks(cube, ring, |colour| colour == RL || colour == FB);
        vec![State {
            pairings: from_fn(|at| self.joins.get(at).map_or(0, pairing)),
            polar: from_fn(|at| {
                self.polar[at].number(&[masks[at]]).expect("centres on their axes")
            }),
            sides: self.sides.number(&[bars]).expect("upright bars"),
        }]
    }

    #[inline]
    fn child(&self, state: &State, turn: usize) -> State {
        let pairing = |at| {
            self.joins.get(at).map_or(0, |it: &Join| it.pairings.after(state.pairings[at], turn))
        };
        State {
            pairings: from_fn(pairing),
            polar: from_fn(|at| self.polar[at].after(state.polar[at], turn)),
            sides: self.sides.after(state.sides, turn),
        }
    }

    #[inline]
    fn cost(&self, state: &State) -> u16 {
        let cost = |costs: &[Vec<u8>; 2], columns: usize, column: u16| -> u16 {
            let index = |at: usize| usize::from(state.polar[at]) * columns + usize::from(column);
            u16::from(costs[0][index(0)]) + u16::from(costs[1][index(1)])
        };
        let joins = self.joins.iter().zip(state.pairings);
        let joins = joins.map(|(join, pairing)| cost(&join.costs, join.pairings.size(), pairing));
        joins.sum::<u16>()
            + weighted_centres(cost(&self.centre_costs, self.sides.size(), state.sides))
    }

    #[inline]
    fn hash(&State { pairings: [a, b, c], polar: [d, e], sides }: &State) -> u64 {
        hash_of([a, b, c, d, e, sides])
    }
}
