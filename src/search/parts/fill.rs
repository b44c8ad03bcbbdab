//! Fills a pruning table breadth first.
//!
//! The table is a grid. One move takes a whole row to one other row, so the fill lists the columns
//! of interest once and then works through one move at a time, inside one cached row. It spreads
//! from the newest entries while they are few, and later asks each empty entry for a neighbour.

use work::Meter;

use super::{Distances, Entry, MoveTable};

/// The most columns that are worked on between two calls to the meter.
const BLOCK: usize = 1 << 13;

/// States numbered `row * columns + column`, under moves that include each one's inverse.
pub trait Space {
    fn rows(&self) -> usize;
    fn columns(&self) -> usize;
    fn moves(&self) -> usize;

    /// The row that a move leads to, and what becomes of each column.
    fn step(&self, row: usize, turn: usize) -> (usize, impl Fn(usize) -> usize);

    /// What a move adds to a distance. A table modulo 3 needs every cost to be 1.
    fn cost(&self, _turn: usize) -> u8 {
        1
    }

    /// If rows are symmetry classes: what becomes of each column under each symmetry that fixes
    /// this row. Such twins are one state under several numbers.
    fn twins(&self, _row: usize) -> impl Iterator<Item = impl Fn(usize) -> usize> {
        std::iter::empty::<fn(usize) -> usize>()
    }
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
    table: Distances<BITS>,
    limit: u8,
    empty: u8,
    /// The number of entries at each distance so far.
    counts: Vec<u64>,
    /// The distance that is written as 0.
    floor: usize,
    columns: Vec<u32>,
}

impl<const BITS: usize> Distances<BITS> {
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
    /// Starts from `goals`, which must include their own twins. Entries further than `limit` will
    /// read `limit + 1`, or 3 in a table modulo 3. `u8::MAX` asks for all that an entry can hold.
    pub fn new(space: &'a S, goals: impl IntoIterator<Item = usize>, limit: u8) -> Self {
        let largest = Distances::<BITS>::MAX;
        let limit = if BITS == 2 { limit } else { limit.min(largest - 1) };
        let empty = if BITS == 2 { largest } else { limit + 1 };
        let mut table = Distances::uniform(space.rows() * space.columns(), empty);
        let count = goals.into_iter().filter(|&goal| table.replace(goal, empty, 0)).count();
        Self {
            space,
            table,
            limit,
            empty,
            counts: vec![count as u64],
            floor: 0,
            columns: Vec::new(),
        }
    }

    pub fn into_table(self) -> Distances<BITS> {
        self.table
    }

    /// Rewrites every entry so far as 0, to be followed by 1, 2, ... Two bits can then hold the
    /// three distances that matter most, and be read without knowing a neighbour's.
    pub async fn flatten(&mut self, meter: &Meter) {
        self.floor = self.counts.len() - 1;
        let size = self.space.rows() * self.space.columns();
        for first in (0..size).step_by(BLOCK) {
            self.table.zero_all_but(self.empty, first, BLOCK.min(size - first));
            meter.spend(BLOCK as u64 / 256).await;
        }
    }

    /// Fills the next distance and gives its number of entries, or None if the table is finished.
    pub async fn deepen(&mut self, stage: &'static str, meter: &Meter) -> Option<u64> {
        let (rows, width) = (self.space.rows(), self.space.columns());
        let (size, filled) = ((rows * width) as u64, self.counts.iter().sum::<u64>());
        let distance = self.counts.len();
        if distance > usize::from(self.limit) || filled == size {
            return None;
        }
        let dearest = (0..self.space.moves()).map(|turn| self.space.cost(turn)).max()?;
        let (new, mut count) = (self.entry(distance), 0);
        for cost in (1..=dearest).filter(|&cost| usize::from(cost) <= distance) {
            let source = distance - usize::from(cost);
            let old = self.entry(source);
            // Asking is cheaper than spreading, and stops at the first neighbour.
            let spreading = 5 * self.counts[source] < size - filled;
            for row in 0..rows {
                for first in (0..width).step_by(BLOCK) {
                    let sought = if spreading { old } else { self.empty };
                    let length = BLOCK.min(width - first);
                    self.table.find(sought, row * width + first, length, &mut self.columns);
                    let work = length * BITS / 512 + self.columns.len() * self.space.moves() / 8;
                    count += match spreading {
                        _ if self.columns.is_empty() => 0,
                        true => self.spread(row, first, cost, new),
                        false => self.ask(row, first, cost, old, new),
                    };
                    meter.report(stage, filled + count, size);
                    meter.spend(work as u64 + 1).await;
                }
            }
            let space = self.space;
            for row in (0..rows).filter(|&row| spreading && space.twins(row).next().is_some()) {
                count += self.fill_twins(row, new);
                meter.spend((width / 64 + self.columns.len()) as u64).await;
            }
        }
        self.counts.push(count);
        self.counts.iter().rev().take(dearest.into()).any(|&count| count > 0).then_some(count)
    }

