//! From a solid and its cuts to faces, stickers, pieces and rotations. All floats live here.

mod cutting;
mod faces;
mod rotations;
mod solids;

use glam::{Vec2, Vec3};

pub(crate) use cutting::cut;
pub(crate) use faces::unfold;
pub use rotations::{Rotation, Rotations};
pub(crate) use solids::Solid;

/// Far above rounding error, and far below the size of any sticker.
const TOLERANCE: f32 = 1e-3;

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

/// The Pyraminx's axial pieces are corners, and the 4x4x4's wings are edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Corner,
    Edge,
    Centre,
    Tip,
}

impl PieceKind {
    pub fn name(self) -> &'static str {
        ["corner", "edge", "centre", "tip"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: PieceKind,
    /// Clockwise from outside, starting with the lowest.
    pub stickers: Vec<usize>,
    /// The mean of its stickers' centres.
    pub centre: Vec3,
}

/// An axis by which layers are turned, named for the end from which they are counted.
#[derive(Clone, Debug)]
pub struct Grip {
    pub name: &'static str,
    /// A unit vector towards the named end.
    pub axis: Vec3,
    /// Steps in a full turn.
    pub order: u8,
    /// How far along the axis each cut lies, outermost first. The Skewb's face grips have none.
    pub cuts: Vec<f32>,
}

impl Grip {
    pub(crate) fn layer_count(&self) -> u8 {
        self.cuts.len() as u8 + 1
    }

    /// The mask of every layer.
    pub fn all_layers(&self) -> u8 {
        (1 << self.layer_count()) - 1
    }

    /// The layer that holds a point, counted from 0 at the named end.
    pub fn layer_at(&self, point: Vec3) -> u8 {
        self.cuts.iter().filter(|&&cut| point.dot(self.axis) < cut).count() as u8
    }
}

fn mean(points: impl ExactSizeIterator<Item = Vec3>) -> Vec3 {
    let count = points.len() as f32;
    points.sum::<Vec3>() / count
}

pub(crate) fn coincide(a: Vec3, b: Vec3) -> bool {
    a.abs_diff_eq(b, TOLERANCE)
}

/// The part of a convex polygon on which `point . normal <= offset`; empty if it has no area.
fn clip(polygon: &[Vec3], normal: Vec3, offset: f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let (from_height, to_height) = (from.dot(normal) - offset, to.dot(normal) - offset);
        if from_height < TOLERANCE {
            kept.push(from);
        }
        if from_height.min(to_height) < -TOLERANCE && from_height.max(to_height) > TOLERANCE {
            kept.push(from.lerp(to, from_height / (from_height - to_height)));
        }
    }
    if kept.len() < 3 {
        kept.clear();
    }
    kept
}
