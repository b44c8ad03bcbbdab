//! Where to look at a puzzle from.

use twisty::{Puzzle, PuzzleKind, Turn};

use crate::shapes::Camera;

/// The view in which a puzzle is held for its notation.
pub fn home_camera(kind: PuzzleKind) -> Camera {
    match kind {
        PuzzleKind::Pyraminx => Camera::new(0.72, 0.36),
        PuzzleKind::Skewb => Camera::new(0.74, 0.52),
        PuzzleKind::Megaminx => Camera::new(0.2, 0.72),
        _ => Camera::default(),
    }
}

/// Looks at one face as it stands on the strip net, from just far enough aside to show its
/// neighbours.
pub fn face_camera(kind: PuzzleKind, face: usize) -> Camera {
    let face = &Puzzle::get(kind).faces[face];
    Camera::new(0.36, 0.36).holding(face.normal, -face.down)
}

/// A view in which a turn can be followed. It moves only for the Megaminx's hidden faces and the
/// Skewb's hidden corner: the other puzzles show every layer from home.
pub fn camera_showing(puzzle: &Puzzle, camera: Camera, turn: Turn) -> Camera {
    let (axis, home) = (puzzle.grip(turn).axis, home_camera(puzzle.kind));
    let nearness = |camera: Camera| (camera.view() * axis).z;
    match puzzle.kind {
        PuzzleKind::Megaminx if nearness(camera) < 0.4 => {
            let yaw = if axis.y.abs() > 0.9 { camera.yaw } else { axis.x.atan2(axis.z) + 0.2 };
            Camera::new(yaw, home.pitch.copysign(axis.y))
        }
        PuzzleKind::Skewb if nearness(home) < -0.9 => Camera::new(-0.7, 0.3),
        PuzzleKind::Skewb => home,
        _ => camera,
    }
}
