//! Two bits for each pair of a row and a column: its distance modulo 3, or nothing yet.
//!
//! A move sends whole rows to rows and whole columns to columns. Moving rows is copying words.
//! Moving columns is the same once the bits are transposed. So a strip of rows is gathered,
//! transposed, merged column by column and transposed back, and no position is handled alone.

use bytemuck::{cast_mut, cast_ref};

use super::transpose::{Bits, SIDE, Tile, transpose, transpose_bits, transpose_bytes};
use crate::members;

/// A position's place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridIndex {
    pub(super) row: u32,
    pub(super) column: u32,
}

impl GridIndex {
    pub const SOLVED: Self = Self { row: 0, column: 0 };
}

/// The low and then the high bits of [`SIDE`] codes.
type Cell = [Bits; 2];

/// The two bits that stand for a distance.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Code(u8);

impl Code {
    pub(super) const UNSEEN: Self = Self(0);

    pub(super) fn of(distance: usize) -> Self {
        Self((distance % 3) as u8 + 1)
    }

    /// A cell with this code in every column.
    fn everywhere(self) -> Cell {
        [self.0 & 1, self.0 >> 1].map(|bit| Bits::splat(u64::from(bit).wrapping_neg()))
    }
}

pub(super) struct Cells {
    cells: Vec<Cell>,
    per_row: usize,
}

/// One bit for each column of [`SIDE`] rows, either as rows or transposed.
pub(super) struct Strip(Vec<Tile>);

impl Cells {
    pub(super) fn bytes(rows: u64, columns: u64) -> u64 {
        rows * columns.div_ceil(SIDE as u64) * size_of::<Cell>() as u64
    }

    pub(super) fn unseen(rows: usize, columns: usize) -> Self {
        let per_row = columns.div_ceil(SIDE);
        Self { cells: vec![Code::UNSEEN.everywhere(); rows * per_row], per_row }
    }

    pub(super) fn empty_strip(&self) -> Strip {
        Strip(vec![[Bits::ZERO; SIDE]; self.per_row])
    }

    /// A place's cell, and its byte and its bit within each half of that.
    #[inline]
    fn locate(&self, GridIndex { row, column }: GridIndex) -> (usize, usize, u32) {
        let cell = row as usize * self.per_row + column as usize / SIDE;
        (cell, column as usize % SIDE / 8, column % 8)
    }

    #[inline]
    pub(super) fn code(&self, place: GridIndex) -> Code {
        let (cell, byte, bit) = self.locate(place);
        let [low, high]: &[[u8; 16]; 2] = cast_ref(&self.cells[cell]);
        Code(low[byte] >> bit & 1 | (high[byte] >> bit & 1) << 1)
    }

    /// Gives a code to a place that is unseen.
    #[inline]
    pub(super) fn set(&mut self, place: GridIndex, code: Code) {
        let (cell, byte, bit) = self.locate(place);
        let [low, high]: &mut [[u8; 16]; 2] = cast_mut(&mut self.cells[cell]);
        low[byte] |= (code.0 & 1) << bit;
        high[byte] |= (code.0 >> 1) << bit;
    }

    #[inline]
    fn row(&self, row: u32) -> &[Cell] {
        &self.cells[row as usize * self.per_row..][..self.per_row]
    }

    /// The unseen columns of a row, in order, and then some past its end.
    pub(super) fn vacancies(&self, row: u32) -> impl Iterator<Item = u32> {
        set_bits(self.row(row).iter().map(|&[low, high]| !(low | high)))
    }

    /// Fills a transposed strip with the places of these rows that hold `code`.
    pub(super) fn gather(&self, rows: &[u32], code: Code, strip: &mut Strip) {
        for (group, eight) in rows.chunks(8).enumerate() {
            // The last strip may be short, and what stands past its end is never read.
            let eight = std::array::from_fn(|row| eight.get(row).copied().unwrap_or(0));
            self.gather_eight(&eight, code, group, strip);
        }
        strip.0.iter_mut().for_each(transpose_bytes);
    }

    #[inline(never)]
    fn gather_eight(&self, rows: &[u32; 8], code: Code, group: usize, strip: &mut Strip) {
        let [not_low, not_high] = code.everywhere().map(|bits| !bits);
        let rows: [&[Cell]; 8] = std::array::from_fn(|row| self.row(rows[row]));
        for (cell, tile) in strip.0[..self.per_row].iter_mut().enumerate() {
            let at = |row: usize| (rows[row][cell][0] ^ not_low) & (rows[row][cell][1] ^ not_high);
            tile.as_chunks_mut().0[group % (SIDE / 8)] =
                transpose_bits([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]);
        }
    }

    /// Gives `code` to the unseen places among one row of a strip, leaves only those in the strip,
    /// and counts them.
    #[inline(never)]
    pub(super) fn settle(&mut self, row: usize, code: Code, strip: &mut Strip) -> u32 {
        let cells = &mut self.cells[row * self.per_row..][..self.per_row];
        let ([code_low, code_high], mut count) = (code.everywhere(), 0);
        for (tile, [low, high]) in strip.0.iter_mut().zip(cells) {
            let fresh = tile[row % SIDE] & !(*low | *high);
            *low |= fresh & code_low;
            *high |= fresh & code_high;
            tile[row % SIDE] = fresh;
            count += fresh.to_array().map(u64::count_ones).iter().sum::<u32>();
        }
        count
    }
}

impl Strip {
    pub(super) fn tiles(&self) -> usize {
        self.0.len()
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(Bits::ZERO);
    }

    pub(super) fn transpose(&mut self) {
        self.0.iter_mut().for_each(transpose);
    }

    /// Adds to each column the column of `other` that `sources` names. Both are transposed.
    #[inline(never)]
    pub(super) fn merge(&mut self, other: &Self, sources: &[u32]) {
        let from = other.0.as_flattened();
        for (column, &source) in self.0.as_flattened_mut().iter_mut().zip(sources) {
            *column |= from[source as usize];
        }
    }

    /// The columns that are set in one row.
    pub(super) fn columns(&self, row: usize) -> impl Iterator<Item = u32> {
        set_bits(self.0.iter().map(move |tile| tile[row % SIDE]))
    }
}

fn set_bits(row: impl Iterator<Item = Bits>) -> impl Iterator<Item = u32> {
    let words = row.flat_map(Bits::to_array).enumerate();
    words.flat_map(|(word, bits)| members(bits).map(move |bit| (64 * word + bit) as u32))
}
