//! Squares of the four colours, in bulk.

use draw::puzzle::Palette;
use draw::puzzle::plaids::{CORNERS, letter};
use draw::shapes::{Path, Shape};
use glam::{Vec2, vec2};
use plaid::{Hue, Plaid};

/// Many flat squares as one shape for each colour, which keeps a large picture light.
#[derive(Default)]
pub(super) struct Patchwork {
    paths: [Path; 4],
    letters: Vec<(Hue, Vec2, f32)>,
}

impl Patchwork {
    pub(super) fn add(&mut self, hue: Hue, corners: [Vec2; 4]) {
        self.paths[hue as usize].polyline(&corners).close();
    }

    /// Adds an upright plaid from its top left corner.
    pub(super) fn add_plaid(&mut self, plaid: Plaid, corner: Vec2, width: f32, is_lettered: bool) {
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

    pub(super) fn shapes(self, hues: &Palette) -> Vec<Shape> {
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
