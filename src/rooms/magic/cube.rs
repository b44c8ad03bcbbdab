//! A cube of whole numbers, magic or not.

use std::fmt;
use std::ops::{Index, RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The orders that can be read, checked and built.
pub const ORDERS: RangeInclusive<usize> = 3..=64;

/// Plane, row and column, each from 0.
pub type Cell = [usize; 3];

/// One of the three ways to cut a cube into slices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    #[default]
    Plane,
    Row,
    Column,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::Plane, Self::Row, Self::Column];

    /// What a slice across this axis is called.
    pub fn name(self) -> &'static str {
        ["Plane", "Row", "Column"][self as usize]
    }

    /// The cell that lies so far down and across in one slice.
    pub fn cell(self, [slice, down, across]: [usize; 3]) -> Cell {
        match self {
            Self::Plane => [slice, down, across],
            Self::Row => [down, slice, across],
            Self::Column => [down, across, slice],
        }
    }

    /// A cell's slice, and how far down and across it lies: the inverse of [`Self::cell`].
    pub fn place(self, [plane, row, column]: Cell) -> [usize; 3] {
        match self {
            Self::Plane => [plane, row, column],
            Self::Row => [row, plane, column],
            Self::Column => [column, plane, row],
        }
    }
}

/// Numbers in reading order: plane by plane, and in a plane row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    order: usize,
    numbers: Vec<i32>,
}

impl Cube {
    /// The cube of these numbers, if there are as many as one of [`ORDERS`] needs.
    pub fn new(numbers: Vec<i32>) -> Option<Self> {
        let order = ORDERS.into_iter().find(|order| order.pow(3) == numbers.len())?;
        Some(Self { order, numbers })
    }

    pub(crate) fn from_fn(order: usize, number: impl Fn(Cell) -> i32) -> Self {
        let mut numbers = Vec::with_capacity(order.pow(3));
        for plane in 0..order {
            for row in 0..order {
                numbers.extend((0..order).map(|column| number([plane, row, column])));
            }
        }
        Self { order, numbers }
    }

    pub(crate) fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        Self { order: self.order, numbers: self.numbers.iter().copied().map(change).collect() }
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// Where a cell comes in reading order.
    pub fn position(&self, [plane, row, column]: Cell) -> usize {
        (plane * self.order + row) * self.order + column
    }

    /// The cell at a position in reading order.
    pub fn cell(&self, position: usize) -> Cell {
        let order = self.order;
        [position / (order * order), position / order % order, position % order]
    }

    /// The sum that all pairs of cells opposite through the centre share, if they share one.
    pub fn associated_sum(&self) -> Option<i64> {
        let opposites = self.numbers.iter().zip(self.numbers.iter().rev());
        let mut sums = opposites.map(|(&near, &far)| i64::from(near) + i64::from(far));
        sums.next().filter(|&first| sums.all(|sum| sum == first))
    }
}

impl Index<Cell> for Cube {
    type Output = i32;

    fn index(&self, cell: Cell) -> &i32 {
        &self.numbers[self.position(cell)]
    }
}

impl From<[u8; 64]> for Cube {
    fn from(numbers: [u8; 64]) -> Self {
        Self { order: 4, numbers: numbers.iter().copied().map(i32::from).collect() }
    }
}

// A cube travels as bytes: a list would cross into JavaScript one number at a time, and hold up
// the page at order 64.
impl Serialize for Cube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(&self.numbers))
    }
}

impl<'de> Deserialize<'de> for Cube {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_byte_buf(CubeBytes)
    }
}

struct CubeBytes;

impl de::Visitor<'_> for CubeBytes {
    type Value = Cube;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the bytes of a cube")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Cube, E> {
        Cube::new(bytemuck::pod_collect_to_vec(bytes))
            .ok_or_else(|| E::invalid_length(bytes.len(), &self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_cubic_count_of_a_supported_order_is_a_cube() {
        let order = |count| Cube::new(vec![0; count]).map(|cube| cube.order());
        assert_eq!([27, 64, 262_144].map(order), [Some(3), Some(4), Some(64)]);
        assert_eq!([0, 8, 63, 274_625].map(order), [None; 4]);
    }

    #[test]
    fn slicing_a_cell_and_finding_it_again_are_inverse() {
        for axis in Axis::ALL {
            let place = axis.place([5, 6, 7]);
            assert_eq!(place[0], 5 + axis as usize);
            assert_eq!(axis.cell(place), [5, 6, 7]);
        }
    }
}
