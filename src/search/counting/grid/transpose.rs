//! Transposing a matrix of 128 by 128 bits, in two halves that may come in either order.
//!
//! Row `8g + r` and column `8b + k` change places if `r` is swapped with `k`, and `g` with `b`.

use bytemuck::cast;
use wide::{u8x16, u64x2};

pub(super) const SIDE: usize = 128;

/// One row, its first column in the lowest bit.
pub(super) type Bits = u64x2;
pub(super) type Tile = [Bits; SIDE];

/// Within each byte of eight rows, makes bit `k` of row `r` into bit `r` of row `k`.
#[inline(always)]
pub(super) fn transpose_bits(mut rows: [Bits; 8]) -> [Bits; 8] {
    for (gap, uppers) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
        let even_runs = Bits::splat(u64::MAX / ((1 << gap) + 1));
        for upper in uppers {
            let changes = ((rows[upper] >> gap as u32) ^ rows[upper + gap]) & even_runs;
            rows[upper] ^= changes << gap as u32;
            rows[upper + gap] ^= changes;
        }
    }
    rows
}

/// Among every eighth row, makes byte `b` of row `g` into byte `g` of row `b`.
#[inline(never)]
pub(super) fn transpose_bytes(tile: &mut Tile) {
    for first in 0..8 {
        let rows: [u8x16; 16] = std::array::from_fn(|group| cast(tile[8 * group + first]));
        // Four perfect shuffles of 16 by 16 cards transpose them.
        let columns = riffle(riffle(riffle(riffle(rows))));
        for (group, column) in columns.into_iter().enumerate() {
            tile[8 * group + first] = cast(column);
        }
    }
}

#[inline(always)]
fn riffle(rows: [u8x16; 16]) -> [u8x16; 16] {
    let mut riffled = rows;
    for pair in 0..8 {
        riffled[2 * pair] = rows[pair].interleave_low(rows[pair + 8]);
        riffled[2 * pair + 1] = rows[pair].interleave_high(rows[pair + 8]);
    }
    riffled
}

#[inline(never)]
pub(super) fn transpose(tile: &mut Tile) {
    for rows in tile.as_chunks_mut().0 {
        *rows = transpose_bits(*rows);
    }
    transpose_bytes(tile);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(16))]

        #[test]
        fn rows_become_columns(rows in prop::collection::vec(any::<u128>(), SIDE)) {
            let mut tile: Tile = std::array::from_fn(|row| cast(rows[row]));
            transpose(&mut tile);
            for (i, j) in (0..SIDE * SIDE).map(|bit| (bit / SIDE, bit % SIDE)) {
                prop_assert_eq!(cast::<_, u128>(tile[j]) >> i & 1, rows[i] >> j & 1);
            }
        }
    }
}
