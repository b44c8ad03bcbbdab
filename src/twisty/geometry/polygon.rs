//! Convex polygons in space.

use glam::Vec3;

/// Far above rounding error, and far below the size of any sticker.
pub(super) const TOLERANCE: f32 = 1e-3;

pub(super) fn mean(points: impl ExactSizeIterator<Item = Vec3>) -> Vec3 {
    let count = points.len() as f32;
    points.sum::<Vec3>() / count
}

pub(crate) fn coincide(a: Vec3, b: Vec3) -> bool {
    a.abs_diff_eq(b, TOLERANCE)
}

/// The part of a convex polygon on which `point . normal <= offset`; empty if it has no area.
pub(super) fn clip(polygon: &[Vec3], normal: Vec3, offset: f32) -> Vec<Vec3> {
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
