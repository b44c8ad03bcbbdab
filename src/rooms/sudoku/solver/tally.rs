//! Counts the places of all 16 numbers in all 18 units at once.
//!
//! A row of a face is four 16-bit sets of candidates, so it fills a word. Counting over a face's
//! rows counts its four columns side by side, and the same after transposing counts its rows. A
//! band is four such lines, and a face is its own four columns.

use std::array;

use crate::{CELLS, FACES, Geometry, UNITS};

/// How the four bands round one axis cross a face.
#[derive(Clone, Copy)]
struct Crossing {
    face: usize,
    along_rows: bool,
    /// Whether the first band takes the face's last line.
    backwards: bool,
}

pub(super) struct Bands([[Crossing; 4]; 3]);

impl Bands {
    pub(super) fn new(geometry: &Geometry) -> Self {
        Self(array::from_fn(|axis| {
            let cells: Vec<usize> = geometry.unit(FACES.len() + 4 * axis).iter().collect();
            array::from_fn(|at| {
                let (first, second) = (cells[4 * at], cells[4 * at + 1]);
                let (along_rows, backwards) = (second == first + 1, first % 16 != 0);
                Crossing { face: first / 16, along_rows, backwards }
            })
        }))
    }

    /// For each unit, the numbers that have more than 0, 1, ... `N - 1` places in it.
    #[inline]
    pub(super) fn count<const N: usize>(&self, candidates: &[u16; CELLS]) -> [[u16; N]; UNITS] {
        let mut units = [[0; N]; UNITS];
        let mut lines = [[Tally::<N>::NONE; 2]; FACES.len()];
        for (face, cells) in candidates.as_chunks::<16>().0.iter().enumerate() {
            let word = |row: usize| {
                (0..4).fold(0, |word, at| word | u64::from(cells[4 * row + at]) << (16 * at))
            };
            let rows = [word(0), word(1), word(2), word(3)];
            let columns = Tally::of(rows);
            lines[face] = [columns, Tally::of(transposed(rows))];
            let halves = columns.plus(columns.map(|word| word >> 32));
            units[face] = halves.plus(halves.map(|word| word >> 16)).lane(0);
        }
        for (axis, crossings) in self.0.iter().enumerate() {
            let mut bands = Tally::NONE;
            for &Crossing { face, along_rows, backwards } in crossings {
                let line = lines[face][usize::from(along_rows)];
                bands = bands.plus(if backwards { line.map(reversed) } else { line });
            }
            (0..4).for_each(|band| units[FACES.len() + 4 * axis + band] = bands.lane(band));
        }
        units
    }
}

/// For each bit of a word, whether it has been seen more than 0, 1, ... `N - 1` times.
#[derive(Clone, Copy)]
struct Tally<const N: usize>([u64; N]);

impl<const N: usize> Tally<N> {
    const NONE: Self = Self([0; N]);

    #[inline(always)]
    fn of(words: [u64; 4]) -> Self {
        let mut seen = [0; N];
        for word in words {
            for times in (1..N).rev() {
                seen[times] |= seen[times - 1] & word;
            }
            seen[0] |= word;
        }
        Self(seen)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let mut sum = [0; N];
        for (times, sum) in sum.iter_mut().enumerate() {
            *sum = self.0[times] | other.0[times];
            for ours in 0..times {
                *sum |= self.0[ours] & other.0[times - 1 - ours];
            }
        }
        Self(sum)
    }

    #[inline(always)]
    fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        self.0.iter_mut().for_each(|word| *word = change(*word));
        self
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> [u16; N] {
        array::from_fn(|times| (self.0[times] >> (16 * lane)) as u16)
    }
}

const EVEN_LANES: u64 = 0x0000_ffff_0000_ffff;
const LOW_LANES: u64 = 0x0000_0000_ffff_ffff;

#[inline(always)]
fn reversed(word: u64) -> u64 {
    ((word & EVEN_LANES) << 16 | (word >> 16) & EVEN_LANES).rotate_left(32)
}

#[inline(always)]
fn transposed([first, second, third, fourth]: [u64; 4]) -> [u64; 4] {
    let swap = |upper: u64, lower: u64, shift: u32, mask: u64| {
        let moving = (upper >> shift ^ lower) & mask;
        (upper ^ moving << shift, lower ^ moving)
    };
    let (first, second) = swap(first, second, 16, EVEN_LANES);
    let (third, fourth) = swap(third, fourth, 16, EVEN_LANES);
    let (first, third) = swap(first, third, 32, LOW_LANES);
    let (second, fourth) = swap(second, fourth, 32, LOW_LANES);
    [first, second, third, fourth]
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn the_counts_are_those_of_a_plain_loop() {
        let (geometry, mut random) = (Geometry::get(), twisty::random::seeded(1));
        let candidates = array::from_fn(|_| (0..3).fold(!0, |all, _| all & random.random::<u16>()));
        let counts = Bands::new(geometry).count::<4>(&candidates);
        for (unit, number) in (0..UNITS).flat_map(|unit| (0..16).map(move |at| (unit, at))) {
            let has_number = |set: u16| set >> number & 1 == 1;
            let places =
                geometry.unit(unit).iter().filter(|&at| has_number(candidates[at])).count();
            assert_eq!(counts[unit].map(has_number), [0, 1, 2, 3].map(|least| places > least));
        }
    }
}
