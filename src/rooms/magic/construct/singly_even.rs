//! Marián Trenkler's simple cubes of order 2t, for odd t.
//!
//! Each octant is a mirror image of one cube of order t, raised cell by cell by a multiple of t³.

use crate::Cube;

/// The multiple of t³ in each octant, for a cell of the small cube in this diagonal layer.
fn multiples(layer: i32) -> [i32; 8] {
    match layer {
        0 => [7, 3, 6, 2, 5, 1, 4, 0],
        1 => [3, 7, 2, 6, 1, 5, 0, 4],
        2 => [0, 1, 3, 2, 5, 4, 6, 7],
        _ if layer % 2 == 1 => [0, 1, 2, 3, 4, 5, 6, 7],
        _ => [7, 6, 5, 4, 3, 2, 1, 0],
    }
}

pub(super) fn simple(order: usize) -> Cube {
    let half = order / 2;
    let t = half as i32;
    Cube::from_fn(order, |cell| {
        let octant = cell.iter().fold(0, |high, &index| 2 * high + usize::from(index >= half));
        // The formula counts from 1.
        let [i, j, k] = cell.map(|index| (index + 1).min(order - index) as i32);
        let digits = [i - j + k - 1, i - j - k, i + j + k - 2];
        let multiple = multiples((i - j + k).rem_euclid(t))[octant];
        digits.iter().fold(multiple, |high, digit| high * t + digit.rem_euclid(t)) + 1
    })
}
