//! Two bits for each pair of a row and a column: its distance modulo 3, or nothing yet.
//!
//! A move sends whole rows to rows and whole columns to columns. Moving rows is copying words.
//! Moving columns is the same once the bits are transposed. So 64 rows at a time are gathered,
//! transposed, merged column by column and transposed back, and no position is handled alone.

use super::transpose::{Lanes, Tile, transpose};

/// The rows that advance together.
pub(super) const STRIP: usize = 64;
const CELL_COLUMNS: usize = 128;

/// Columns alternate between the lanes, so a transposed tile lists them in order.
#[derive(Clone, Copy, Default)]
struct Cell {
    low: Lanes,
    high: Lanes,
}

/// The two bits that stand for a distance, each spread over a whole word. Unseen is `(0, 0)`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Code {
    low: u64,
    high: u64,
}

impl Code {
    pub(super) fn of(distance: usize) -> Self {
        Self::from_bits(distance as u64 % 3 + 1, (distance as u64 % 3 + 1) >> 1)
    }

    fn from_bits(low: u64, high: u64) -> Self {
        Self { low: (low & 1).wrapping_neg(), high: (high & 1).wrapping_neg() }
    }
}

pub(super) struct Cells {
    cells: Vec<Cell>,
    per_row: usize,
}

/// One strip of bits, either as rows or transposed.
pub(super) struct Strip(Vec<Tile>);

impl Cells {
    pub(super) fn bytes(rows: u64, columns: u64) -> u64 {
        rows * columns.div_ceil(CELL_COLUMNS as u64) * size_of::<Cell>() as u64
    }

    /// Only the first column of the first row has been seen, at distance 0.
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let per_row = columns.div_ceil(CELL_COLUMNS);
        let mut cells = vec![Cell::default(); rows * per_row];
        cells[0].low[0] = 1;
        Self { cells, per_row }
    }

    pub(super) fn empty_strip(&self) -> Strip {
        Strip(vec![[[0; 2]; STRIP]; self.per_row])
    }

    #[inline]
    pub(super) fn code(&self, row: usize, column: usize) -> Code {
        let cell = &self.cells[row * self.per_row + column / CELL_COLUMNS];
        let (lane, bit) = (column % 2, column % CELL_COLUMNS / 2);
        Code::from_bits(cell.low[lane] >> bit, cell.high[lane] >> bit)
    }

    /// Fills a strip with the columns of these rows that hold `code`.
    #[inline(never)]
    pub(super) fn gather(&self, rows: &[u32], code: Code, strip: &mut Strip) {
        for (place, &row) in (0..STRIP).zip(rows) {
            let cells = &self.cells[row as usize * self.per_row..][..self.per_row];
            for (tile, Cell { low, high }) in strip.0.iter_mut().zip(cells) {
                tile[place] = [0, 1].map(|lane| !(low[lane] ^ code.low | high[lane] ^ code.high));
            }
        }
    }

    /// Gives `code` to the unseen columns among a strip's row, leaves only those in the strip, and
    /// counts them.
    #[inline(never)]
    pub(super) fn settle(&mut self, row: usize, code: Code, strip: &mut Strip) -> u32 {
        let cells = &mut self.cells[row * self.per_row..][..self.per_row];
        let mut count = 0;
        for (tile, cell) in strip.0.iter_mut().zip(cells) {
            let fresh =
                [0, 1].map(|lane| tile[row % STRIP][lane] & !(cell.low[lane] | cell.high[lane]));
            cell.low = [0, 1].map(|lane| cell.low[lane] | fresh[lane] & code.low);
            cell.high = [0, 1].map(|lane| cell.high[lane] | fresh[lane] & code.high);
            tile[row % STRIP] = fresh;
            count += fresh[0].count_ones() + fresh[1].count_ones();
        }
        count
    }
}

impl Strip {
    pub(super) fn tiles(&self) -> usize {
        self.0.len()
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill([0; 2]);
    }

    pub(super) fn transpose(&mut self) {
        self.0.iter_mut().for_each(transpose);
    }

    /// Adds to each column the column of `other` that `sources` names. Both are transposed.
    #[inline(never)]
    pub(super) fn merge(&mut self, other: &Self, sources: &[u32]) {
        let from = other.0.as_flattened().as_flattened();
        let to = self.0.as_flattened_mut().as_flattened_mut();
        for (column, &source) in to.iter_mut().zip(sources) {
            *column |= from[source as usize];
        }
    }

    /// The columns that are set in one row.
    pub(super) fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(move |(cell, tile)| {
            (0..2).flat_map(move |lane| {
                let bits = crate::parts::members(tile[row % STRIP][lane]);
                bits.map(move |bit| cell * CELL_COLUMNS + 2 * bit + lane)
            })
        })
    }
}
