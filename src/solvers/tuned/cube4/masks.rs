//! Sets of slots, as the bits of a mask.

use std::array::from_fn;

use search::{members, rank};

use super::cube::{Pieces, SLOTS, places};

/// The centre slots of the R and L faces.
pub(super) const X_CENTRES: u32 = 0xff;

/// Moves a set of slots, held as a mask, a byte at a time.
pub(super) struct MaskMoves(Vec<[[u32; 256]; 3]>);

impl MaskMoves {
    pub(super) fn new(steps: impl IntoIterator<Item = Pieces>) -> Self {
        let table = |step| {
            let destinations = places(&step);
            from_fn(|byte| {
                let moved = |bit: usize| 1 << destinations[8 * byte + bit];
                from_fn(|bits| members(bits as u64).map(moved).sum())
            })
        };
        Self(steps.into_iter().map(table).collect())
    }

    #[inline]
    pub(super) fn apply(&self, mask: u32, turn: usize) -> u32 {
        let ([low, middle, high, _], table) = (mask.to_le_bytes(), &self.0[turn]);
        table[0][usize::from(low)] | table[1][usize::from(middle)] | table[2][usize::from(high)]
    }
}

/// [`rank::of_combination`] for eight of 24 bits, as the sum of two look-ups.
pub(super) struct MaskRanks {
    low: Box<[u16; 4096]>,
    high: Box<[u32; 4096]>,
}

impl MaskRanks {
    pub(super) fn new() -> Self {
        let lowest_with = |high: u32| high << 12 | X_CENTRES >> high.count_ones();
        Self {
            low: Box::new(from_fn(|low| rank::of_combination(low as u32) as u16)),
            high: Box::new(from_fn(|high| rank::of_combination(lowest_with(high as u32)) as u32)),
        }
    }

    #[inline]
    pub(super) fn of(&self, mask: u32) -> usize {
        let mask = mask as usize;
        usize::from(self.low[mask % 4096]) + self.high[mask / 4096 % 4096] as usize
    }
}

/// Every mask of eight slots, in the order of their ranks.
pub(super) fn masks_of_eight() -> Vec<u32> {
    // Gosper's step to the next number with as many bits set.
    let next = |&mask: &u32| {
        let carried = mask + (1 << mask.trailing_zeros());
        Some(carried | (mask ^ carried) >> (mask.trailing_zeros() + 2))
    };
    std::iter::successors(Some(X_CENTRES), next).take(rank::binomial(SLOTS, 8)).collect()
}
