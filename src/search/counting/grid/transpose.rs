//! Transposing bit matrices, two at a time so that the compiler can use 128-bit vectors.

/// The same row of two matrices.
pub(super) type Lanes = [u64; 2];

/// Two matrices of 64 by 64 bits.
pub(super) type Tile = [Lanes; 64];

/// Makes bit `j` of row `i` into bit `i` of row `j`, in each lane.
///
/// That takes six rounds of swapping blocks across the diagonal. Eight rows at a time stay in
/// registers for three rounds.
#[inline(never)]
pub(super) fn transpose(tile: &mut Tile) {
    for first in 0..8 {
        three_rounds::<8>(tile, first);
    }
    for block in 0..8 {
        three_rounds::<1>(tile, 8 * block);
    }
}

#[inline(always)]
fn three_rounds<const STRIDE: usize>(tile: &mut Tile, first: usize) {
    let mut rows: [Lanes; 8] = std::array::from_fn(|row| tile[first + row * STRIDE]);
    for (gap, uppers) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
        for upper in uppers {
            (rows[upper], rows[upper + gap]) = swap(rows[upper], rows[upper + gap], gap * STRIDE);
        }
    }
    for (row, lanes) in rows.into_iter().enumerate() {
        tile[first + row * STRIDE] = lanes;
    }
}

/// Swaps the odd runs of `width` bits in one row with the even runs in the other.
#[inline(always)]
fn swap(upper: Lanes, lower: Lanes, width: usize) -> (Lanes, Lanes) {
    let even_runs = u64::MAX / ((1 << width) + 1);
    let changes = [0, 1].map(|lane| (upper[lane] >> width ^ lower[lane]) & even_runs);
    (
        [0, 1].map(|lane| upper[lane] ^ changes[lane] << width),
        [0, 1].map(|lane| lower[lane] ^ changes[lane]),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(16))]

        #[test]
        fn rows_become_columns(rows in prop::collection::vec(any::<Lanes>(), 64)) {
            let mut tile: Tile = rows.clone().try_into().unwrap();
            transpose(&mut tile);
            for (i, j, lane) in (0..8192).map(|bit| (bit / 128, bit / 2 % 64, bit % 2)) {
                prop_assert_eq!(tile[j][lane] >> i & 1, rows[i][lane] >> j & 1);
            }
        }
    }
}
