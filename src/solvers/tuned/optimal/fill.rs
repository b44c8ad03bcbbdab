//! Fills a table in passes, each of which any number of workers can share.
//!
//! The first pass lists the few entries within `base - 2`, and writes them as 0. Each later one
//! *pulls*: a row is rewritten from the rows of its neighbours, so no two workers write one row. A
//! pass looks for one digit and writes only the other, so it does not matter which rows are done.
//!
//! | pass | looks for | adds, as | and so 0 and 1 mean |
//! |---|---|---|---|
//! | 1 | 0 | 1 | at most `base - 2`; `base - 1` |
//! | 2 | 1 | 0 | at most `base - 2`, or `base`; `base - 1` |
//! | 3 | 0 | 1, and any older 1 becomes 0 | at most `base`; `base + 1` |

use std::array::from_fn;
use std::ops::Range;

use meter::Meter;
use search::members;

use super::coordinates::{CoordinateTables, Coordinates};
use super::coset_index::{CosetIndex, DIGITS, DIGITS_PER_BYTE, ROW_BYTES};
use super::coset_table::Entries;
use super::moves::singles;
use crate::table_memory::ALIGNMENT;
use crate::tuned::cube3::coordinates::TWIST;
use crate::tuned::cube3::group::UD_SYMMETRIES;

const OUTSIDE: u8 = 2;
const ALL_OUTSIDE: u8 = 242;
/// The entries of a row, with the spare ones of its last byte.
const ROW_ENTRIES: usize = ROW_BYTES * DIGITS_PER_BYTE;
/// The bytes whose entries fit the bits of one word.
const CHUNK: usize = 64 / DIGITS_PER_BYTE;
const CHUNK_ENTRIES: usize = CHUNK * DIGITS_PER_BYTE;
const LISTED: usize = ROW_ENTRIES.next_power_of_two();
const RUN: usize = 6;
const REACHED_BYTES: usize = ROW_BYTES.next_power_of_two();

/// For each byte of a row, a mask of the entries that have been reached, in its low five bits.
type Reached = [u8; REACHED_BYTES];

/// For each chunk of a row and each entry in it, the entry that a move takes there: its byte, above
/// its bit of a [`Reached`]. The rest are 0, which marks nothing.
type Sources = [[u16; 65]; ROW_BYTES.div_ceil(CHUNK)];

pub(crate) struct Fill<'a> {
    index: &'a CosetIndex,
    entries: &'a Entries,
    coordinate_tables: CoordinateTables,
    moves: Vec<usize>,
    /// The rows of each class of the slice. A move takes all of one block into one other.
    blocks: Vec<Range<usize>>,
}

impl<'a> Fill<'a> {
    pub(crate) fn new(index: &'a CosetIndex, entries: &'a Entries) -> Self {
        let mut end = 0;
        let block = |rows: &[(Coordinates, u16)]| {
            end += rows.len();
            end - rows.len()..end
        };
        let blocks = index.rows.chunk_by(|a, b| a.0.slice == b.0.slice).map(block).collect();
        let (coordinate_tables, moves) =
            (CoordinateTables::new(index.refinement), singles(index.metric));
        Self { index, entries, coordinate_tables, moves, blocks }
    }

    /// Does one of so many parts of a pass. The first pass has only one.
    pub(crate) async fn pass(&self, pass: u8, part: usize, parts: usize, meter: &Meter) {
        match pass {
            0 => self.write_nearest(meter).await,
            _ => self.pull(u8::from(pass == 2), part, parts, meter).await,
        }
    }

    async fn write_nearest(&self, meter: &Meter) {
        let nearest = self.nearest(meter).await;
        let mut nearest = nearest.iter().map(|&number| number as usize).peekable();
        for block in &self.blocks {
            let mut bytes = vec![ALL_OUTSIDE; block.len() * ROW_BYTES];
            while let Some(number) = nearest.next_if(|&number| number < block.end * ROW_ENTRIES) {
                let at = number - block.start * ROW_ENTRIES;
                bytes[at / DIGITS_PER_BYTE] -= OUTSIDE * 3_u8.pow((at % DIGITS_PER_BYTE) as u32);
            }
            self.entries.write(block.start * ROW_BYTES, &bytes);
            meter.spend(bytes.len() as u64 / 32).await;
        }
    }

    /// The numbers of the entries within `base - 2`, in order.
    async fn nearest(&self, meter: &Meter) -> Vec<u32> {
        let index = self.index;
        // No symmetry changes the twist of the solved cube, which is the first in its row.
        let mut near = vec![(index.row(self.coordinate_tables.home()).0 * ROW_ENTRIES) as u32];
        for _ in 2..index.base {
            near.reserve_exact(near.len() * (self.moves.len() + 2));
            for at in 0..near.len() {
                let (row, twist) =
                    (near[at] as usize / ROW_ENTRIES, near[at] as usize % ROW_ENTRIES);
                let parent = Coordinates { twist: twist as u16, ..index.rows[row].0 };
                for &turn in &self.moves {
                    let child = self.coordinate_tables.step(parent, turn as u8);
                    let (row, symmetry) = index.row(child);
                    let twist = index.twist_image(child.twist.into(), symmetry);
                    // A symmetric row holds one position under several twists.
                    let twists =
                        members(index.rows[row].1.into()).map(|it| index.twist_image(twist, it));
                    near.extend(twists.map(|twist| (row * ROW_ENTRIES + twist) as u32));
                }
                meter.spend(self.moves.len() as u64).await;
            }
            near.sort_unstable();
            near.dedup();
        }
        near
    }

