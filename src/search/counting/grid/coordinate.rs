//! The states of one view of a puzzle, numbered from the solved one, and what moves do to them.

use meter::Meter;

use super::super::key_set::KeySet;
use super::super::permutation::{Permutation, orbits};
use super::super::{Group, Move};
use super::split::View;

pub(super) struct Coordinate {
    /// The marks that the view can colour. A state is their colours.
    watched: Vec<usize>,
    colours: Vec<u8>,
    states: KeySet,
    /// For each move, the state that it makes of each state.
    pub(super) steps: Vec<Vec<u32>>,
}

impl Coordinate {
    /// The memory that a coordinate takes while it is made.
    pub(super) fn bytes(group: &Group, view: &View, moves: usize) -> u64 {
        let tables = group.generators.len() + moves;
        view.states * (watched(group, view).len() + 6 + 4 * tables) as u64
    }

    pub(super) async fn new(group: &Group, view: &View, moves: &[Move], meter: &Meter) -> Self {
        let (watched, size) = (watched(group, view), view.states as usize);
        let mut states = KeySet::new(watched.len(), size);
        let mut key: Vec<u8> = watched.iter().map(|&mark| view.colours[mark]).collect();
        states.insert(&key);
        let source = |generator: &Permutation| -> Vec<u8> {
            let inverse = generator.inverse();
            let place =
                |&mark: &usize| watched.partition_point(|&other| other < inverse.image(mark));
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
        Self { watched, colours: view.colours.clone(), states, steps: steps.collect() }
    }

    pub(super) fn size(&self) -> usize {
        self.states.len()
    }

    /// The state of a position, given the home of the mark that lies at each mark.
    pub(super) fn state(&self, homes: &Permutation) -> Option<usize> {
        let colour = |&mark: &usize| self.colours[homes.image(mark)];
        self.states.find(&self.watched.iter().map(colour).collect::<Vec<_>>())
    }
}

fn watched(group: &Group, view: &View) -> Vec<usize> {
    let lowest = orbits(view.colours.len(), &group.generators);
    let coloured = |orbit: u8| {
        lowest.iter().zip(&view.colours).any(|(&of, &colour)| of == orbit && colour != 0)
    };
    (0..lowest.len()).filter(|&mark| coloured(lowest[mark])).collect()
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
