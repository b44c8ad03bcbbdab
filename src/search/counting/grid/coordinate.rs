//! The states of one projection of a puzzle, numbered from the solved one, and what moves do to
//! them.

use meter::Meter;

use super::split::Projection;
use crate::counting::group::{Group, Move};
use crate::counting::key_set::KeySet;
use crate::group::permutation::{Permutation, orbits};

pub(super) struct Coordinate {
    /// The points that the projection can colour. A state is their colours.
    watched: Vec<usize>,
    colours: Vec<u8>,
    states: KeySet,
    /// For each move, the state that it makes of each state.
    pub(super) steps: Vec<Vec<u32>>,
}

impl Coordinate {
    /// The memory that a coordinate takes while it is made.
    pub(super) fn bytes(group: &Group, projection: &Projection, moves: usize) -> u64 {
        let tables = group.generators.len() + moves;
        projection.states * (watched(group, projection).len() + 6 + 4 * tables) as u64
    }

    pub(super) async fn new(
        group: &Group,
        projection: &Projection,
        moves: &[Move],
        meter: &Meter,
    ) -> Self {
        let (watched, size) = (watched(group, projection), projection.states as usize);
        let mut states = KeySet::new(watched.len(), size);
        let mut key: Vec<u8> = watched.iter().map(|&point| projection.colours[point]).collect();
        states.insert(&key);
        let source = |generator: &Permutation| -> Vec<u8> {
            let inverse = generator.inverse();
            let place =
                |&point: &usize| watched.partition_point(|&other| other < inverse.image(point));
            watched.iter().map(place).map(|place| place as u8).collect()
        };
        let sources: Vec<Vec<u8>> = group.generators.iter().map(source).collect();
        let mut generator_steps = vec![vec![0; size]; sources.len()];
        for state in 0..size {
            for (steps, source) in generator_steps.iter_mut().zip(&sources) {
                steps[state] = step(&mut states, state, source, &mut key);
            }
            meter.spend(2 * sources.len() as u64).await;
        }
        let steps = moves.iter().map(|next| power(&generator_steps[next.generator], next.exponent));
        Self { watched, colours: projection.colours.clone(), states, steps: steps.collect() }
    }

    pub(super) fn size(&self) -> usize {
        self.states.len()
    }

    /// The state of a position, given the home of the point that lies at each point.
    pub(super) fn state(&self, homes: &Permutation) -> Option<usize> {
        let colour = |&point: &usize| self.colours[homes.image(point)];
        self.states.find(&self.watched.iter().map(colour).collect::<Vec<_>>())
    }
}

fn watched(group: &Group, projection: &Projection) -> Vec<usize> {
    let lowest = orbits(projection.colours.len(), &group.generators);
    let coloured = |orbit: u8| {
        lowest.iter().zip(&projection.colours).any(|(&of, &colour)| of == orbit && colour != 0)
    };
    (0..lowest.len()).filter(|&point| coloured(lowest[point])).collect()
}

#[inline(never)]
fn step(states: &mut KeySet, state: usize, source: &[u8], key: &mut [u8]) -> u32 {
    let old = states.key(state);
    for (colour, &from) in key.iter_mut().zip(source) {
        *colour = old[usize::from(from)];
    }
    states.insert(key).expect("no more states than the chain counted") as u32
}

#[inline(never)]
fn power(steps: &[u32], exponent: i8) -> Vec<u32> {
    let mut powered = vec![0; steps.len()];
    for from in 0..steps.len() {
        let to = (0..exponent.abs()).fold(from, |state, _| steps[state] as usize);
        let (from, to) = if exponent < 0 { (to, from) } else { (from, to) };
        powered[from] = to as u32;
    }
    powered
}
