//! The 48 rotations and reflections of a cube, and the canonical form that they give.

use crate::{Cell, Cube};

/// The even permutations of the axes, then the odd ones.
const AXES: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// A permutation of the axes, any of which may also be reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    permutation: usize,
    /// One bit an axis.
    reversed: usize,
}

impl Symmetry {
    pub const COUNT: usize = 48;

    /// All of them, starting with the identity.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|index| Self { permutation: index / 8, reversed: index % 8 })
    }

    pub fn is_rotation(self) -> bool {
        (self.permutation >= 3) == (self.reversed.count_ones() % 2 == 1)
    }

    /// The cell whose number the image shows at `cell`.
    pub(crate) fn source(self, order: usize, cell: Cell) -> Cell {
        std::array::from_fn(|axis| {
            let coordinate = cell[AXES[self.permutation][axis]];
            if self.reversed >> axis & 1 == 1 { order - 1 - coordinate } else { coordinate }
        })
    }

    pub fn image(self, cube: &Cube) -> Cube {
        Cube::from_fn(cube.order(), |cell| cube[self.source(cube.order(), cell)])
    }
}

impl Cube {
    /// The first of its 48 images in reading order, which all of those images share.
    pub fn canonical(&self) -> Self {
        // Images are compared unbuilt: with distinct numbers, the first few cells decide.
        let numbers = |symmetry: Symmetry| {
            let cells = (0..self.numbers().len()).map(|position| self.cell(position));
            cells.map(move |cell| self[symmetry.source(self.order(), cell)])
        };
        let least = Symmetry::all().min_by(|&first, &second| numbers(first).cmp(numbers(second)));
        least.map_or_else(|| self.clone(), |symmetry| symmetry.image(self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Class, construct::construct};

    #[test]
    fn the_images_differ_and_share_their_class_and_canonical_form() {
        let cube = construct(crate::Kind::any(5, Class::Diagonal)).unwrap().cube;
        let images: Vec<_> = Symmetry::all().map(|symmetry| symmetry.image(&cube)).collect();
        let distinct: BTreeSet<_> = images.iter().map(Cube::numbers).collect();
        assert_eq!(distinct.len(), 48);
        for image in &images {
            assert_eq!(image.class(), Class::Diagonal);
            assert_eq!(Some(&image.canonical().numbers()), distinct.first());
        }
    }

    #[test]
    fn a_rotation_is_a_symmetry_of_determinant_one() {
        for symmetry in Symmetry::all() {
            let [a, b, c] = [[2, 1, 1], [1, 2, 1], [1, 1, 2]]
                .map(|cell| symmetry.source(3, cell).map(|coordinate| coordinate as i32 - 1));
            let minor = |i: usize, j: usize| b[i] * c[j] - b[j] * c[i];
            let determinant = a[0] * minor(1, 2) + a[1] * minor(2, 0) + a[2] * minor(0, 1);
            assert_eq!(symmetry.is_rotation(), determinant == 1);
        }
    }
}
