//! The Tartan's stickers, and the other pictures of its room.

mod diagrams;
mod pattern;
mod sheet;
mod skins;

use glam::{Vec2, vec2};
use tartan::{Hue, Plaid};

use crate::puzzle::Palette;
use crate::shapes::{Path, Shape};
pub use diagrams::{plaid, six_plaids, table};
pub use pattern::{Canvas, seam_marks, thumbnail};
pub use sheet::sheet;
pub(crate) use skins::plaids;
pub use skins::{Look, painted, skin};

/// Where each square of a plaid starts, in squares from its top left.
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// Many flat squares as one shape for each colour, which keeps a large picture light.
#[derive(Default)]
struct Patchwork {
    paths: [Path; 4],
    letters: Vec<(Hue, Vec2, f32)>,
}

impl Patchwork {
    fn add(&mut self, hue: Hue, corners: [Vec2; 4]) {
        self.paths[hue as usize].polyline(&corners).close();
    }

    /// Adds an upright plaid from its top left corner.
    fn add_plaid(&mut self, plaid: Plaid, corner: Vec2, width: f32, is_lettered: bool) {
        let side = width / 2.0;
        for (hue, offset) in plaid.into_iter().zip(CORNERS) {
            let start = corner + offset * side;
            self.add(hue, CORNERS.map(|unit| start + unit * side));
            self.letters.extend(is_lettered.then_some((
                hue,
                start + vec2(side, side) / 2.0,
                0.62 * side,
            )));
        }
    }

    fn shapes(self, hues: &Palette) -> Vec<Shape> {
        let squares = self
            .paths
            .into_iter()
            .zip(&hues.colours)
            .map(|(path, &colour)| Shape::path(path).fill(colour));
        squares
            .chain(self.letters.into_iter().map(|(hue, at, size)| letter(hue, at, size, hues)))
            .collect()
    }
}

/// A colour's letter, to be read on that colour.
fn letter(hue: Hue, at: Vec2, size: f32, hues: &Palette) -> Shape {
    Shape::text(at, size, hue.letter()).bold().fill(hues.colours[hue as usize].contrasting())
}
