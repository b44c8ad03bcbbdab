//! What is printed on each sticker.

use std::rc::Rc;

use glam::{Affine2, Vec2, Vec3, vec2};
use twisty::{PieceKind, Puzzle, PuzzleKind, Rotation};

use super::mark::Mark;
use super::polygon::{inradius, inset};
use super::{BODY, Palette};
use crate::shapes::{Colour, Form, Paint, Path, Shape};

/// A sticker that has not been painted: unlike any colour of any preset.
pub const UNPAINTED: Colour = Colour(0x565760);

/// A blank sticker in its own frame. The origin is its centre, it stands as on the strip net of the
/// solved puzzle, and the circle of radius 50 just fits its cell: a cube's cell is 100 by 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Which sticker this is, which is also its place on the solved puzzle.
    pub sticker: usize,
    /// Its home face.
    pub face: usize,
    /// The sticker and its share of the plastic round it.
    cell: Vec<Vec2>,
    /// The sticker alone.
    pub(super) outline: Vec<Vec2>,
    rounding: f32,
    /// The length on the solid of one unit of this frame.
    unit: f32,
}

impl Tile {
    fn new(puzzle: &Puzzle, index: usize) -> Self {
        let sticker = &puzzle.stickers[index];
        let flatten = |&point: &Vec3| puzzle.faces[sticker.face].flatten(point - sticker.centre);
        let flat: Vec<Vec2> = sticker.outline.iter().map(flatten).collect();
        let unit = inradius(&flat) / 50.0;
        let cell: Vec<Vec2> = flat.iter().map(|&point| point / unit).collect();
        let (margin, rounding) = match puzzle.kind {
            // Plaids lie closer, so that they can be seen to run on into each other.
            PuzzleKind::Tartan => (0.019, 0.06),
            PuzzleKind::Cube2 => (0.036, 0.15),
            PuzzleKind::Cube4 | PuzzleKind::Cube4Super => (0.022, 0.085),
            PuzzleKind::Pyraminx => (0.045, 0.24),
            PuzzleKind::Megaminx => (0.014, 0.05),
            _ => (0.028, 0.115),
        };
        let (outline, rounding) = (inset(&cell, margin / unit), rounding / unit);
        Self { sticker: index, face: sticker.face, cell, outline, rounding, unit }
    }

    /// The whole sticker, with rounded corners.
    pub fn filled(&self, paint: impl Into<Paint>) -> Shape {
        Shape::rounded(&self.outline, self.rounding).fill(paint)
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

    /// Takes a point of this frame to the solid, once the sticker's piece has been rotated.
    pub(super) fn frame(&self, puzzle: &Puzzle, rotation: Rotation) -> Frame {
        let (face, matrix) = (&puzzle.faces[self.face], puzzle.rotations.matrix(rotation));
        Frame {
            centre: matrix * puzzle.stickers[self.sticker].centre,
            right: matrix * face.right * self.unit,
            down: matrix * face.down * self.unit,
        }
    }
}

/// A flat frame in space.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) centre: Vec3,
    pub(super) right: Vec3,
    pub(super) down: Vec3,
}

impl Frame {
    pub(super) fn at(&self, point: Vec2) -> Vec3 {
        self.centre + self.right * point.x + self.down * point.y
    }
}

/// One sticker's artwork, in the frame of its [`Tile`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decal {
    /// Paths are put into true perspective. Text and groups are only slanted, which is quicker.
    pub shapes: Vec<Shape>,
    /// The same in a word or two, for someone who cannot see it.
    pub label: String,
}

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

    /// The puzzle as it is sold: plain colours, the Tartan's plaids, or the supercube's numbered
    /// centres. The palette is that of the same kind.
    pub fn standard(kind: PuzzleKind, palette: &Palette) -> Self {
        if kind == PuzzleKind::Tartan {
            return super::plaids::plaids(palette);
        }
        Self::paint(kind, &|tile| {
            let mut decal = tile.coloured(Some(tile.face as u8), palette);
            if kind == PuzzleKind::Cube4Super {
                number_centre(tile, palette, &mut decal);
            }
            decal
        })
    }

    /// Stickers as someone has painted them, place by place. Show it on the solved position.
    pub fn painted(kind: PuzzleKind, colours: &[Option<u8>], palette: &Palette) -> Self {
        Self::paint(kind, &|tile| tile.coloured(colours[tile.sticker], palette))
    }

    /// What a sticker shows, in words.
    pub fn label(&self, sticker: usize) -> &str {
        &self.0[sticker].1.label
    }

    pub(super) fn tile(&self, sticker: usize) -> &Tile {
        &self.0[sticker].0
    }

    /// A sticker with its marks, taken from its own frame into a picture by `map`.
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
        Shape::group(laid(&mut { shapes }, map)).hit(place as u32)
    }
}

/// Shapes that were drawn round the origin at a tile's scale, taken into a picture by `map`.
pub(super) fn laid(
    shapes: &mut dyn Iterator<Item = &Shape>,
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

/// Numbers a face's four centres in reading order.
fn number_centre(tile: &Tile, palette: &Palette, decal: &mut Decal) {
    let puzzle = Puzzle::get(PuzzleKind::Cube4Super);
    let is_centre =
        |&sticker: &usize| puzzle.pieces[puzzle.stickers[sticker].piece].kind == PieceKind::Centre;
    if !is_centre(&tile.sticker) {
        return;
    }
    let number = (16 * tile.face..=tile.sticker).filter(is_centre).count().to_string();
    let (at, size) = if palette.symbols { (vec2(30.0, -27.0), 32.0) } else { (Vec2::ZERO, 56.0) };
    decal.label = format!("{} {number}", decal.label);
    decal
        .shapes
        .push(Shape::text(at, size, number).bold().fill(palette.colours[tile.face].contrasting()));
}
