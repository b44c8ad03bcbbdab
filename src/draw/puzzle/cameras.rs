//! Where to look at a puzzle from.

use twisty::{Puzzle, PuzzleKind, Turn};

use crate::shapes::Camera;

/// Shows the puzzle with its front face towards the viewer, from a little above and to the right.
pub fn home_camera(kind: PuzzleKind) -> Camera {
    let appearance = &kind.definition().appearance;
    Camera::new(appearance.yaw, appearance.pitch)
}

/// A view in which a turn can be followed. It moves only on a puzzle that can hide a whole layer.
pub fn camera_showing(puzzle: &Puzzle, camera: Camera, turn: Turn) -> Camera {
    let (axis, appearance) = (puzzle.grip(turn).axis, &puzzle.definition.appearance);
    if !appearance.hides_layers || (camera.view() * axis).z >= 0.4 {
        return camera;
    }
    let yaw = if axis.y.abs() > 0.9 { camera.yaw } else { axis.x.atan2(axis.z) + appearance.yaw };
    Camera::new(yaw, appearance.pitch.copysign(axis.y))
}
