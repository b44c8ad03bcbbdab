//! A completed cube.

use crate::{Alphabet, CELLS, Cells, Cube, Geometry, Order, Sticker};

/// Two solutions with the same numbers but different blanks are different: so are their messages.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    pub numbers: [u8; CELLS],
    pub blanks: Cells,
}

impl Solution {
    /// The unscrambled cube before it is filled in.
    pub fn givens(&self) -> Cube {
        let mut cube = Cube::default();
        for cell in (Cells::ALL - self.blanks).iter() {
            cube.stickers[cell] = Sticker::new(self.numbers[cell], 0);
        }
        cube
    }

    /// Whether every unit holds 1 to 16, and turns take the cube to these givens.
    pub fn solves(&self, cube: &Cube) -> bool {
        self.numbers.iter().all(|number| (1..=16).contains(number))
            && Geometry::get().conflicts(&self.numbers).is_empty()
            && cube.route(self).is_some()
    }

    /// What the blanks spell.
    pub fn letters(&self, order: Order, alphabet: &Alphabet) -> String {
        let blanks = order.cells().into_iter().filter(|&cell| self.blanks.contains(cell));
        blanks.map(|cell| alphabet.letter(self.numbers[cell])).collect()
    }

    /// The cells that differ in their number, or in being blank.
    pub fn differences(&self, other: &Self) -> Cells {
        let differs = |&cell: &usize| {
            self.numbers[cell] != other.numbers[cell]
                || self.blanks.contains(cell) != other.blanks.contains(cell)
        };
        (0..CELLS).filter(differs).collect()
    }
}
