//! The borders between neighbouring facelets of a face.

use twisty::Position;

use crate::{square, squares};

/// How many seams a Tartan has.
pub const SEAMS: usize = 72;

/// The two pairs of squares that touch across one border. It is lined up if both pairs agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam(pub [[usize; 2]; 2]);

pub(crate) fn all() -> impl Iterator<Item = Seam> {
    (0..SEAMS).map(|number| {
        let (face, is_upright) = (number / 12, number / 6 % 2 == 0);
        let (before, along) = (1 + 2 * (number / 3 % 2), 2 * (number % 3));
        let at = |along, across| {
            if is_upright { square(face, along, across) } else { square(face, across, along) }
        };
        Seam([along, along + 1].map(|along| [at(along, before), at(along, before + 1)]))
    })
}

/// The seams of a position that are lined up.
pub fn lined_up(position: &Position) -> Vec<Seam> {
    lined_up_in(&squares(position))
}

pub(crate) fn lined_up_in<T: PartialEq>(hues: &[T]) -> Vec<Seam> {
    all().filter(|seam| seam.0.iter().all(|&[one, other]| hues[one] == hues[other])).collect()
}
