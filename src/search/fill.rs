//! Fills a pruning table breadth first.
//!
//! The table is a grid. One move takes a whole row to one other row, so the fill lists the columns
//! of interest once and then works through one move at a time, inside one cached row. It searches
//! forwards from the newest entries while they are few, and later backwards from the empty ones.

use meter::Meter;

use crate::{Entry, MoveTable, PruningTable};

/// The most columns that are worked on between two calls to the meter.
const BLOCK: usize = 1 << 13;

/// States numbered `row * columns + column`, under moves that include each one's inverse.
pub trait Space {
    fn rows(&self) -> usize;
    fn columns(&self) -> usize;
    fn moves(&self) -> usize;

    /// The row that a move leads to, and what becomes of each column.
    fn step(&self, row: usize, turn: usize) -> (usize, impl Fn(usize) -> usize);
}

/// A space of one coordinate, where `step(value, turn)` is the value after a move.
pub struct Flat<Step> {
    pub size: usize,
    pub moves: usize,
    pub step: Step,
}

impl<Step: Fn(usize, usize) -> usize> Space for Flat<Step> {
    fn rows(&self) -> usize {
        1
    }

    fn columns(&self) -> usize {
        self.size
    }

    fn moves(&self) -> usize {
        self.moves
    }

    #[inline]
    fn step(&self, _row: usize, turn: usize) -> (usize, impl Fn(usize) -> usize) {
        (0, move |value| (self.step)(value, turn))
    }
}

/// A space of two independent coordinates. It fills fastest with hundreds of columns or more.
pub struct Product<'a, Row, Column> {
    rows: &'a MoveTable<Row>,
    columns_by_move: MoveTable<Column>,
}

impl<'a, Row: Entry, Column: Entry> Product<'a, Row, Column> {
    pub fn new(rows: &'a MoveTable<Row>, columns: &MoveTable<Column>) -> Self {
        Self { rows, columns_by_move: columns.transposed() }
    }
}

impl<Row: Entry, Column: Entry> Space for Product<'_, Row, Column> {
    fn rows(&self) -> usize {
        self.rows.size()
    }

    fn columns(&self) -> usize {
        self.columns_by_move.moves()
    }

    fn moves(&self) -> usize {
        self.rows.moves()
    }

    #[inline]
    fn step(&self, row: usize, turn: usize) -> (usize, impl Fn(usize) -> usize) {
        let columns = self.columns_by_move.row(turn);
        (self.rows.get(row, turn), move |column: usize| columns[column].index())
    }
}

/// A table being filled, one distance at a time.
pub struct Fill<'a, S, const BITS: usize> {
    space: &'a S,
    table: PruningTable<BITS>,
    /// One more than the limit.
    empty: u8,
    /// The distance that was filled last, its number of entries, and the number up to it.
    distance: u8,
    newest: u64,
    filled: u64,
    columns: Vec<u32>,
}

impl<const BITS: usize> PruningTable<BITS> {
    /// The distances from `goals`, exact up to `limit`: see [`Fill::new`].
    pub async fn fill(
        space: &impl Space,
        goals: impl IntoIterator<Item = usize>,
        limit: u8,
        stage: &'static str,
        meter: &Meter,
    ) -> Self {
        let mut fill = Fill::new(space, goals, limit);
        while fill.deepen(stage, meter).await.is_some() {}
        fill.into_table()
    }
}

impl<'a, S: Space, const BITS: usize> Fill<'a, S, BITS> {
    /// Starts from `goals`. Entries further than `limit` will read `limit + 1`, and `u8::MAX` asks
    /// for all that an entry can hold.
    pub fn new(space: &'a S, goals: impl IntoIterator<Item = usize>, limit: u8) -> Self {
        let empty = limit.saturating_add(1).min(PruningTable::<BITS>::MAX);
        let mut table = PruningTable::uniform(space.rows() * space.columns(), empty);
        let count = goals.into_iter().filter(|&goal| table.replace(goal, empty, 0)).count() as u64;
        Self { space, table, empty, distance: 0, newest: count, filled: count, columns: Vec::new() }
    }

    pub fn into_table(self) -> PruningTable<BITS> {
        self.table
    }

    /// Fills the next distance and gives its number of entries, or None if the table is finished.
    pub async fn deepen(&mut self, stage: &'static str, meter: &Meter) -> Option<u64> {
        let (rows, width) = (self.space.rows(), self.space.columns());
        let (size, mut count) = ((rows * width) as u64, 0);
        if self.distance + 1 == self.empty || self.newest == 0 || self.filled == size {
            return None;
        }
        // Searching backwards is cheaper for each entry, and stops at the first neighbour.
        let is_forward = 5 * self.newest < size - self.filled;
        let sought = if is_forward { self.distance } else { self.empty };
        for row in 0..rows {
            for first in (0..width).step_by(BLOCK) {
                let length = BLOCK.min(width - first);
                self.table.find(sought, row * width + first, length, &mut self.columns);
                let work = length * BITS / 512 + self.columns.len() * self.space.moves() / 8;
                count += match is_forward {
                    _ if self.columns.is_empty() => 0,
                    true => self.forward(row, first),
                    false => self.backward(row, first),
                };
                meter.report(stage, self.filled + count, size);
                meter.spend(work as u64 + 1).await;
            }
        }
        (self.distance, self.newest, self.filled) = (self.distance + 1, count, self.filled + count);
        (count > 0).then_some(count)
    }