    fn entry(&self, distance: usize) -> u8 {
        let entry = distance - self.floor;
        (if BITS == 2 { entry % 3 } else { entry }) as u8
    }

    /// Fills the empty neighbours of the listed columns.
    #[inline(never)]
    fn spread(&mut self, row: usize, first: usize, cost: u8, new: u8) -> u64 {
        let (width, mut count) = (self.space.columns(), 0);
        for turn in (0..self.space.moves()).filter(|&turn| self.space.cost(turn) == cost) {
            let (next_row, step) = self.space.step(row, turn);
            let neighbour = |offset: usize| next_row * width + step(first + offset);
            count += mark(&mut self.table, &self.columns, neighbour, self.empty, new);
        }
        count
    }

    /// Fills those listed columns that have a neighbour marked `old`.
    #[inline(never)]
    fn ask(&mut self, row: usize, first: usize, cost: u8, old: u8, new: u8) -> u64 {
        let (width, mut waiting) = (self.space.columns(), self.columns.len());
        for turn in (0..self.space.moves()).filter(|&turn| self.space.cost(turn) == cost) {
            let (next_row, step) = self.space.step(row, turn);
            let neighbour = |offset: usize| next_row * width + step(first + offset);
            waiting = sift(&self.table, &mut self.columns[..waiting], neighbour, old);
            if waiting == 0 {
                break;
            }
        }
        let start = row * width + first;
        mark(&mut self.table, &self.columns[waiting..], |offset| start + offset, self.empty, new)
    }

    #[inline(never)]
    fn fill_twins(&mut self, row: usize, new: u8) -> u64 {
        let (space, start) = (self.space, row * self.space.columns());
        self.table.find(new, start, space.columns(), &mut self.columns);
        let (table, columns) = (&mut self.table, &self.columns);
        let twins = space.twins(row);
        twins.map(|twin| mark(table, columns, |column| start + twin(column), self.empty, new)).sum()
    }
}

#[inline]
fn mark<const BITS: usize>(
    table: &mut Distances<BITS>,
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
fn sift<const BITS: usize>(
    table: &Distances<BITS>,
    columns: &mut [u32],
    neighbour: impl Fn(usize) -> usize,
    old: u8,
) -> usize {
    let mut waiting = 0;
    for place in 0..columns.len() {
        let column = columns[place];
        columns.swap(place, waiting);
        waiting += usize::from(table.get(neighbour(column as usize)) != old);
    }
    waiting
}

#[cfg(test)]
mod tests {
    use super::super::{Bytes, ModThree, Nibbles};
    use super::*;

    const SIDE: usize = 21;

    /// A king's walk on a torus, whose distances are known.
    fn torus<const BITS: usize>(limit: u8) -> Distances<BITS> {
        let table = |steps: [usize; 8]| {
            MoveTable::<u8>::new(SIDE, 8, |x| x, |x, turn| (x + SIDE + steps[turn] - 1) % SIDE)
        };
        let (rows, columns) = (table([0, 0, 0, 1, 1, 2, 2, 2]), table([0, 1, 2, 0, 2, 0, 1, 2]));
        let space = Product::new(&rows, &columns);
        work::finish(Distances::fill(&space, [0], limit, "", &Meter::default()))
    }

    fn distance(index: usize) -> u8 {
        let [x, y] = [index / SIDE, index % SIDE].map(|x| x.min(SIDE - x));
        x.max(y) as u8
    }

    #[test]
    fn every_packing_holds_the_true_distances() {
        let (bytes, nibbles, remainders): (Bytes, Nibbles, ModThree) =
            (torus(u8::MAX), torus(6), torus(u8::MAX));
        for index in 0..SIDE * SIDE {
            let distance = distance(index);
            assert_eq!(bytes.get(index), distance);
            assert_eq!(nibbles.get(index), distance.min(7));
            for neighbour in distance.saturating_sub(1)..=distance + 1 {
                assert_eq!(remainders.beside(index, neighbour), distance);
            }
        }
    }

    #[test]
    fn walking_home_recovers_a_distance_from_its_remainder() {
        let ring =
            Flat { size: 41, moves: 2, step: |x: usize, turn: usize| (x + 1 + 39 * turn) % 41 };
        let table = work::finish(ModThree::fill(&ring, [0], 17, "", &Meter::default()));
        let walk = |x| table.walk_home(x, 2, |&x, turn| (ring.step)(x, turn), |&x| x, |&x| x == 0);
        assert_eq!([0, 17, 18, 30].map(walk), [Some(0), Some(17), None, Some(11)]);
    }
}
