//! The names of faces and axes, on a picture.

use glam::{Vec2, Vec3};
use twisty::Puzzle;

use super::palette::BODY;
use crate::shapes::{Colour, Shape};

/// A name on a dark disc, which reads on any sticker and in either theme.
pub(super) fn badge(name: &str, at: Vec2, radius: f32) -> Shape {
    let size = radius * if name.len() > 1 { 1.08 } else { 1.35 };
    let disc = Shape::circle(at, radius).fill(BODY);
    Shape::group(vec![disc, Shape::text(at, size, name).bold().fill(Colour::WHITE)])
        .class("overlay")
}

/// Where a face's name hides least: the corner between stickers that is nearest to its centre,
/// or on the way there if the centre sticker is large.
pub(super) fn spot(puzzle: &Puzzle, index: usize) -> Vec3 {
    let face = &puzzle.faces[index];
    let stickers = puzzle.stickers.iter().filter(|sticker| sticker.face == index);
    let remoteness = |&corner: &Vec3| {
        let flat = face.flatten(corner);
        (1000.0 * flat.length() + 100.0 * flat.y + 30.0 * flat.x) as i32
    };
    let corners = stickers.flat_map(|sticker| sticker.outline.iter().copied());
    let corner = corners.min_by_key(remoteness).unwrap_or(face.normal);
    face.normal.lerp(corner, puzzle.definition.appearance.badge_reach)
}