    /// Fills the empty neighbours of the listed columns.
    #[inline(never)]
    fn forward(&mut self, row: usize, first: usize) -> u64 {
        let (width, mut count) = (self.space.columns(), 0);
        for turn in 0..self.space.moves() {
            let (next_row, step) = self.space.step(row, turn);
            let neighbour = |offset: usize| next_row * width + step(first + offset);
            count += mark(&mut self.table, &self.columns, neighbour, self.empty, self.distance + 1);
        }
        count
    }

    /// Fills those listed columns that have a neighbour among the newest entries.
    #[inline(never)]
    fn backward(&mut self, row: usize, first: usize) -> u64 {
        let (width, mut waiting) = (self.space.columns(), self.columns.len());
        for turn in 0..self.space.moves() {
            let (next_row, step) = self.space.step(row, turn);
            let neighbour = |offset: usize| next_row * width + step(first + offset);
            waiting =
                partition(&self.table, &mut self.columns[..waiting], neighbour, self.distance);
            if waiting == 0 {
                break;
            }
        }
        let (found, index) = (&self.columns[waiting..], |offset| row * width + first + offset);
        mark(&mut self.table, found, index, self.empty, self.distance + 1)
    }
}

#[inline]
fn mark<const BITS: usize>(
    table: &mut PruningTable<BITS>,
    columns: &[u32],
    index: impl Fn(usize) -> usize,
    empty: u8,
    new: u8,
) -> u64 {
    let marked = |&column: &u32| u64::from(table.replace(index(column as usize), empty, new));
    columns.iter().map(marked).sum()
}

/// Moves the columns whose neighbour is `old` to the back, and counts the rest.
#[inline]
fn partition<const BITS: usize>(
    table: &PruningTable<BITS>,
    columns: &mut [u32],
    neighbour: impl Fn(usize) -> usize,
    old: u8,
) -> usize {
    let mut waiting = 0;
    for first in (0..columns.len()).step_by(64) {
        let group = first..columns.len().min(first + 64);
        // The table is read first: a store whose place depends on a read holds up all later reads.
        let misses = columns[group.clone()].iter().rfold(0_u64, |misses, &column| {
            misses << 1 | u64::from(table.get(neighbour(column as usize)) != old)
        });
        for place in group {
            columns.swap(place, waiting);
            waiting += (misses >> (place - first) & 1) as usize;
        }
    }
    waiting
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ByteTable, NibbleTable};

    const SIDE: usize = 21;

    /// A king's walk on a torus, whose distances are known.
    fn torus<const BITS: usize>(limit: u8) -> PruningTable<BITS> {
        let table = |steps: [usize; 8]| {
            MoveTable::<u8>::new(SIDE, 8, |x| x, |x, turn| (x + SIDE + steps[turn] - 1) % SIDE)
        };
        let (rows, columns) = (table([0, 0, 0, 1, 1, 2, 2, 2]), table([0, 1, 2, 0, 2, 0, 1, 2]));
        let space = Product::new(&rows, &columns);
        meter::finish(PruningTable::fill(&space, [0], limit, "", &Meter::default()))
    }

    fn distance(index: usize) -> u8 {
        let [x, y] = [index / SIDE, index % SIDE].map(|x| x.min(SIDE - x));
        x.max(y) as u8
    }

    #[test]
    fn every_packing_holds_the_true_distances() {
        let (bytes, nibbles): (ByteTable, NibbleTable) = (torus(u8::MAX), torus(6));
        for index in 0..SIDE * SIDE {
            assert_eq!(bytes.get(index), distance(index));
            assert_eq!(nibbles.get(index), distance(index).min(7));
        }
    }

    #[test]
    fn a_fill_counts_each_distance_and_ends_at_the_last_it_can_reach() {
        let step = |x: usize, turn: usize| (x + [2, 10][turn]) % 12;
        let (ring, meter) = (Flat { size: 12, moves: 2, step }, Meter::default());
        let mut fill = Fill::<_, 4>::new(&ring, [0], u8::MAX);
        let counts: Vec<_> =
            std::iter::from_fn(|| meter::finish(fill.deepen("", &meter))).collect();
        assert_eq!(counts, [2, 2, 1]);
        assert_eq!(fill.into_table().get(1), NibbleTable::MAX);
    }
}
