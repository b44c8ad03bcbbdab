//! Ways to hold a puzzle.

use glam::{Vec2, Vec3, vec2};
use puzzles::Neighbour;
use twisty::Puzzle;

use crate::shapes::Camera;

/// One face towards the holder, one way up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub face: usize,
    /// The face along its top or bottom edge.
    pub(super) neighbour: usize,
    front: Vec3,
    pub(super) up: Vec3,
}

impl Hold {
    /// The hold at one stop of the tour in which the faces are painted.
    pub fn at_stop(puzzle: &Puzzle, stop: usize) -> Self {
        let stop = &puzzle.definition.guide.tour[stop];
        let (neighbour, sign) = match stop.neighbour {
            Neighbour::Above(name) => (name, 1.0),
            Neighbour::Below(name) => (name, -1.0),
        };
        let [face, neighbour] =
            [stop.face, neighbour].map(|name| puzzle.face_named(name).expect("a face"));
        let front = puzzle.faces[face].normal;
        let up = sign * puzzle.faces[neighbour].normal.reject_from(front).normalize();
        Self { face, neighbour, front, up }
    }

    /// Looks at the face from just far enough aside to show its neighbours.
    pub fn camera(self) -> Camera {
        Camera::new(0.36, 0.36).holding(self.front, self.up)
    }

    /// How far a point is to the holder's right, and up.
    pub(super) fn sees(self, point: Vec3) -> Vec2 {
        vec2(point.dot(self.up.cross(self.front)), point.dot(self.up))
    }
}
