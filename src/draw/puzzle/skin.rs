//! What is printed on each sticker.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use twisty::{Puzzle, PuzzleKind};

use super::mark::Mark;
use super::palette::BODY;
use super::tile::{Decal, Tile};
use crate::shapes::{Form, Shape};

/// The artwork of every sticker of a puzzle. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin(Rc<[(Tile, Decal)]>);

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Skin {
    /// Has a painter decorate each sticker.
    pub fn paint(kind: PuzzleKind, painter: &dyn Fn(&Tile) -> Decal) -> Self {
        let puzzle = Puzzle::get(kind);
        let painted = |sticker| {
            let tile = Tile::new(puzzle, sticker);
            let decal = painter(&tile);
            (tile, decal)
        };
        Self((0..puzzle.stickers.len()).map(painted).collect())
    }

    /// The same, but grey where a sticker is not wanted.
    #[must_use]
    pub fn showing_only(&self, wanted: &[bool]) -> Self {
        let shown = |(tile, decal): &(Tile, Decal)| match wanted.get(tile.sticker) {
            Some(false) => (tile.clone(), tile.ignored()),
            _ => (tile.clone(), decal.clone()),
        };
        Self(self.0.iter().map(shown).collect())
    }

    /// What a sticker shows, in words.
    pub fn label(&self, sticker: usize) -> &str {
        &self.0[sticker].1.label
    }

    pub(super) fn tile(&self, sticker: usize) -> &Tile {
        &self.0[sticker].0
    }

    /// A sticker with its marks, taken from its own coordinates into a picture by `map`.
    pub(super) fn draw(
        &self,
        sticker: usize,
        place: usize,
        marks: &[(usize, Mark)],
        map: &dyn Fn(Vec2) -> Vec2,
    ) -> Shape {
        let (tile, decal) = &self.0[sticker];
        // The cell hides nothing, but a press between two stickers still finds one of them.
        let cell = Shape::polygon(&tile.cell).fill(BODY);
        let marks = marks.iter().filter(|mark| mark.0 == place);
        let marks: Vec<Shape> = marks.flat_map(|mark| mark.1.shapes(tile)).collect();
        let shapes = [&cell].into_iter().chain(&decal.shapes).chain(&marks);
        Shape::group(laid(shapes, map)).hit(place as u32)
    }
}

/// Shapes that were drawn round the origin at a tile's scale, taken into a picture by `map`.
pub(super) fn laid<'a>(
    shapes: impl Iterator<Item = &'a Shape>,
    map: &dyn Fn(Vec2) -> Vec2,
) -> Vec<Shape> {
    let slope = |along: Vec2| (map(along * 25.0) - map(along * -25.0)) / 50.0;
    let slant = Affine2::from_cols(slope(Vec2::X), slope(Vec2::Y), map(Vec2::ZERO));
    let scale = slant.matrix2.determinant().abs().sqrt();
    let lay = |shape: &Shape| match shape.form {
        Form::Path(_) => shape.mapped(map, scale),
        _ => shape.clone().transform(slant),
    };
    shapes.map(lay).collect()
}
