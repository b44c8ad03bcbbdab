//! Sixteen slots, one byte each: the piece in the low four bits and its twist above them.

use wide::u8x16;

pub(crate) type Lanes = [u8; 16];

pub(crate) const PIECE: u8 = 0x0f;
pub(crate) const TWIST_SHIFT: u8 = 4;

/// `first` followed by `second`, where a whole turn of each slot's twist is `full_turns`.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline]
pub(super) fn product(first: Lanes, second: Lanes, full_turns: Lanes) -> Lanes {
    use std::arch::wasm32::*;

    let load = |lanes: Lanes| {
        let [low, high] = halves(lanes);
        u64x2(low, high)
    };
    let (second, pieces) = (load(second), u8x16_splat(PIECE));
    let moved = u8x16_swizzle(load(first), v128_and(second, pieces));
    let sum = u8x16_add(moved, v128_andnot(second, pieces));
    let reduced = u8x16_min(sum, u8x16_sub(sum, load(full_turns)));
    bytemuck::cast([u64x2_extract_lane::<0>(reduced), u64x2_extract_lane::<1>(reduced)])
}

/// `first` followed by `second`, where a whole turn of each slot's twist is `full_turns`.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline]
pub(super) fn product(first: Lanes, second: Lanes, full_turns: Lanes) -> Lanes {
    let moved = second.map(|lane| first[usize::from(lane & PIECE)]);
    std::array::from_fn(|slot| {
        let sum = moved[slot] + (second[slot] & !PIECE);
        sum.min(sum.wrapping_sub(full_turns[slot]))
    })
}

/// Every twist the other way round.
#[inline]
pub(super) fn untwisted(lanes: Lanes, full_turns: Lanes) -> Lanes {
    let (lanes, full_turns) = (u8x16::from_array(lanes), u8x16::from_array(full_turns));
    let opposite = full_turns - (lanes & u8x16::splat(!PIECE)) + (lanes & u8x16::splat(PIECE));
    opposite.min(opposite - full_turns).to_array()
}

#[inline]
pub(super) fn inverse(lanes: Lanes, full_turns: Lanes) -> Lanes {
    let mut inverse = [0; 16];
    for (slot, lane) in (0..).zip(lanes) {
        inverse[usize::from(lane & PIECE)] = slot | lane & !PIECE;
    }
    untwisted(inverse, full_turns)
}

/// The first and the last eight lanes, each with its first lane in the lowest byte.
#[inline]
pub(super) fn halves(lanes: Lanes) -> [u64; 2] {
    bytemuck::cast::<_, [u64; 2]>(lanes).map(u64::from_le)
}

/// One bit of every lane, as a mask.
#[inline]
pub(super) fn gather_bit(lanes: Lanes, bit: u8) -> usize {
    let gather =
        |half: u64| (half >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let [low, high] = halves(lanes);
    (gather(low) | gather(high) << 8) as usize
}
