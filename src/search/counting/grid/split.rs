//! Finds two projections of a puzzle that together tell every position from every other.
//!
//! A projection is a colouring of the points. Its lowest bit picks out one point of each piece,
//! which shows twists but not which piece is which; its other bits show which piece is which, but
//! not twists. The stabilizer chain gives the number of states of any projection without listing
//! them.

use crate::counting::group::Group;
use crate::group::permutation::orbits;

const TWIST: u8 = 1;

#[derive(Clone)]
pub(super) struct Projection {
    pub(super) colours: Vec<u8>,
    pub(super) states: u64,
}

/// Two projections of a group's `positions`, with as few pairs of states as could be found.
pub(super) fn split(group: &Group, positions: u64) -> [Projection; 2] {
    let projection = |colours: Vec<u8>| {
        let states = group.chain.images(&colours).try_into().unwrap_or(u64::MAX);
        Projection { colours, states }
    };
    let sets = piece_sets(group);
    let whole =
        least_detail(group, &sets, |colours| projection(colours.to_vec()).states == positions);
    let part = |set: u8, bits: u8| -> Vec<u8> {
        whole
            .iter()
            .zip(&sets)
            .map(|(&colour, &of)| if of == set { colour & bits } else { 0 })
            .collect()
    };
    let parts = distinct(&sets).flat_map(|set| [part(set, !TWIST), part(set, TWIST)]);
    let mut parts: Vec<Projection> =
        parts.filter(|colours| colours.iter().any(|&colour| colour != 0)).map(projection).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.states));

    let blank = Projection { colours: vec![0; whole.len()], states: 1 };
    let mut sides = [blank.clone(), blank];
    for part in parts {
        // Parts that depend on one another end on one side, and the rest even the sides out.
        let joined = |side: usize| {
            projection(sides[side].colours.iter().zip(&part.colours).map(|(a, b)| a | b).collect())
        };
        let cost = |(side, joined): &(usize, Projection)| {
            (joined.states * sides[1 - side].states, joined.states)
        };
        let [first, second] = [0, 1].map(|side| (side, joined(side)));
        let (side, joined) = std::cmp::min_by_key(first, second, cost);
        sides[side] = joined;
    }
    sides
}

/// For each point, a number that it shares with the points of all slots that its piece can reach.
fn piece_sets(group: &Group) -> Vec<u8> {
    let lowest = orbits(group.points.count(), &group.generators);
    let set =
        |point| group.points.siblings(point).map(|other| lowest[other]).fold(u8::MAX, u8::min);
    (0..lowest.len()).map(set).collect()
}

fn distinct(sets: &[u8]) -> impl DoubleEndedIterator<Item = u8> {
    (0..sets.len() as u8).filter(|&point| sets[usize::from(point)] == point)
}

/// The full projection, less whatever the rest of it implies, such as the last two pieces' order.
fn least_detail(group: &Group, sets: &[u8], suffices: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let points = &group.points;
    let mut colours = vec![0; points.count()];
    // Numbering the slots keeps the colours within a byte.
    let slots: Vec<_> = points.slots().collect();
    for slot in slots.iter().filter(|slot| group.moves_point(slot.start)) {
        let look = usize::from(points.solved_colours[slot.start]);
        let number = 1 + slots.partition_point(|other| other.start < look) as u8;
        colours[slot.clone()].fill(number << 1);
        colours[slot.start] |= if slot.len() > 1 { TWIST } else { 0 };
    }
    let mut try_without = |detail: &dyn Fn(usize, u8) -> u8| {
        let less: Vec<u8> = colours
            .iter()
            .enumerate()
            .map(|(point, &colour)| colour & !detail(point, colour))
            .collect();
        if less != colours && suffices(&less) {
            colours = less;
        }
    };
    // Corners come first and split best, so they are the last whole set to go.
    for bits in [u8::MAX, TWIST] {
        for set in distinct(sets).rev() {
            try_without(&|point, _| if sets[point] == set { bits } else { 0 });
        }
    }
    for number in (1..=slots.len() as u8).rev() {
        try_without(&|_, colour| if colour >> 1 == number { !TWIST } else { 0 });
    }
    colours
}
