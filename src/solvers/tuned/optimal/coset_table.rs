//! The entries of a large pruning table, and the bounds that they give.

use std::sync::Arc;

use meter::Meter;

use super::coordinates::CoordinateTables;
use super::coset_index::{CosetIndex, DIGITS, DIGITS_PER_BYTE};
use super::moves::Moves;
use crate::TableMemory;
use crate::tuned::cube3::group::MOVES;

/// The part of some memory that holds one table.
#[derive(Clone)]
pub(crate) struct Entries {
    pub(crate) memory: Arc<dyn TableMemory>,
    pub(crate) start: usize,
}

impl Entries {
    pub(crate) fn read(&self, at: usize, bytes: &mut [u8]) {
        self.memory.read(self.start + at, bytes);
    }

    pub(crate) fn write(&self, at: usize, bytes: &[u8]) {
        self.memory.write(self.start + at, bytes);
    }

    /// Whether there is the known number at each distance.
    pub(crate) async fn have_known_counts(&self, index: &CosetIndex, meter: &Meter) -> bool {
        /// Short enough that neither half of a total overflows.
        const CHUNK: usize = 8192;
        let weight = |&digit: &u8| [1, 1 << 16, 0][usize::from(digit)];
        let weights: [u32; 256] = DIGITS.map(|it| it[..DIGITS_PER_BYTE].iter().map(weight).sum());
        let (mut counts, mut bytes) = ([0; 2], Vec::new());
        for at in (0..index.byte_count()).step_by(CHUNK) {
            bytes.resize(CHUNK.min(index.byte_count() - at), 0);
            self.read(at, &mut bytes);
            let total = u64::from(total(&bytes, &weights));
            counts = [counts[0] + total % (1 << 16), counts[1] + (total >> 16)];
            meter.spend(CHUNK as u64 / 32).await;
        }
        counts == index.known_counts()
    }
}

#[inline(never)]
fn total(bytes: &[u8], weights: &[u32; 256]) -> u32 {
    bytes.iter().map(|&byte| weights[usize::from(byte)]).sum()
}

pub(super) struct CosetTable {
    pub(super) index: CosetIndex,
    pub(super) entries: Entries,
    /// For each axis, the moves that lie in the subgroup.
    pub(super) subgroup_moves: [Moves; 3],
}

impl CosetTable {
    pub(super) fn new(index: CosetIndex, entries: Entries, search: &CoordinateTables) -> Self {
        let (index, home) = (index.for_search(&search.slices), search.home());
        let stays_home = |seen| {
            let next = search.step(home, seen);
            Moves::from(next.twist == home.twist && index.row(next).0 == index.row(home).0)
        };
        let subgroup_moves = search
            .seen_moves
            .map(|seen| (0..MOVES).map(|turn| stays_home(seen[turn]) << turn).sum());
        Self { index, entries, subgroup_moves }
    }

    /// The largest bound that an entry can give.
    pub(super) fn ceiling(&self) -> u8 {
        self.bound(2)
    }

    /// A number of moves that a position with this entry needs at least.
    pub(super) fn bound(&self, digit: u8) -> u8 {
        digit.min(1) * self.index.base + digit
    }
}
