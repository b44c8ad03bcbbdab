//! Numbers for permutations, combinations and orientations.
//!
//! Each numbering runs from 0 without gaps, and gives 0 to the sorted, lowest or untwisted case.

/// The most items that a permutation, an arrangement or a combination may draw from.
const MOST_ITEMS: usize = 32;

/// Pascal's triangle, indexed by `k` and then `n`.
static BINOMIALS: [[u32; MOST_ITEMS + 1]; MOST_ITEMS + 1] = {
    let mut table = [[0; MOST_ITEMS + 1]; MOST_ITEMS + 1];
    table[0] = [1; MOST_ITEMS + 1];
    let mut k = 1;
    while k <= MOST_ITEMS {
        let mut n = k;
        while n <= MOST_ITEMS {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// The ways to choose `k` of `n` items, for `n` up to 32.
pub const fn binomial(n: usize, k: usize) -> usize {
    BINOMIALS[k][n] as usize
}

/// The ways to line up `k` of `n` items.
pub const fn arrangements(n: usize, k: usize) -> usize {
    if k == 0 { 1 } else { n * arrangements(n - 1, k - 1) }
}

pub const fn factorial(n: usize) -> usize {
    arrangements(n, n)
}

/// The place of distinct `items`, each below `n`, among all such lists in dictionary order.
#[inline]
fn of_arrangement(items: &[u8], n: usize) -> usize {
    let (mut rank, mut used) = (0, 0u32);
    for (place, &item) in items.iter().enumerate() {
        let smaller_used = (used & ((1 << item) - 1)).count_ones();
        rank = rank * (n - place) + usize::from(item) - smaller_used as usize;
        used |= 1 << item;
    }
    rank
}

/// The list of distinct items below `n` that has this place in dictionary order.
#[inline]
pub fn to_arrangement(mut rank: usize, n: usize, items: &mut [u8]) {
    for place in (0..items.len()).rev() {
        let digit = (rank % (n - place)) as u8;
        rank /= n - place;
        items[place] = digit;
        for later in &mut items[place + 1..] {
            *later += u8::from(*later >= digit);
        }
    }
}

/// The place of a permutation of `0..n` in dictionary order, for `n` up to 12.
#[inline]
pub fn of_permutation(items: &[u8]) -> usize {
    of_arrangement(items, items.len())
}

/// Undoes [`of_permutation`].
#[inline]
pub fn to_permutation(rank: usize, items: &mut [u8]) {
    to_arrangement(rank, items.len(), items);
}

/// Whether it takes an odd number of swaps to sort distinct items below 32.
#[inline]
pub fn is_odd(items: &[u8]) -> bool {
    let (mut inversions, mut seen) = (0, 0u32);
    for &item in items {
        inversions += (seen >> item).count_ones();
        seen |= 1 << item;
    }
    inversions % 2 == 1
}

/// The place of a bit mask among all those with as many bits set, smallest first.
#[inline]
pub fn of_combination(mut mask: u32) -> usize {
    let (mut rank, mut k) = (0, 0);
    while mask != 0 {
        k += 1;
        rank += binomial(mask.trailing_zeros() as usize, k);
        mask &= mask - 1;
    }
    rank
}

/// Undoes [`of_combination`] for a mask of `k` bits among the lowest `n`.
#[inline]
pub fn to_combination(mut rank: usize, n: usize, mut k: usize) -> u32 {
    let mut mask = 0;
    for bit in (0..n).rev() {
        let below = binomial(bit, k);
        let chosen = usize::from(rank >= below);
        mask |= (chosen as u32) << bit;
        rank -= below * chosen;
        k -= chosen;
    }
    mask
}

/// Reads orientations as the digits of a number, lowest first.
#[inline]
pub fn of_digits(digits: &[u8], base: usize) -> usize {
    digits.iter().rfold(0, |rank, &digit| rank * base + usize::from(digit))
}

/// Undoes [`of_digits`].
#[inline]
pub fn to_digits(mut rank: usize, base: usize, digits: &mut [u8]) {
    for digit in digits {
        *digit = (rank % base) as u8;
        rank /= base;
    }
}

/// Like [`to_digits`], but the last twist is whatever makes the sum a multiple of `base`.
#[inline]
pub fn to_orientation(rank: usize, base: usize, twists: &mut [u8]) {
    to_digits(rank, base, twists);
    let sum: usize = twists.iter().map(|&twist| usize::from(twist)).sum();
    twists[twists.len() - 1] = ((base - sum % base) % base) as u8;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrangements_come_in_dictionary_order() {
        let mut previous = None;
        for rank in 0..arrangements(7, 4) {
            let mut items = [0; 4];
            to_arrangement(rank, 7, &mut items);
            assert_eq!(of_arrangement(&items, 7), rank);
            assert!(previous < Some(items));
            previous = Some(items);
        }
        assert_eq!(previous, Some([6, 5, 4, 3]));
    }

    #[test]
    fn a_swap_changes_parity() {
        for rank in 0..factorial(6) {
            let mut items = [0; 6];
            to_permutation(rank, &mut items);
            assert_eq!(of_permutation(&items), rank);
            let was_odd = is_odd(&items);
            items.swap(rank % 5, 5);
            assert_ne!(is_odd(&items), was_odd);
        }
        assert!(is_odd(&[1, 2, 3, 0]));
    }

    #[test]
    fn combinations_come_in_numerical_order() {
        let masks: Vec<u32> = (0..1 << 12).filter(|mask: &u32| mask.count_ones() == 4).collect();
        assert_eq!(masks.len(), binomial(12, 4));
        for (rank, &mask) in masks.iter().enumerate() {
            assert_eq!(of_combination(mask), rank);
            assert_eq!(to_combination(rank, 12, 4), mask);
        }
    }

    #[test]
    fn orientations_sum_to_zero() {
        for rank in 0..81 {
            let mut twists = [0; 5];
            to_orientation(rank, 3, &mut twists);
            assert_eq!(twists.iter().sum::<u8>() % 3, 0);
            assert_eq!(of_digits(&twists[..4], 3), rank);
        }
    }
}
