//! One sticker's shape, and what is printed on it.

use glam::{Vec2, Vec3, vec2};
use puzzles::PerPuzzle;
use twisty::{Puzzle, PuzzleKind, Rotation};

use super::palette::{Palette, UNPAINTED};
use super::polygon::{inradius, inset};
use crate::shapes::{Paint, Path, Shape};

/// A blank sticker in its own coordinates. The origin is its centre, it stands as on the strip net of the
/// solved puzzle, and the circle of radius 50 just fits its cell: a cube's cell is 100 by 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Which sticker this is, which is also its place on the solved puzzle.
    pub sticker: usize,
    /// Its home face.
    pub face: usize,
    /// The sticker and its share of the plastic round it.
    pub(super) cell: Vec<Vec2>,
    /// The sticker alone.
    pub(super) outline: Vec<Vec2>,
    rounding: f32,
    /// The length on the solid of one unit of these coordinates.
    unit: f32,
}

impl Tile {
    /// Every sticker's, made on first use.
    pub(super) fn all(kind: PuzzleKind) -> &'static [Self] {
        static TILES: PerPuzzle<Vec<Tile>> = PerPuzzle::new();
        TILES.get_or_init(kind, || {
            let puzzle = Puzzle::get(kind);
            (0..puzzle.stickers.len()).map(|sticker| Self::new(puzzle, sticker)).collect()
        })
    }

    fn new(puzzle: &Puzzle, index: usize) -> Self {
        let sticker = &puzzle.stickers[index];
        let flatten = |&point: &Vec3| puzzle.faces[sticker.face].flatten(point - sticker.centre);
        let flat: Vec<Vec2> = sticker.outline.iter().map(flatten).collect();
        let unit = inradius(&flat) / 50.0;
        let cell: Vec<Vec2> = flat.iter().map(|&point| point / unit).collect();
        let (margin, rounding) = puzzle.definition.appearance.margin_and_rounding;
        let (outline, rounding) = (inset(&cell, margin / unit), rounding / unit);
        Self { sticker: index, face: sticker.face, cell, outline, rounding, unit }
    }

    /// The whole sticker, with rounded corners.
    pub fn filled(&self, paint: impl Into<Paint>) -> Shape {
        match self.rounding > 0.0 {
            true => Shape::rounded(&self.outline, self.rounding).fill(paint),
            false => Shape::polygon(&self.outline).fill(paint),
        }
    }

    /// The part of the sticker between its centre and one corner. A square's corners are counted
    /// clockwise from the top left.
    pub fn quarter(&self, corner: usize) -> Shape {
        let reach = self.outline[0].abs().max_element();
        let turn = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][corner];
        let at = |x: f32, y: f32| turn.rotate(vec2(x, y));
        let mut path = Path::default();
        path.polyline(&[at(0.0, -reach), Vec2::ZERO, at(-reach, 0.0)])
            .line_to(at(-reach, self.rounding - reach))
            .curve_to(at(-reach, -reach), at(self.rounding - reach, -reach))
            .close();
        Shape::path(path)
    }

    /// A plain sticker in one of the palette's colours, or an unpainted one.
    pub fn coloured(&self, colour: Option<u8>, palette: &Palette) -> Decal {
        let Some(index) = colour.map(usize::from) else {
            return Decal { shapes: vec![self.filled(UNPAINTED)], label: "blank".to_owned() };
        };
        let mut shapes = vec![self.filled(palette.colours[index])];
        shapes.extend(palette.symbol(index, 23.0));
        Decal { shapes, label: palette.description(index) }
    }

    /// A sticker that does not matter.
    pub(super) fn ignored(&self) -> Decal {
        Decal { shapes: vec![self.filled(UNPAINTED)], label: "ignored".to_owned() }
    }

    /// Takes a point of these coordinates to the solid, once the sticker's piece has been rotated.
    pub(super) fn plane(&self, puzzle: &Puzzle, rotation: Rotation) -> Plane {
        let (face, matrix) = (&puzzle.faces[self.face], puzzle.rotations.matrix(rotation));
        Plane {
            centre: matrix * puzzle.stickers[self.sticker].centre,
            right: matrix * face.right * self.unit,
            down: matrix * face.down * self.unit,
        }
    }
}

/// A sticker's own coordinates, laid in space.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub(super) centre: Vec3,
    pub(super) right: Vec3,
    pub(super) down: Vec3,
}

impl Plane {
    pub(super) fn at(&self, point: Vec2) -> Vec3 {
        self.centre + self.right * point.x + self.down * point.y
    }
}

/// One sticker's artwork, in the coordinates of its [`Tile`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decal {
    /// Paths are put into true perspective. Text and groups are only slanted, which is quicker.
    pub shapes: Vec<Shape>,
    /// The same in a word or two, for someone who cannot see it.
    pub label: String,
}
