//! The cells of one face, from the puzzle's definition. Every face has the same.

use glam::Vec2;
use twisty::{Puzzle, PuzzleKind, Rotation};

pub struct Layout {
    /// Clockwise, with y down, and with its corners 1 from the origin.
    pub outline: Vec<Vec2>,
    /// In the order of the first face's stickers.
    pub cells: Vec<Vec<Vec2>>,
    pub centres: Vec<Vec2>,
    /// For each face and each way up, the place on the puzzle of each cell.
    pub(crate) places: Vec<Vec<Vec<usize>>>,
}

impl Layout {
    pub fn of(kind: PuzzleKind) -> Self {
        let puzzle = Puzzle::get(kind);
        let (face, group, count) =
            (&puzzle.faces[0], &puzzle.rotations, puzzle.stickers_per_face());
        let radius = face.flatten(face.outline[0]).length();
        let flat = |points: &[_]| {
            points.iter().map(|&point| face.flatten(point) / radius).collect::<Vec<_>>()
        };
        let ways = |onto: usize| {
            let mut rotations: Vec<Rotation> =
                group.all().filter(|&it| group.face(it, 0) == onto).collect();
            // The first is upright on the net.
            rotations.sort_by_key(|&rotation| puzzle.spin(rotation, 0));
            let places = |rotation| (0..count).map(|cell| group.sticker(rotation, cell)).collect();
            rotations.into_iter().map(places).collect()
        };
        let stickers = &puzzle.stickers[..count];
        Self {
            outline: flat(&face.outline),
            cells: stickers.iter().map(|sticker| flat(&sticker.outline)).collect(),
            centres: stickers.iter().map(|sticker| face.flatten(sticker.centre) / radius).collect(),
            places: (0..puzzle.faces.len()).map(ways).collect(),
        }
    }

    /// For each way up, where each cell goes.
    pub(crate) fn turns(&self) -> &[Vec<usize>] {
        &self.places[0]
    }
}
