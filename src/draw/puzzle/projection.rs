//! From a puzzle's points to a picture's, in perspective.

use glam::{Mat3, Vec2, Vec3};
use twisty::Puzzle;

use crate::shapes::{Camera, Shape};

/// The radius in the picture of the sphere through the puzzle's corners.
pub(super) const SCALE: f32 = 200.0;

#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub(super) view: Mat3,
    /// The eye, in the puzzle's coordinates.
    pub(super) eye: Vec3,
}

impl Projection {
    pub(super) fn new(puzzle: &Puzzle, camera: Camera) -> Self {
        let (view, radius) = (camera.view(), puzzle.faces[0].outline[0].length());
        Self { view: view * (1.0 / radius), eye: view.transpose() * Camera::EYE * radius }
    }

    pub(super) fn after(self, motion: Mat3) -> Self {
        Self { view: self.view * motion, eye: motion.transpose() * self.eye }
    }

    pub(super) fn project(&self, point: Vec3) -> Vec2 {
        Camera::project(self.view * point) * SCALE
    }

    /// How squarely a face looks at the eye: 1 head on, and below 0 if it is hidden.
    pub(super) fn facing(&self, normal: Vec3) -> f32 {
        normal.dot((self.eye - normal).normalize())
    }

    pub(super) fn polygon(&self, corners: &[Vec3]) -> Shape {
        Shape::polygon(&corners.iter().map(|&corner| self.project(corner)).collect::<Vec<_>>())
    }
}
