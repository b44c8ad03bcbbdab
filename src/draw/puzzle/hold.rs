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

    /// The hold through which the hands go from one stop to another, unless that is a plain turn
    /// to the side. The words for the stop start from it too.
    pub fn between(puzzle: &Puzzle, from: usize, to: usize) -> Option<Self> {
        let tour = puzzle.definition.guide.tour;
        let start = tour.iter().position(|stop| Some(stop.face) == tour[to].from);
        let is_level = Self::at_stop(puzzle, from).up.dot(Self::at_stop(puzzle, to).up) > 0.99;
        let via = start.or((!is_level).then_some(0)).filter(|via| ![from, to].contains(via));
        via.map(|via| Self::at_stop(puzzle, via))
    }

    /// The face's stickers, from left to right in each row from the top.
    pub fn reading_order(self, puzzle: &Puzzle) -> Vec<usize> {
        let on_face = |&at: &usize| puzzle.stickers[at].face == self.face;
        let mut stickers: Vec<_> = (0..puzzle.stickers.len()).filter(on_face).collect();
        stickers.sort_by_cached_key(|&at| {
            // A Pyraminx's rows are of triangles that point up and down in turn. The offset keeps
            // every cube's rows clear of the halves at which rounding could split them.
            let top = puzzle.stickers[at]
                .outline
                .iter()
                .map(|&point| (self.sees(point).y * 50.0 + 0.005).round() as i32)
                .max();
            (std::cmp::Reverse(top), (self.sees(puzzle.stickers[at].centre).x * 1000.0) as i32)
        });
        stickers
    }

    /// How far a point is to the holder's right, and up.
    pub(super) fn sees(self, point: Vec3) -> Vec2 {
        vec2(point.dot(self.up.cross(self.front)), point.dot(self.up))
    }
}
