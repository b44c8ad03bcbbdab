//! The colouring, derived from the colours of the four diagonals.

use twisty::{Position, Rotation};

use crate::puzzle;

/// The squares on a Tartan: four on each of 54 facelets.
pub const SQUARES: usize = 216;

/// One of the four colours, and the diagonal that has it on the solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Blue,
    Green,
    Red,
    Yellow,
}

impl Hue {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Green, Self::Red, Self::Yellow];

    pub fn letter(self) -> char {
        ['B', 'G', 'R', 'Y'][self as usize]
    }

    /// The colour of the diagonal that ends at a corner slot.
    pub(crate) fn of_corner(slot: usize) -> Self {
        let centre = puzzle().pieces[slot].centre;
        let upper_end = centre * centre.y;
        match (upper_end.x > 0.0, upper_end.z > 0.0) {
            (false, true) => Self::Blue,
            (true, true) => Self::Green,
            (false, false) => Self::Red,
            (true, false) => Self::Yellow,
        }
    }
}

/// A facelet's colours, clockwise from the top left.
pub type Plaid = [Hue; 4];

/// What a cubie shows on one face of the cube when it has this rotation.
pub fn plaid(rotation: Rotation, face: usize) -> Plaid {
    let group = &puzzle().rotations;
    [0, 2, 8, 6].map(|corner| {
        let slot = puzzle().stickers[9 * face + corner].piece;
        Hue::of_corner(group.slot(group.inverse(rotation), slot))
    })
}

/// The colour of every square.
pub fn squares(position: &Position) -> Vec<Hue> {
    let facelets = position.facelets().into_iter().enumerate();
    facelets.flat_map(|(place, facelet)| plaid(facelet.rotation, place / 9)).collect()
}

/// The only rotation with which a cubie shows this plaid on this face, unless a colour repeats.
pub(crate) fn rotation_showing(shown: Plaid, face: usize) -> Option<Rotation> {
    puzzle().rotations.all().find(|&rotation| plaid(rotation, face) == shown)
}
