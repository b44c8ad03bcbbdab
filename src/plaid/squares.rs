//! The colouring, derived from the colours of the four diagonals.

use glam::{Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};
use twisty::{Position, Puzzle, PuzzleKind, Rotation};

/// The Tartan's mechanism.
pub fn puzzle() -> &'static Puzzle {
    Puzzle::get(PuzzleKind::Tartan)
}

/// The squares on a Tartan: four on each of 54 facelets.
pub const SQUARES: usize = 216;

/// One of the four colours, and the diagonal that has it on the solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    fn of_corner(slot: usize) -> Self {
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
pub fn rotation_showing(shown: Plaid, face: usize) -> Option<Rotation> {
    puzzle().rotations.all().find(|&rotation| plaid(rotation, face) == shown)
}

/// The 24 orders of the four colours, alphabetically by their letters.
pub fn orders() -> Vec<[Hue; 4]> {
    let order = |number: usize| {
        let mut left = Hue::ALL.to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|choice| left.remove(choice))
    };
    (0..24).map(order).collect()
}

/// Four colours as their letters.
pub fn word(hues: [Hue; 4]) -> String {
    hues.map(Hue::letter).iter().collect()
}

/// The square in a row and a column of a face, both from 0 to 5.
pub fn square(face: usize, row: usize, column: usize) -> usize {
    4 * (9 * face + 3 * (row / 2) + column / 2) + [[0, 1], [3, 2]][row % 2][column % 2]
}

/// The middle of a square, on the cube that reaches from -1 to 1.
pub fn square_centre(square: usize) -> Vec3 {
    let sticker = &puzzle().stickers[square / 4];
    let face = &puzzle().faces[sticker.face];
    let offset = [Vec2::NEG_ONE, vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)][square % 4] / 6.0;
    sticker.centre + face.right * offset.x + face.down * offset.y
}

/// The square that holds a point of the cube's surface.
pub fn square_at(point: Vec3) -> usize {
    let faces = &puzzle().faces;
    let face =
        faces.iter().position(|face| face.normal.dot(point) > 0.99).expect("a surface point");
    let cell = (faces[face].flatten(point) + 1.0) * 3.0;
    square(face, cell.y as usize, cell.x as usize)
}
