//! The parts of a puzzle, named by where its holder sees them.

use glam::{Vec2, Vec3};
use twisty::Puzzle;

/// "top", "front", "lower back-right".
pub(super) fn side(puzzle: &Puzzle, face: usize) -> &'static str {
    match puzzle.face_word(face) {
        "up" => "top",
        "down" => "bottom",
        word => word,
    }
}

/// The side that looks most nearly in a direction.
pub(super) fn side_towards(puzzle: &Puzzle, direction: Vec3) -> &'static str {
    let nearness = |&face: &usize| puzzle.faces[face].normal.dot(direction);
    let nearest = (0..puzzle.faces.len()).max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    side(puzzle, nearest.unwrap_or_default())
}

/// "bottom back left" on a cube; "top", "left", "right" or "back" on a tetrahedron.
pub(super) fn corner(direction: Vec3) -> String {
    let Vec3 { x, y, z } = direction.normalize();
    let words = [(y, "top", "bottom"), (z, "front", "back"), (x, "right", "left")];
    let plain = words.into_iter().filter(|(along, ..)| along.abs() > 0.5);
    let words = plain.map(|(along, more, less)| if along > 0.0 { more } else { less });
    words.collect::<Vec<_>>().join(" ")
}

/// Where something lies from the front face, given how far it is to the right and up.
pub(super) fn bearing(offset: Vec2) -> String {
    let Vec2 { x, y } = offset.normalize();
    let hand = if x > 0.0 { "right" } else { "left" };
    match (x.abs() > 0.1, y) {
        (false, 0.0..) => "above it".to_owned(),
        (false, _) => "below it".to_owned(),
        (true, 0.1..) => format!("at its upper {hand}"),
        (true, ..-0.1) => format!("at its lower {hand}"),
        (true, _) => format!("to its {hand}"),
    }
}
