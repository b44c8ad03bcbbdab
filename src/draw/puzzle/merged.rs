//! A crowd of stickers as a few paths, since a browser is slow to move thousands of elements.

use glam::{Vec2, Vec3};
use twisty::{Facelet, Puzzle, Rotation};

use super::mark::Mark;
use super::palette::BODY;
use super::skin::{Skin, laid};
use super::tile::Tile;
use crate::shapes::{Shape, Targets};

/// The most stickers of a picture that each get elements of their own. A 7x7x7 has 294.
const MOST_APART: usize = 300;
/// With more stickers on a face, their symbols would be too small to see.
const MOST_WITH_SYMBOLS: usize = 400;

/// Whether so many stickers are too many to draw, or to read out, one by one.
pub fn is_crowded(stickers: usize) -> bool {
    stickers > MOST_APART
}

/// Some of one face's stickers.
pub(super) struct Crowd<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) skin: &'a Skin,
    pub(super) facelets: &'a [Facelet],
    pub(super) marks: &'a [(usize, Mark)],
    pub(super) face: usize,
    /// Which of its places are drawn.
    pub(super) is_shown: &'a dyn Fn(usize) -> bool,
    /// Takes a point of the solid into the picture.
    pub(super) project: &'a dyn Fn(Vec3) -> Vec2,
}

impl Crowd<'_> {
    /// The stickers on a backing, which takes the presses between them too.
    pub(super) fn shape(&self, backing: Shape) -> Shape {
        let (per_face, tiles) = (self.puzzle.stickers_per_face(), Tile::all(self.puzzle.kind));
        let places = self.face * per_face..(self.face + 1) * per_face;
        let layers = if per_face > MOST_WITH_SYMBOLS { 1 } else { usize::MAX };
        let (mut decals, mut marks) = (Vec::new(), Vec::new());
        for place in places.clone().filter(|&place| (self.is_shown)(place)) {
            let (number, decal) = self.skin.decal(self.facelets[place].sticker);
            let shapes = &decal.shapes[..decal.shapes.len().min(layers)];
            self.add(&mut decals, number, shapes, &tiles[place]);
        }
        for &(place, mark) in self.marks {
            if places.contains(&place) && (self.is_shown)(place) {
                self.add(&mut marks, mark as usize, &mark.shapes(&tiles[place]), &tiles[place]);
            }
        }
        let shapes = decals.into_iter().chain(marks).flatten();
        Shape::group([backing.fill(BODY)].into_iter().chain(shapes).collect()).hit(Targets::MANY)
    }

    /// Lays shapes on a tile, as further parts of those of the same number.
    fn add(&self, all: &mut Vec<Vec<Shape>>, number: usize, shapes: &[Shape], tile: &Tile) {
        if all.len() <= number {
            all.resize(number + 1, Vec::new());
        }
        let (plane, merged) = (tile.plane(self.puzzle, Rotation::IDENTITY), &mut all[number]);
        let map = |point| (self.project)(plane.at(point));
        for (layer, shape) in shapes.iter().enumerate() {
            if !merged.get_mut(layer).is_some_and(|merged| merged.absorb(shape, &map)) {
                merged.extend(laid([shape].into_iter(), &map));
            }
        }
    }
}
