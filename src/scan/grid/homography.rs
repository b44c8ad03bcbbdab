//! The map from a flat face to its picture.

use glam::{Mat2, Mat3, Vec2};

#[derive(Clone, Copy)]
pub(super) struct Homography(Mat3);

impl Homography {
    pub(super) fn affine(linear: Mat2, from: Vec2, to: Vec2) -> Self {
        Self(Mat3::from_cols(
            linear.x_axis.extend(0.0),
            linear.y_axis.extend(0.0),
            (to - linear * from).extend(1.0),
        ))
    }

    /// By least squares. `stiffness` holds perspective back, so that a few points cannot bend it far.
    pub(super) fn fit(pairs: &[(Vec2, Vec2)], stiffness: f32) -> Option<Self> {
        let middle = pairs.iter().map(|pair| pair.1).sum::<Vec2>() / pairs.len() as f32;
        let scale =
            pairs.iter().map(|pair| pair.1.distance(middle)).sum::<f32>() / pairs.len() as f32;
        let mut system = [[0.0_f32; 9]; 8];
        for &(Vec2 { x, y }, to) in pairs {
            let Vec2 { x: u, y: v } = (to - middle) / scale;
            for row in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v],
            ] {
                for (sums, factor) in system.iter_mut().zip(row) {
                    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        (6..8).for_each(|at| system[at][at] += stiffness);
        // The system is positive definite, so it needs no pivoting.
        for at in 0..8 {
            let pivot = system[at].map(|term| term / system[at][at]);
            for (index, row) in system.iter_mut().enumerate() {
                *row = if index == at {
                    pivot
                } else {
                    std::array::from_fn(|column| row[column] - row[at] * pivot[column])
                };
            }
        }
        let [a, b, c, d, e, f, g, h] = system.map(|row| row[8]);
        let map = Mat3::from_translation(middle)
            * Mat3::from_scale(Vec2::splat(scale))
            * Mat3::from_cols_array(&[a, d, g, b, e, h, c, f, 1.0]);
        (map.is_finite() && g.hypot(h) < 0.7).then_some(Self(map))
    }

    pub(super) fn apply(&self, point: Vec2) -> Vec2 {
        let mapped = self.0 * point.extend(1.0);
        mapped.truncate() / mapped.z
    }

    /// What it does to small steps near a point.
    pub(super) fn linear_at(&self, point: Vec2) -> Mat2 {
        let (image, depth) = (self.apply(point), (self.0 * point.extend(1.0)).z);
        let [x, y] =
            [self.0.x_axis, self.0.y_axis].map(|axis| (axis.truncate() - image * axis.z) / depth);
        Mat2::from_cols(x, y)
    }
}
