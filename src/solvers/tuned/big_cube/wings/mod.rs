//! Joins one orbit of wings to the middle edges, and puts the centres back, as on a 5x5x5.
//!
//! The three phases are the last three of Chen Shuang's cube555. The innermost wings of an even
//! cube have no middle edges, and are joined to one another.

mod first_four;
mod last_eight;
mod orient;

use std::array::from_fn;

pub(super) use first_four::FirstFour;
pub(super) use last_eight::LastEight;
pub(super) use orient::Orient;

use super::cube::Cube;
use super::geometry::{Middle, Move, Orbit, RL, SLOTS, Slot, UD};

const EDGES: usize = 12;
/// The edges of U and D come first, and then those of the equator.
const POLAR_EDGES: usize = 8;

/// The centres have fewer tables than the wings, and this makes up for it.
fn weighted_centres(cost: u16) -> u16 {
    cost + cost / 2
}

/// The moves that keep the edges oriented.
fn oriented_moves() -> Vec<Move> {
    Move::restricted(2, |depth, axis| depth == 1 && axis != RL)
}

/// The moves that also keep the equator's edges whole, and in it.
fn last_moves() -> Vec<Move> {
    let mut moves = Move::restricted(2, |depth, axis| depth == 1 && axis == UD);
    moves.retain(|turn| turn.depth == 1 || turn.axis() != UD);
    moves
}

/// One slot of each edge: those that the oriented moves keep among themselves.
fn edge_slots() -> [Slot; EDGES] {
    let mut slots = vec![Slot(0)];
    let mut next = 0;
    while let Some(&slot) = slots.get(next) {
        let targets = oriented_moves().into_iter().map(|turn| Orbit::MIDGE.targets(turn)[slot.0]);
        for target in targets.map(|target| Slot(target.into())) {
            slots.extend((!slots.contains(&target)).then_some(target));
        }
        next += 1;
    }
    slots.sort_by_cached_key(|slot| slot.0 + if slot.left() % 3 == UD { SLOTS } else { 0 });
    from_fn(|edge| slots[edge])
}

/// The edge that each slot is on.
fn edge_of_slot(slots: &[Slot; EDGES]) -> [u8; SLOTS] {
    from_fn(|slot| {
        slots.iter().position(|it| it.0 == slot || it.flipped().0 == slot).expect("an edge") as u8
    })
}

/// Where an oriented move takes each edge's piece of an orbit.
fn edge_targets(orbit: Orbit, moves: &[Move]) -> Vec<[u8; EDGES]> {
    let slots = edge_slots();
    let edges = edge_of_slot(&slots);
    let targets = |&turn: &Move| slots.map(|slot| edges[usize::from(orbit.targets(turn)[slot.0])]);
    moves.iter().map(targets).collect()
}

/// The middle edges and the right and left wings. With no middles, the right wings stand for them.
fn edge_orbits(middle: Middle) -> [Orbit; 3] {
    let right = Orbit::WING.mirrored();
    [middle.either(Orbit::MIDGE, right), right, Orbit::WING]
}

/// The pairs of [`edge_orbits`] that have tables. Any two of the three make the goal, but the third
/// tells a beam much about how near it is.
fn joins(middle: Middle) -> &'static [[usize; 2]] {
    middle.either(&[[0, 1], [0, 2], [1, 2]], &[[1, 2]])
}

/// For the piece of one of the [`edge_orbits`] on each edge, the edge with its partner in another.
fn partners(cube: &Cube, ring: usize, slots: &[Slot; EDGES], join: [usize; 2]) -> [u8; EDGES] {
    let (left, middle) = (cube.orbit(0, ring), cube.orbit(0, cube.middle()));
    let orbits = [cube.middle_inside(ring).either(middle, left.mirrored()), left.mirrored(), left];
    let [first, second] = join.map(|at| cube.homes(orbits[at]));
    let mut edges = [0; SLOTS];
    (0..).zip(slots).for_each(|(edge, slot)| edges[usize::from(second[slot.0])] = edge);
    slots.map(|slot| edges[usize::from(first[slot.0])])
}
