//! The order-4 construction of entertainmentmathematics.nl: A = B + 16 C.
//!
//! B repeats one magic square P through four planes, and C is a Sudoku cube of the digits 0 to 3.
//! Cubes here are 64 bytes and squares 16, both in reading order.

mod recipe;
pub mod search;
mod typed;

use std::sync::LazyLock;

pub use recipe::Recipe;
pub use typed::{read_square, write_square};

use crate::{Cell, Symmetry};

pub type Square = [u8; 16];
pub type Numbers = [u8; 64];

/// How many Sudoku cubes a link or a control can name. The search must find exactly these.
pub const SUDOKU_CUBES: u8 = 8;

/// For each symmetry, the position whose number its image shows at each position.
pub(crate) static SOURCES: LazyLock<Vec<Numbers>> = LazyLock::new(|| {
    let sources = |symmetry: Symmetry| {
        std::array::from_fn(|index| position(symmetry.source(4, cell(index))) as u8)
    };
    Symmetry::all().map(sources).collect()
});

pub(crate) fn cell(position: usize) -> Cell {
    [position / 16, position / 4 % 4, position % 4]
}

pub(crate) fn position([plane, row, column]: Cell) -> usize {
    16 * plane + 4 * row + column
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

pub(crate) fn rearranged(numbers: &Numbers, sources: &Numbers) -> Numbers {
    sources.map(|source| numbers[usize::from(source) % 64])
}

/// Its images under [`Symmetry::all`], in that order.
pub fn images(numbers: &Numbers) -> impl Iterator<Item = Numbers> {
    SOURCES.iter().map(|sources| rearranged(numbers, sources))
}

/// The least image of a cube of distinct numbers, which stands for its class.
pub(crate) fn canonical(numbers: &Numbers) -> Numbers {
    // A corner and its neighbours decide an image.
    let start = |sources: &&Numbers| {
        u32::from_be_bytes([0, 1, 4, 16].map(|at| numbers[usize::from(sources[at]) % 64]))
    };
    SOURCES.iter().min_by_key(start).map_or(*numbers, |sources| rearranged(numbers, sources))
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
pub(crate) fn is_pan_magic(square: &Square) -> bool {
    let diagonals = |at| sums_to_34(square, [0, at], [1, 1]) && sums_to_34(square, [0, at], [1, 3]);
    is_magic(square) && (0..4).all(diagonals)
}

fn sums_to_34(square: &Square, [row, column]: [usize; 2], [down, across]: [usize; 2]) -> bool {
    let number = |step| square[(row + step * down) % 4 * 4 + (column + step * across) % 4];
    (0..4).map(number).sum::<u8>() == 34
}

#[cfg(test)]
mod tests;
