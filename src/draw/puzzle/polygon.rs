//! Convex polygons, flat and in space.

use glam::{Vec2, Vec3};

/// Far above rounding error, and far below the size of any sticker.
pub(super) const TOLERANCE: f32 = 1e-3;

/// Each side, as its two ends.
pub(super) fn sides<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}

/// The radius of the largest circle round the origin that fits inside.
pub(super) fn inradius(corners: &[Vec2]) -> f32 {
    let distance = |(from, to): (Vec2, Vec2)| from.perp_dot(to).abs() / from.distance(to);
    sides(corners).map(distance).fold(f32::MAX, f32::min)
}

/// A polygon that runs clockwise on screen, with every side moved inwards.
pub(super) fn inset(corners: &[Vec2], margin: f32) -> Vec<Vec2> {
    let inwards: Vec<Vec2> =
        sides(corners).map(|(from, to)| (to - from).normalize().perp()).collect();
    let moved = |(index, &corner): (usize, &Vec2)| {
        let (before, after) =
            (inwards[(index + corners.len() - 1) % corners.len()], inwards[index]);
        corner + (before + after) * margin / (1.0 + before.dot(after))
    };
    corners.iter().enumerate().map(moved).collect()
}

/// Where a polygon's outline goes down through the plane `point . axis = height`, and where it
/// comes up again.
pub(super) fn crossing(corners: &[Vec3], axis: Vec3, height: f32) -> Option<(Vec3, Vec3)> {
    let through = |downwards: bool| {
        sides(corners).find_map(|(from, to)| {
            let (start, end) = (from.dot(axis) - height, to.dot(axis) - height);
            let crosses = (start > 0.0) == downwards && (end > 0.0) != downwards;
            crosses.then(|| from.lerp(to, start / (start - end)))
        })
    };
    through(true).zip(through(false))
}

/// The part of a polygon on which `point . axis <= height`.
pub(super) fn below(corners: &[Vec3], axis: Vec3, height: f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (from, to) in sides(corners) {
        let (start, end) = (from.dot(axis) - height, to.dot(axis) - height);
        if start < TOLERANCE {
            kept.push(from);
        }
        if start.min(end) < -TOLERANCE && start.max(end) > TOLERANCE {
            kept.push(from.lerp(to, start / (start - end)));
        }
    }
    kept
}
