//! Squares and cubes of order 4, and how they are put together and taken apart.

use crate::Cell;

pub type Square = [u8; 16];
pub type Numbers = [u8; 64];

/// How many Sudoku cubes a link or a control can name. The search must find exactly these.
pub const SUDOKU_CUBES: u8 = 8;
/// The index of S3, the Sudoku cube that the construction's author prints.
pub const PRINTED_SUDOKU: u8 = 2;

/// The cell at a position in reading order.
pub fn cell(position: usize) -> Cell {
    [position / 16, position / 4 % 4, position % 4]
}

/// The row and column of P that a cell of B copies.
pub fn origin([plane, row, column]: Cell) -> [usize; 2] {
    [row ^ plane, column ^ plane]
}

/// The cube B.
pub fn spread(square: &Square) -> Numbers {
    std::array::from_fn(|position| {
        let [row, column] = origin(cell(position));
        square[4 * row + column]
    })
}

/// The cube A.
pub fn combine(square: &Square, sudoku: &Numbers) -> Numbers {
    let spread = spread(square);
    std::array::from_fn(|position| spread[position] + 16 * sudoku[position])
}

/// The square P and the cube C that a cube of 1 to 64 would have, if it were built this way.
pub fn separate(numbers: &Numbers) -> (Square, Numbers) {
    let square = std::array::from_fn(|position| (numbers[position] - 1) % 16 + 1);
    (square, numbers.map(|number| (number - 1) / 16))
}

/// S1 to S4, or the mirror of one, for the Sudoku cubes in lexicographic order from 0.
pub fn sudoku_name(index: u8) -> String {
    if index < 4 { format!("S{}", index + 1) } else { format!("S{} mirrored", 8 - index) }
}

pub fn holds_1_to_16(square: &Square) -> bool {
    (1..=16).all(|number| square.contains(&number))
}

/// Whether the rows, the columns and the two diagonals of a square sum to 34.
pub fn is_magic(square: &Square) -> bool {
    let straight =
        (0..4).all(|at| sums_to_34(square, [at, 0], [0, 1]) && sums_to_34(square, [0, at], [1, 0]));
    straight && sums_to_34(square, [0, 0], [1, 1]) && sums_to_34(square, [0, 3], [1, 3])
}

/// Whether it is magic and its broken diagonals sum to 34 too.
pub fn is_pan_magic(square: &Square) -> bool {
    let diagonals = |at| sums_to_34(square, [0, at], [1, 1]) && sums_to_34(square, [0, at], [1, 3]);
    is_magic(square) && (0..4).all(diagonals)
}

fn sums_to_34(square: &Square, [row, column]: [usize; 2], [down, across]: [usize; 2]) -> bool {
    let number = |step| square[(row + step * down) % 4 * 4 + (column + step * across) % 4];
    (0..4).map(number).sum::<u8>() == 34
}
