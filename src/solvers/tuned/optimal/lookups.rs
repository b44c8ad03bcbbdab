//! Many look-ups in a coset table at once, and what their answers rule out.

use std::array::from_fn;

use super::coordinates::Coordinates;
use super::coset_index::{DIGITS, SliceClass};
use super::coset_table::CosetTable;
use super::moves::Moves;
use super::prover::MOST_TABLES;

/// One table's digits along the three axes, two bits each. An axis that has not been asked has 0,
/// which rules out nothing.
pub(super) type Digits = u8;

const ALL_DIGITS: usize = 64;

/// The buffers of a batch. Addresses are all worked out before any is read.
#[derive(Default)]
pub(super) struct Lookups {
    classes: Vec<SliceClass>,
    addresses: Vec<u32>,
    places: Vec<u8>,
    bytes: Vec<u8>,
}

impl Lookups {
    /// The digit of each of these positions.
    #[inline(never)]
    pub(super) fn digits(&mut self, table: &CosetTable, positions: &[Coordinates]) -> &[u8] {
        let count = positions.len();
        if self.bytes.len() < count {
            self.classes.resize(count, SliceClass::default());
            self.addresses.resize(count, 0);
            self.places.resize(count, 0);
            self.bytes.resize(count, 0);
        }
        let (addresses, bytes) = (&mut self.addresses[..count], &mut self.bytes[..count]);
        table.index.addresses(
            positions,
            table.entries.start as u32,
            &mut self.classes,
            addresses,
            &mut self.places,
        );
        table.entries.memory.gather(addresses, bytes);
        for (byte, &place) in bytes.iter_mut().zip(&self.places) {
            *byte = DIGITS[usize::from(*byte)][usize::from(place % 8)];
        }
        bytes
    }
}

/// For each table and its [`Digits`] at one end, the moves that the other may add next.
pub(super) struct Limits([[Moves; ALL_DIGITS]; MOST_TABLES]);

impl Limits {
    /// With `left` moves to go.
    pub(super) fn new(tables: &[CosetTable], left: u8, doubles: Moves) -> Self {
        let ruled_out = |table: &CosetTable, digits: usize, axis: usize| match table
            .bound(digit(digits, axis) as u8)
        {
            0 => 0,
            bound if bound > left => Moves::MAX,
            bound if bound == left => table.subgroup_moves[axis],
            bound if bound + 1 == left => table.subgroup_moves[axis] & doubles,
            _ => 0,
        };
        let possible = |table, digits| {
            (0..3).fold(Moves::MAX, |all, axis| all & !ruled_out(table, digits, axis))
        };
        Self(from_fn(|number| {
            from_fn(|digits| tables.get(number).map_or(Moves::MAX, |it| possible(it, digits)))
        }))
    }

    #[inline]
    pub(super) fn of(&self, digits: [Digits; MOST_TABLES]) -> Moves {
        let [first, second] =
            from_fn(|table| self.0[table][usize::from(digits[table]) % ALL_DIGITS]);
        first & second
    }
}

const fn digit(digits: usize, axis: usize) -> usize {
    digits >> (2 * axis) & 3
}

/// The axes in order, the furthest from home first, since it is likeliest to rule a child out. One
/// that need not be asked comes last.
#[inline]
pub(super) fn furthest_axis(digits: Digits, last: Option<u8>) -> [u8; 3] {
    /// A digit of 3 stands for the last.
    static ORDERS: [[u8; 3]; ALL_DIGITS] = {
        let (mut orders, mut digits) = ([[0; 3]; ALL_DIGITS], 0);
        while digits < ALL_DIGITS {
            let [a, b, c] = [
                (digit(digits, 0) + 1) % 4,
                (digit(digits, 1) + 1) % 4,
                (digit(digits, 2) + 1) % 4,
            ];
            orders[digits][(a < b) as usize + (a < c) as usize] = 0;
            orders[digits][(b <= a) as usize + (b < c) as usize] = 1;
            orders[digits][(c <= a) as usize + (c <= b) as usize] = 2;
            digits += 1;
        }
        orders
    };
    ORDERS[usize::from(digits | last.map_or(0, |axis| 3 << (2 * axis))) % ALL_DIGITS]
}
