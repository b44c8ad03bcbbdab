//! Fills a table in place, one distance at a time.
//!
//! During the fill the three digits mean within the depth reached, just added, and further
//! out. So when the fill stops one past the base, they already mean what the search needs.

use meter::Meter;

use super::coordinates::CoordinateTables;
use super::coset_table::{CosetIndex, DIGITS, DIGITS_PER_BYTE, ROW_BYTES};
use super::moves::singles;
use search::{MoveTable, members};

const INSIDE: u8 = 0;
const ADDED: u8 = 1;
const OUTSIDE: u8 = 2;
const ALL_OUTSIDE: u8 = 242;
/// About how much longer each distance takes than the one before. It shapes the progress bar.
const GROWTH: u64 = 4;

impl CosetIndex {
    /// The table's entries.
    pub(crate) async fn fill(&self, meter: &Meter) -> Vec<u8> {
        let mut fill = Fill::new(self, meter).await;
        let rows = fill.is_touched.len();
        let total = rows as u64 * (GROWTH.pow(u32::from(self.base) + 1) - 1) / (GROWTH - 1);
        let mut done = 0;
        for distance in 0..=self.base {
            for row in 0..rows {
                meter.spend(fill.absorb(row)).await;
            }
            for row in 0..rows {
                done += GROWTH.pow(distance.into());
                meter.report("Building the table", done, total);
                meter.spend(fill.expand(row)).await;
            }
            for row in 0..rows {
                meter.spend(fill.mark_equivalents(row)).await;
            }
        }
        fill.bytes
    }
}

/// Each step works on one row and gives the work that it did.
struct Fill<'a> {
    index: &'a CosetIndex,
    coordinate_tables: CoordinateTables,
    moves: Vec<usize>,
    twists_by_move: MoveTable,
    bytes: Vec<u8>,
    /// Whether each row has any entry that is not outside.
    is_touched: Vec<bool>,
    twists: Vec<u16>,
    columns: Vec<u16>,
    /// For the digits inside and added: the places in each byte that hold it.
    places: [[u8; 256]; 2],
    /// What becomes of a byte when the entry at each place is reached.
    marked: [[u8; 256]; 8],
    /// What becomes of a byte when its added entries come inside.
    absorbed: [u8; 256],
}

impl<'a> Fill<'a> {
    async fn new(index: &'a CosetIndex, meter: &Meter) -> Self {
        let mut bytes = Vec::with_capacity(index.byte_count());
        while bytes.len() < index.byte_count() {
            bytes.resize(index.byte_count().min(bytes.len() + (1 << 20)), ALL_OUTSIDE);
            meter.spend(meter::SLICE).await;
        }
        let coordinate_tables = CoordinateTables::new(index.refinement);
        let places = |digit| {
            DIGITS.map(|digits| {
                (0..DIGITS_PER_BYTE).map(|place| u8::from(digits[place] == digit) << place).sum()
            })
        };
        let mut fill = Self {
            index,
            moves: singles(index.metric),
            twists_by_move: coordinate_tables.twist_moves.transposed(),
            coordinate_tables,
            bytes,
            is_touched: vec![false; index.rows.len()],
            twists: Vec::new(),
            columns: Vec::new(),
            places: [INSIDE, ADDED].map(places),
            marked: std::array::from_fn(|reached| {
                rewrite(
                    |place, digit| if (place, digit) == (reached, OUTSIDE) { ADDED } else { digit },
                )
            }),
            absorbed: rewrite(|_, digit| if digit == ADDED { INSIDE } else { digit }),
        };
        // No symmetry changes the twist of the solved cube, which is the first column.
        fill.columns.push(0);
        fill.mark(index.row(fill.coordinate_tables.home()).0);
        fill
    }

    #[inline(never)]
    fn absorb(&mut self, row: usize) -> u64 {
        if !self.is_touched[row] {
            return 1;
        }
        for byte in &mut self.bytes[row * ROW_BYTES..][..ROW_BYTES] {
            *byte = self.absorbed[usize::from(*byte)];
        }
        ROW_BYTES as u64 / 32
    }

    /// Adds the neighbours of the entries that are inside.
    #[inline(never)]
    fn expand(&mut self, row: usize) -> u64 {
        if !self.list(row, INSIDE) {
            return 1;
        }
        let (edges, _) = self.index.rows[row];
        for index in 0..self.moves.len() {
            let turn = self.moves[index];
            let (next_row, symmetry) =
                self.index.row(self.coordinate_tables.step(edges, turn as u8));
            let (twists, columns) =
                (self.twists_by_move.row(turn), self.index.columns.row(symmetry));
            self.columns.clear();
            self.columns.extend(
                self.twists.iter().map(|&twist| columns[usize::from(twists[usize::from(twist)])]),
            );
            self.mark(next_row);
        }
        (self.moves.len() * (8 + self.twists.len() / 6)) as u64
    }

    /// A symmetric row holds one position under several twists, and all of them must be added.
    #[inline(never)]
    fn mark_equivalents(&mut self, row: usize) -> u64 {
        let others = u64::from(self.index.rows[row].1 & !1);
        if others == 0 || !self.list(row, ADDED) {
            return 1;
        }
        for columns in members(others).map(|symmetry| self.index.columns.row(symmetry)) {
            self.columns.clear();
            self.columns.extend(self.twists.iter().map(|&twist| columns[usize::from(twist)]));
            self.mark(row);
        }
        self.twists.len() as u64
    }

    /// Lists the twists in a row that have a digit, and says whether there are any.
    fn list(&mut self, row: usize, digit: u8) -> bool {
        const CHUNK: usize = 64 / DIGITS_PER_BYTE;
        self.twists.clear();
        if self.is_touched[row] {
            let places = &self.places[usize::from(digit)];
            let chunks = self.bytes[row * ROW_BYTES..][..ROW_BYTES].chunks(CHUNK);
            for (first, chunk) in (0..).step_by(CHUNK * DIGITS_PER_BYTE).zip(chunks) {
                let mask = chunk.iter().rfold(0, |mask, &byte| {
                    mask << DIGITS_PER_BYTE | u64::from(places[usize::from(byte)])
                });
                self.twists.extend(members(mask).map(|offset| first + offset as u16));
            }
        }
        !self.twists.is_empty()
    }

    /// Adds the listed columns of a row, unless they are inside already.
    #[inline]
    fn mark(&mut self, row: usize) {
        self.is_touched[row] = true;
        let bytes = &mut self.bytes[row * ROW_BYTES..][..ROW_BYTES];
        for column in self.columns.iter().map(|&column| usize::from(column)) {
            let byte = &mut bytes[column / 8];
            *byte = self.marked[column % 8][usize::from(*byte)];
        }
    }
}

/// Every byte, with each of its digits replaced by `change(place, digit)`.
fn rewrite(change: impl Fn(usize, u8) -> u8) -> [u8; 256] {
    DIGITS.map(|digits| {
        (0..DIGITS_PER_BYTE).rfold(0, |byte, place| 3 * byte + change(place, digits[place]))
    })
}