    async fn pull(&self, sought: u8, part: usize, parts: usize, meter: &Meter) {
        let places = DIGITS.map(|digits| {
            (0..DIGITS_PER_BYTE).map(|place| u8::from(digits[place] == sought) << place).sum()
        });
        let (sources, rewritten) = (self.sources(), rewritten(sought));
        let (mut bytes, mut reached, mut listed) = (Vec::new(), Vec::new(), Box::new([0; _]));
        for block in self.blocks.iter().skip(part).step_by(parts) {
            reached.clear();
            reached.resize(block.len(), [0; REACHED_BYTES]);
            let edges = &self.index.rows[block.clone()];
            for (&turn, sources) in self.moves.iter().zip(&sources) {
                let next = |edges| self.index.row(self.coordinate_tables.step(edges, turn as u8));
                let any_row = next(edges[0].0).0;
                let from = &self.blocks[self.blocks.partition_point(|it| it.end <= any_row)];
                let rows = self.read(from, &mut bytes).as_chunks().0;
                for (&(edges, _), reached) in edges.iter().zip(&mut reached) {
                    let (row, symmetry) = next(edges);
                    mark(
                        &rows[row - from.start],
                        &places,
                        &sources[symmetry],
                        &mut listed,
                        reached,
                    );
                }
                meter.spend(30 * block.len() as u64).await;
            }
            let bytes = self.read(block, &mut bytes);
            for (row, reached) in bytes.chunks_exact_mut(ROW_BYTES).zip(&reached) {
                rewrite(row, reached, &rewritten);
            }
            self.entries.write(block.start * ROW_BYTES, bytes);
        }
    }

    fn read<'b>(&self, block: &Range<usize>, buffer: &'b mut Vec<u8>) -> &'b mut [u8] {
        let (start, before) = (block.start * ROW_BYTES, block.start * ROW_BYTES % ALIGNMENT);
        buffer.resize(before + block.len() * ROW_BYTES, 0);
        self.entries.read(start - before, buffer);
        &mut buffer[before..]
    }

    /// For each move, and each symmetry after it.
    fn sources(&self) -> Vec<Vec<Sources>> {
        let sources = |turn: usize, symmetry: usize| {
            let mut sources: Sources = [[0; _]; _];
            for twist in 0..TWIST.size {
                let moved = self.coordinate_tables.twist_moves.get(twist, turn);
                let image = self.index.twist_image(moved, symmetry);
                let (byte, place) = (twist / DIGITS_PER_BYTE, twist % DIGITS_PER_BYTE);
                sources[image / CHUNK_ENTRIES][image % CHUNK_ENTRIES] =
                    (byte << 5 | 1 << place) as u16;
            }
            sources
        };
        self.moves
            .iter()
            .map(|&turn| (0..UD_SYMMETRIES).map(|it| sources(turn, it)).collect())
            .collect()
    }
}

/// Marks the source of each entry in a row that has the digit whose `places` these are.
#[inline(never)]
fn mark(
    row: &[u8; ROW_BYTES],
    places: &[u8; 256],
    sources: &Sources,
    listed: &mut [u16; LISTED + RUN],
    reached: &mut Reached,
) {
    let mut count = 0;
    let mut list = |bytes: &[u8], sources: &[u16; 65]| {
        let place =
            |mask, &byte: &u8| mask << DIGITS_PER_BYTE | u64::from(places[usize::from(byte)]);
        let mut mask: u64 = bytes.iter().rfold(0, place);
        let end = count + mask.count_ones() as usize;
        // Listing a few too many costs less than a branch that cannot be predicted.
        while count < end {
            for listed in &mut listed[count % LISTED..][..RUN] {
                *listed = sources[mask.trailing_zeros() as usize];
                mask &= mask.wrapping_sub(1);
            }
            count += RUN;
        }
        count = end;
    };
    let (chunks, rest) = row.as_chunks::<CHUNK>();
    for (bytes, sources) in chunks.iter().zip(sources) {
        if *bytes != [ALL_OUTSIDE; CHUNK] {
            list(bytes, sources);
        }
    }
    list(rest, &sources[chunks.len()]);
    for &source in &listed[..count] {
        reached[usize::from(source >> 5) % REACHED_BYTES] |= source as u8;
    }
}

#[inline(never)]
fn rewrite(row: &mut [u8], reached: &Reached, rewritten: &[[u8; 32]; 256]) {
    for (byte, &reached) in row.iter_mut().zip(reached) {
        *byte = rewritten[usize::from(*byte)][usize::from(reached % 32)];
    }
}

/// What a pass makes of each byte, by which of its entries it has reached.
fn rewritten(sought: u8) -> Box<[[u8; 32]; 256]> {
    let digit = |digit: u8, is_reached: bool| match digit {
        OUTSIDE if is_reached => 1 - sought,
        OUTSIDE => OUTSIDE,
        _ => digit * sought,
    };
    let byte = |digits: [u8; 8], reached: usize| {
        (0..DIGITS_PER_BYTE)
            .rfold(0, |byte, at| 3 * byte + digit(digits[at], reached >> at & 1 == 1))
    };
    Box::new(DIGITS.map(|digits| from_fn(|reached| byte(digits, reached))))
}
