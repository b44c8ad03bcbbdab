//! Arrows that show which way a layer is to be turned.

use glam::{Vec2, Vec3, vec2};
use twisty::{Face, Puzzle, Turn};

use super::palette::BODY;
use super::polygon::crossing;
use crate::shapes::{Colour, Shape};

/// The arrow on one face, if the turn's layers run across it. It has a head for each step.
pub(super) fn across(
    puzzle: &Puzzle,
    turn: Turn,
    face: &Face,
    project: &dyn Fn(Vec3) -> Vec2,
) -> Option<Shape> {
    let grip = puzzle.grip(turn);
    let (down, up) = crossing(&face.outline, grip.axis, middle(puzzle, turn))?;
    let forwards = face.normal.cross(grip.axis).normalize() * f32::from(turn.amount.signum());
    let reach = 0.41 * down.distance(up);
    let width = puzzle.definition.appearance.arrow_width.min(reach / 4.5);
    let heads = turn.amount.unsigned_abs();
    let mut half = vec![vec2(-reach, width)];
    for head in (0..heads).rev() {
        let base = reach - width * (4.4 + 3.4 * f32::from(head));
        half.extend([vec2(base, width), vec2(base, 3.0 * width)]);
    }
    half.push(vec2(reach, 0.0));
    let other_half = half.iter().rev().skip(1).map(|point| vec2(point.x, -point.y));
    let (centre, sideways) = (down.midpoint(up), forwards.cross(face.normal));
    let place = |point: Vec2| project(centre + forwards * point.x + sideways * point.y);
    let outline: Vec<Vec2> = half.iter().copied().chain(other_half).map(place).collect();
    Some(Shape::polygon(&outline).fill(Colour::WHITE).stroke(BODY, 3.0).class("overlay arrow"))
}

/// The height along the axis at which the arrows go round the turn's layers.
fn middle(puzzle: &Puzzle, turn: Turn) -> f32 {
    let grip = puzzle.grip(turn);
    let corners = puzzle.faces.iter().flat_map(|face| &face.outline);
    let heights = corners.map(|corner| corner.dot(grip.axis));
    let (first, last) = (turn.layers.trailing_zeros() as usize, turn.layers.ilog2() as usize);
    let top = match first {
        0 => heights.clone().fold(f32::MIN, f32::max),
        _ => grip.cuts[first - 1],
    };
    let bottom = grip.cuts.get(last).copied().unwrap_or_else(|| heights.fold(f32::MAX, f32::min));
    let lean = if first == 0 { puzzle.definition.appearance.arrow_depth } else { 0.5 };
    top + (bottom - top) * lean
}
