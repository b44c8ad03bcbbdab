//! The faces, stickers and pieces of a solid that has been cut.

use glam::{Vec2, Vec3};
use puzzles::PieceKind;

/// A face of the solid. It lies 1 from the origin, so `normal` is also its centre.
#[derive(Clone, Debug)]
pub struct Face {
    pub name: &'static str,
    pub normal: Vec3,
    /// The directions on the solid that point right and down on the net.
    pub right: Vec3,
    pub down: Vec3,
    /// Clockwise from outside.
    pub outline: Vec<Vec3>,
    /// The face's centre on the net, whose y axis points down.
    pub net_centre: Vec2,
}

impl Face {
    /// Where a point of this face lies on the net, measured from the face's centre.
    pub fn flatten(&self, point: Vec3) -> Vec2 {
        Vec2::new(point.dot(self.right), point.dot(self.down))
    }
}

#[derive(Clone, Debug)]
pub struct Sticker {
    pub face: usize,
    pub piece: usize,
    /// Convex, and clockwise from outside.
    pub outline: Vec<Vec3>,
    pub centre: Vec3,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: PieceKind,
    /// Clockwise from outside, starting with the lowest.
    pub stickers: Vec<usize>,
    /// The mean of its stickers' centres.
    pub centre: Vec3,
}
