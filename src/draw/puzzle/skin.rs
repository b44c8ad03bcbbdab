//! What is printed on each sticker.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use twisty::PuzzleKind;

use super::mark::Mark;
use super::palette::BODY;
use super::tile::{Decal, Tile};
use crate::shapes::{Form, Shape};

/// The artwork of every sticker of a puzzle. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin(Rc<Artwork>);

#[derive(Debug, PartialEq)]
struct Artwork {
    kind: PuzzleKind,
    decals: Vec<Decal>,
    /// Which of them each sticker has.
    worn: Vec<usize>,
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Skin {
    /// Has a painter decorate each sticker.
    pub fn paint(kind: PuzzleKind, painter: &dyn Fn(&Tile) -> Decal) -> Self {
        let decals: Vec<Decal> = Tile::all(kind).iter().map(painter).collect();
        Self(Rc::new(Artwork { kind, worn: (0..decals.len()).collect(), decals }))
    }

    /// The same, for a painter that decorates all the stickers of a class alike. A big cube's
    /// stickers all have one shape, so there each class is painted once.
    pub(super) fn paint_by_class<Class: PartialEq>(
        kind: PuzzleKind,
        classes: &[Class],
        painter: &dyn Fn(&Tile) -> Decal,
    ) -> Self {
        if !kind.is_big_cube() {
            return Self::paint(kind, painter);
        }
        let (mut known, mut decals) = (Vec::new(), Vec::new());
        let decal_of = |(class, tile)| {
            known.iter().position(|&known| known == class).unwrap_or_else(|| {
                known.push(class);
                decals.push(painter(tile));
                decals.len() - 1
            })
        };
        let worn = classes.iter().zip(Tile::all(kind)).map(decal_of).collect();
        Self(Rc::new(Artwork { kind, decals, worn }))
    }

    /// The same, but grey where a sticker is not wanted.
    #[must_use]
    pub fn showing_only(&self, wanted: &[bool]) -> Self {
        let class = |(sticker, &decal): (usize, &usize)| {
            Some(decal).filter(|_| wanted.get(sticker) != Some(&false))
        };
        let classes: Vec<_> = self.0.worn.iter().enumerate().map(class).collect();
        Self::paint_by_class(self.0.kind, &classes, &|tile| {
            classes[tile.sticker].map_or_else(|| tile.ignored(), |at| self.0.decals[at].clone())
        })
    }

    /// What a sticker shows, in words.
    pub fn label(&self, sticker: usize) -> &str {
        &self.decal(sticker).1.label
    }

    pub(super) fn tile(&self, sticker: usize) -> &'static Tile {
        &Tile::all(self.0.kind)[sticker]
    }

    /// A sticker's decal, after a number that it shares with the stickers that wear the same.
    pub(super) fn decal(&self, sticker: usize) -> (usize, &Decal) {
        (self.0.worn[sticker], &self.0.decals[self.0.worn[sticker]])
    }

    /// A sticker with its marks, taken from its own coordinates into a picture by `map`.
    pub(super) fn draw(
        &self,
        sticker: usize,
        place: usize,
        marks: &[(usize, Mark)],
        map: &dyn Fn(Vec2) -> Vec2,
    ) -> Shape {
        let (tile, (_, decal)) = (self.tile(sticker), self.decal(sticker));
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
