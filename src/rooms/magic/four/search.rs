//! Finds the ingredients of the construction, and the collections that it makes.

use super::images::{canonical, position};
use super::parts::{Numbers, PRINTED_SUDOKU, Square, combine, is_pan_magic};
use super::recipe::Recipe;
use crate::{Family, Line};

/// Every cube whose rows, columns, pillars and space diagonals each hold 0 to 3, and whose plane
/// diagonals each sum to 6, in lexicographic order.
pub fn sudoku_cubes() -> Vec<Numbers> {
    let mut search = SudokuSearch {
        rivals: [0; 64],
        diagonals_ending: std::array::from_fn(|_| Vec::new()),
        found: Vec::new(),
    };
    for line in Line::unbroken(4) {
        let positions = [0, 1, 2, 3].map(|steps| position(line.cell(steps)));
        if line.family() == Family::PlaneDiagonal {
            search.diagonals_ending[positions[3]].push(positions);
        } else {
            let mask = positions.iter().fold(0, |mask, position| mask | 1 << position);
            positions.iter().for_each(|&position| search.rivals[position] |= mask);
        }
    }
    search.fill(0, &mut [0; 64], [0; 4]);
    search.found
}

struct SudokuSearch {
    /// For each cell, the cells that may not repeat its digit.
    rivals: [u64; 64],
    /// For each cell, the plane diagonals that it completes.
    diagonals_ending: [Vec<[usize; 4]>; 64],
    found: Vec<Numbers>,
}

impl SudokuSearch {
    /// `holders` has, for each digit, the cells that hold it so far.
    fn fill(&mut self, position: usize, digits: &mut Numbers, holders: [u64; 4]) {
        if position == digits.len() {
            return self.found.push(*digits);
        }
        for digit in 0..4 {
            if holders[digit] & self.rivals[position] != 0 {
                continue;
            }
            digits[position] = digit as u8;
            let sum = |diagonal: &[usize; 4]| diagonal.iter().map(|&at| digits[at]).sum::<u8>();
            if self.diagonals_ending[position].iter().all(|diagonal| sum(diagonal) == 6) {
                let mut holders = holders;
                holders[digit] |= 1 << position;
                self.fill(position + 1, digits, holders);
            }
        }
    }
}

/// Every pan magic square of 1 to 16, in lexicographic order.
///
/// In such a square every 2x2 block sums to 34, and cells two apart on a diagonal sum to 17. So
/// three numbers of the first row and one of the second decide it.
pub(crate) fn pan_magic_squares() -> Vec<Square> {
    let mut squares = Vec::new();
    for first in 1..=16 {
        for second in 1..=16 {
            for third in 1..=16 {
                complete_row([first, second, third, 34 - first - second - third], &mut squares);
            }
        }
    }
    squares
}

#[inline(never)]
fn complete_row(top: [i8; 4], squares: &mut Vec<Square>) {
    let Some(used) = claim(0, top) else { return };
    for start in 1..=16 {
        let mut next = [start; 4];
        for column in 1..4 {
            next[column] = 34 - top[column - 1] - top[column] - next[column - 1];
        }
        if claim(used, next).is_some() {
            let opposite = |[a, b, c, d]: [i8; 4]| [c, d, a, b].map(|number| 17 - number);
            let rows = [top, next, opposite(top), opposite(next)];
            let square = std::array::from_fn(|at| rows[at / 4][at % 4].cast_unsigned());
            squares.extend(Some(square).filter(is_pan_magic));
        }
    }
}

/// Adds a row's numbers, and their complements to 17, to a set; unless one is out of range or taken.
fn claim(used: u32, row: [i8; 4]) -> Option<u32> {
    row.into_iter().try_fold(used, |used, number| {
        let free = (1..=16).contains(&number) && used >> number & 1 == 0;
        free.then(|| used | 1 << number | 1 << (17 - number))
    })
}

/// The cubes that one Sudoku cube makes with every pan magic square.
pub fn collection(sudoku: &Numbers) -> Vec<Numbers> {
    pan_magic_squares().iter().map(|square| combine(square, sudoku)).collect()
}

/// For each cube the number of its class under the 48 symmetries, from 0 in order of appearance.
pub fn classes(cubes: &[Numbers]) -> Vec<usize> {
    let mut seen = Vec::new();
    let class = |cube| {
        let form = canonical(cube);
        seen.iter().position(|earlier| *earlier == form).unwrap_or_else(|| {
            seen.push(form);
            seen.len() - 1
        })
    };
    cubes.iter().map(class).collect()
}

/// The cube of the first recipe and the printed Sudoku cube.
pub(crate) fn example() -> Numbers {
    combine(&Recipe::default().square(), &sudoku_cubes()[usize::from(PRINTED_SUDOKU)])
}
