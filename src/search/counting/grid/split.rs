//! Finds two partial views of a puzzle that together tell every position from every other.
//!
//! A view is a colouring of the marks. Its lowest bit picks out one mark of each piece, which shows
//! twists but not which piece is which; its other bits show which piece is which, but not twists.
//! The stabilizer chain gives the number of states of any view without listing them.

use super::super::Group;
use super::super::permutation::orbits;

const TWIST: u8 = 1;

#[derive(Clone)]
pub(super) struct View {
    pub(super) colours: Vec<u8>,
    pub(super) states: u64,
}

/// Two views of a group's `positions`, with as few pairs of states as could be found.
pub(super) fn split(group: &Group, positions: u64) -> [View; 2] {
    let view = |colours: Vec<u8>| {
        let states = group.chain.images(&colours).try_into().unwrap_or(u64::MAX);
        View { colours, states }
    };
    let sets = piece_sets(group);
    let whole = least_detail(group, &sets, |colours| view(colours.to_vec()).states == positions);
    let part = |set: u8, bits: u8| -> Vec<u8> {
        whole
            .iter()
            .zip(&sets)
            .map(|(&colour, &of)| if of == set { colour & bits } else { 0 })
            .collect()
    };
    let parts = distinct(&sets).flat_map(|set| [part(set, !TWIST), part(set, TWIST)]);
    let mut parts: Vec<View> =
        parts.filter(|colours| colours.iter().any(|&colour| colour != 0)).map(view).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.states));

    let blank = View { colours: vec![0; whole.len()], states: 1 };
    let mut sides = [blank.clone(), blank];
    for part in parts {
        // Parts that depend on one another end on one side, and the rest even the sides out.
        let joined = |side: usize| {
            view(sides[side].colours.iter().zip(&part.colours).map(|(a, b)| a | b).collect())
        };
        let cost = |(side, joined): &(usize, View)| {
            (joined.states * sides[1 - side].states, joined.states)
        };
        let [first, second] = [0, 1].map(|side| (side, joined(side)));
        let (side, joined) = std::cmp::min_by_key(first, second, cost);
        sides[side] = joined;
    }
    sides
}

/// For each mark, a number that it shares with the marks of all slots that its piece can reach.
fn piece_sets(group: &Group) -> Vec<u8> {
    let lowest = orbits(group.marks.count(), &group.generators);
    let set = |mark| group.marks.siblings(mark).map(|other| lowest[other]).fold(u8::MAX, u8::min);
    (0..lowest.len()).map(set).collect()
}

fn distinct(sets: &[u8]) -> impl DoubleEndedIterator<Item = u8> {
    (0..sets.len() as u8).filter(|&mark| sets[usize::from(mark)] == mark)
}

/// The full view, less whatever the rest of it implies, such as the last two pieces' order.
fn least_detail(group: &Group, sets: &[u8], suffices: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let marks = &group.marks;
    let mut colours = vec![0; marks.count()];
    // Numbering the slots keeps the colours within a byte.
    let slots: Vec<_> = marks.slots().collect();
    for slot in slots.iter().filter(|slot| group.stirs(slot.start)) {
        let look = usize::from(marks.looks[slot.start]);
        let number = 1 + slots.partition_point(|other| other.start < look) as u8;
        colours[slot.clone()].fill(number << 1);
        colours[slot.start] |= if slot.len() > 1 { TWIST } else { 0 };
    }
    let mut try_without = |detail: &dyn Fn(usize, u8) -> u8| {
        let less: Vec<u8> = colours
            .iter()
            .enumerate()
            .map(|(mark, &colour)| colour & !detail(mark, colour))
            .collect();
        if less != colours && suffices(&less) {
            colours = less;
        }
    };
    // Corners come first and split best, so they are the last whole set to go.
    for bits in [u8::MAX, TWIST] {
        for set in distinct(sets).rev() {
            try_without(&|mark, _| if sets[mark] == set { bits } else { 0 });
        }
    }
    for number in (1..=slots.len() as u8).rev() {
        try_without(&|_, colour| if colour >> 1 == number { !TWIST } else { 0 });
    }
    colours
}
