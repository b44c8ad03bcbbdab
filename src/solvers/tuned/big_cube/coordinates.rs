//! The small numbers that the phases track, and how moves change them.

use std::array::from_fn;
use std::collections::HashMap;
use std::hash::Hash;

use search::MoveTable;
use search::hash::FastHash;

use super::geometry::{Move, Orbit, SLOTS, Slot};

/// Moves the bits of a mask of slots, a byte at a time.
pub(super) struct MaskMove([[u32; 256]; 3]);

impl MaskMove {
    pub(super) fn new(targets: [u8; SLOTS]) -> Self {
        let moved = |mask: usize| {
            (0..SLOTS).map(|slot| ((mask >> slot & 1) as u32) << targets[slot]).sum::<u32>()
        };
        Self(from_fn(|byte| from_fn(|bits| moved(bits << (8 * byte)))))
    }

    pub(super) fn all(orbit: Orbit, moves: &[Move]) -> Vec<Self> {
        moves.iter().map(|&turn| Self::new(orbit.targets(turn))).collect()
    }

    /// A rotation of the whole cube.
    pub(super) fn rotation(rotation: Slot) -> Self {
        Self::new(from_fn(|slot| Slot(slot).rotated(rotation).0 as u8))
    }

    #[inline]
    pub(super) fn apply(&self, mask: u32) -> u32 {
        let [low, middle, high, _] = mask.to_le_bytes().map(usize::from);
        self.0[0][low] | self.0[1][middle] | self.0[2][high]
    }
}

/// The slots on the two faces of an axis.
pub(super) const fn axis_mask(axis: usize) -> u32 {
    0xff << (8 * axis)
}

/// The slots on the first face of an axis: U, R or F.
pub(super) const fn face_mask(axis: usize) -> u32 {
    0xf << (8 * axis)
}

/// Numbers for all the values that some moves reach from one, which is number 0.
pub(super) struct Coordinate<Value> {
    pub(super) values: Vec<Value>,
    numbers: HashMap<Value, u16, FastHash>,
    by_value: MoveTable,
    by_move: MoveTable,
}

impl<Value: Copy + Eq + Hash> Coordinate<Value> {
    pub(super) fn new(first: Value, moves: usize, step: impl Fn(Value, usize) -> Value) -> Self {
        let (mut values, mut numbers) = (vec![first], HashMap::default());
        numbers.insert(first, 0);
        let mut children = Vec::new();
        while let Some(&value) = values.get(children.len() / moves) {
            for child in (0..moves).map(|turn| step(value, turn)) {
                children.push(*numbers.entry(child).or_insert_with(|| {
                    values.push(child);
                    u16::try_from(values.len() - 1).expect("a small coordinate")
                }));
            }
        }
        let child = |value: &usize, turn| usize::from(children[value * moves + turn]);
        let by_value = MoveTable::new(values.len(), moves, |value| value, child);
        Self { values, numbers, by_move: by_value.transposed(), by_value }
    }

    /// None if the moves do not reach this value.
    pub(super) fn number(&self, value: &Value) -> Option<u16> {
        self.numbers.get(value).copied()
    }
}

impl<Value> Coordinate<Value> {
    pub(super) fn size(&self) -> usize {
        self.values.len()
    }

    pub(super) fn moves(&self) -> usize {
        self.by_value.moves()
    }

    #[inline]
    pub(super) fn after(&self, number: u16, turn: usize) -> u16 {
        self.by_value.row(number.into())[turn]
    }

    /// Where one move takes each number.
    pub(super) fn targets(&self, turn: usize) -> &[u16] {
        self.by_move.row(turn)
    }
}

impl<const ORBITS: usize> Coordinate<[u32; ORBITS]> {
    /// A mask of slots in each of some orbits, all of which start as `solved`.
    pub(super) fn of_masks(orbits: [Orbit; ORBITS], solved: u32, moves: &[Move]) -> Self {
        let steps = orbits.map(|orbit| MaskMove::all(orbit, moves));
        let step =
            |masks: [u32; ORBITS], turn: usize| from_fn(|at| steps[at][turn].apply(masks[at]));
        Self::new([solved; ORBITS], moves.len(), step)
    }
}

/// Numbers for all the masks with one count of slots: too many for a move table.
pub(super) struct Subsets {
    count: u32,
    /// A mask's number is the first with its high half, plus its low half's place among its like.
    first_of_high: Vec<u32>,
    place_of_low: Vec<u16>,
}

const HALF: usize = SLOTS / 2;

impl Subsets {
    pub(super) fn new(count: u32) -> Self {
        let mut like = [0; SLOTS];
        let place = |low: u32| {
            like[low.count_ones() as usize] += 1;
            like[low.count_ones() as usize] - 1
        };
        let (place_of_low, mut total) = ((0..1 << HALF).map(place).collect(), 0);
        let first = |high: u32| {
            let masks = count.checked_sub(high.count_ones()).map_or(0, |rest| like[rest as usize]);
            total += u32::from(masks);
            total - u32::from(masks)
        };
        Self { count, first_of_high: (0..1 << HALF).map(first).collect(), place_of_low }
    }

    /// In the order of their numbers, which is their own.
    pub(super) fn masks(&self) -> Vec<u32> {
        (0..1_u32 << SLOTS).filter(|mask| mask.count_ones() == self.count).collect()
    }

    #[inline]
    pub(super) fn number(&self, mask: u32) -> usize {
        let (high, low) = (mask as usize >> HALF, mask as usize % (1 << HALF));
        self.first_of_high[high] as usize + usize::from(self.place_of_low[low])
    }
}
