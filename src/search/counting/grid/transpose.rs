//! Transposing a matrix of 128 by 128 bits, in two halves that may come in either order.
//!
//! Row `8g + r` and column `8b + k` change places if `r` is swapped with `k`, and `g` with `b`.
//! The steps are written out because the compiler keeps loops over rows in memory on wasm.

use bytemuck::cast;
use wide::{u8x16, u64x2};

pub(super) const SIDE: usize = 128;

/// One row, its first column in the lowest bit.
pub(super) type Bits = u64x2;
pub(super) type Tile = [Bits; SIDE];

/// Within each byte of eight rows, makes bit `k` of row `r` into bit `r` of row `k`.
#[inline(always)]
pub(super) fn transpose_bits([a, b, c, d, e, f, g, h]: [Bits; 8]) -> [Bits; 8] {
    let ([a, e], [b, f], [c, g], [d, h]) =
        (swap(4, a, e), swap(4, b, f), swap(4, c, g), swap(4, d, h));
    let ([a, c], [b, d], [e, g], [f, h]) =
        (swap(2, a, c), swap(2, b, d), swap(2, e, g), swap(2, f, h));
    cast([swap(1, a, b), swap(1, c, d), swap(1, e, f), swap(1, g, h)])
}

/// Swaps the odd runs of `width` bits in one row with the even runs in the other.
#[inline(always)]
fn swap(width: u32, upper: Bits, lower: Bits) -> [Bits; 2] {
    let changes = ((upper >> width) ^ lower) & Bits::splat(u64::MAX / ((1 << width) + 1));
    [upper ^ (changes << width), lower ^ changes]
}

/// Among every eighth row, makes byte `b` of row `g` into byte `g` of row `b`.
///
/// Four perfect shuffles of 16 by 16 cards transpose them. Two at a time need only four rows.
#[inline(never)]
pub(super) fn transpose_bytes(tile: &mut Tile) {
    let mut halfway = [Bits::ZERO; SIDE];
    riffle_twice(tile, &mut halfway);
    riffle_twice(&halfway, tile);
}

#[inline(always)]
fn riffle_twice(from: &Tile, to: &mut Tile) {
    const QUARTER: usize = SIDE / 4;
    for first in 0..QUARTER {
        let row = |quarter: usize| from[first + quarter * QUARTER];
        let ([a, c], [b, d]) = (riffle(row(0), row(2)), riffle(row(1), row(3)));
        let place = first / 8 * QUARTER + first % 8;
        [to[place], to[place + 8]] = riffle(a, b);
        [to[place + 16], to[place + 24]] = riffle(c, d);
    }
}

#[inline(always)]
fn riffle(upper: Bits, lower: Bits) -> [Bits; 2] {
    let (upper, lower): (u8x16, u8x16) = (cast(upper), cast(lower));
    cast([upper.interleave_low(lower), upper.interleave_high(lower)])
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
