//! Cubes whose numbers are put together from three digits in base n.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Cube;

/// The cube of `n² b + n c + d + 1`, where `digits` gives b, c and d from a cell's coordinates.
fn digit_cube(order: usize, digits: impl Fn(i32, i32, i32) -> [i32; 3]) -> Cube {
    let n = order as i32;
    Cube::from_fn(order, |[i, j, k]| {
        digits(i as i32, j as i32, k as i32).iter().fold(0, |high, digit| high * n + digit) + 1
    })
}

/// Simple, and pantriagonal unless 3 divides the order.
pub(super) fn odd_simple(order: usize) -> Cube {
    let n = order as i32;
    digit_cube(order, |i, j, k| {
        [i + j + k + 1, i + j - k, i - j + k].map(|form| form.rem_euclid(n))
    })
}

/// Pandiagonal at order 7, and Nasik above.
pub(super) fn odd_nasik(order: usize, associated: bool) -> Cube {
    let (n, labels) = (order as i32, balanced_labels(order, associated));
    digit_cube(order, |i, j, k| {
        [i + 2 * j + 4 * k + 3, i - 2 * j + 4 * k + 1, i + 2 * j - 4 * k - 1]
            .map(|form| labels[form.rem_euclid(n) as usize])
    })
}

/// Along any line the Nasik forms step by 1 to 7, so a line may meet only one residue class modulo
/// 3, 5 or 7. These labels for the digits give all such classes the same sum. If `mirrored`,
/// opposite digits get opposite labels, which keeps the cube associated.
fn balanced_labels(order: usize, mirrored: bool) -> Vec<i32> {
    let imbalance = |labels: &[i32]| -> i32 {
        let moduli =
            [3, 5, 7].into_iter().filter(|&prime| order.is_multiple_of(prime) && prime < order);
        let classes = moduli.flat_map(|prime| (0..prime).map(move |residue| (prime, residue)));
        let middle = order as i32 / 2;
        let excess = |(prime, residue): (usize, usize)| -> i32 {
            labels[residue..].iter().step_by(prime).map(|label| label - middle).sum()
        };
        classes.map(|class| excess(class).pow(2)).sum()
    };
    let mut labels: Vec<_> = (0..order as i32).collect();
    // The stream is fixed, because a link to an order and class must always give the same cube.
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut current = imbalance(&labels);
    for attempt in 1.. {
        if current == 0 {
            break;
        }
        let [first, second] = [(); 2].map(|()| (random.next_u32() % order as u32) as usize);
        let mut swapped = labels.clone();
        swapped.swap(first, second);
        if mirrored && [first, second].contains(&(order / 2)) {
            continue;
        } else if mirrored && first + second != order - 1 {
            swapped.swap(order - 1 - first, order - 1 - second);
        }
        // An occasional swap for the worse leads out of a local minimum.
        let after = imbalance(&swapped);
        if after <= current || attempt % 1000 == 0 {
            (labels, current) = (swapped, after);
        }
    }
    labels
}

/// Reverses the upper half of 0 to n - 1, so that digits n/2 apart sum to n - 1.
fn fold(n: i32, form: i32) -> i32 {
    let digit = form % n;
    if digit < n / 2 { digit } else { 3 * n / 2 - 1 - digit }
}

/// The cube whose digits are one function of the coordinates in their three cyclic orders.
fn cyclic_cube(order: usize, digit: impl Fn(i32, i32, i32) -> i32) -> Cube {
    digit_cube(order, |i, j, k| [digit(i, j, k), digit(j, k, i), digit(k, i, j)])
}

/// For multiples of 4.
pub(super) fn even_pantriagonal(order: usize) -> Cube {
    let n = order as i32;
    cyclic_cube(order, |i, j, k| fold(n, i + n / 2 * (j + k)))
}

/// For multiples of 8.
pub(super) fn even_nasik(order: usize) -> Cube {
    let n = order as i32;
    cyclic_cube(order, |i, j, k| fold(n, i + n / 4 * j + n / 2 * k))
}

/// For multiples of 4 from 12.
pub(super) fn even_pantriagonal_diagonal(order: usize) -> Cube {
    cyclic_cube(order, |i, j, k| diagonal_digit(order as i32, i, j, k))
}

/// Diagonal and associated, for multiples of 4 from 8.
pub(super) fn even_diagonal(order: usize) -> Cube {
    let n = order as i32;
    cyclic_cube(order, |i, j, k| diagonal_digit(n, fold(n, i), fold(n, j), fold(n, k)))
}

fn diagonal_digit(n: i32, i: i32, j: i32, k: i32) -> i32 {
    let quarter = n / 4;
    let low = |index: i32| index % (2 * quarter) < quarter;
    let is = |form: i32, residue: i32| (form - residue) % quarter == 0;
    let plain = match (low(i), low(j)) {
        (true, true) => !is(i - j, 1),
        (true, false) => is(i + j + 1, 1),
        (false, true) => is(i + j + 1, 0),
        (false, false) => !is(i - j, 0),
    };
    if plain { fold(n, k) } else { n - 1 - fold(n, k) }
}

/// Associated and pantriagonal: each bit of a number is the parity of some bits of its position.
pub(super) fn associated_four() -> Cube {
    const MASKS: [usize; 6] = [59, 47, 37, 25, 22, 21];
    Cube::from_fn(4, |[i, j, k]| {
        let parity = |mask| (((16 * i + 4 * j + k) & mask) as u32).count_ones() as i32 % 2;
        MASKS.into_iter().fold(0, |high, mask: usize| 2 * high + parity(mask)) + 1
    })
}
