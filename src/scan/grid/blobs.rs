//! Compact regions of even colour, any of which may be a sticker.

use glam::{Mat2, Vec2};

use super::raster::Raster;

/// Faint seams need a low limit, and noisy stickers a high one.
const SLOPE_LIMITS: [f32; 4] = [0.035, 0.07, 0.14, 0.26];
const FEWEST_PIXELS: usize = 14;
const MOST_BLOBS: usize = 300;

#[derive(Clone, Copy)]
pub(super) struct Blob {
    pub(super) centre: Vec2,
    pub(super) area: f32,
    /// The covariance of its points.
    pub(super) spread: Mat2,
}

impl Blob {
    pub(super) fn of(points: impl Iterator<Item = Vec2> + Clone, area_of_each: f32) -> Self {
        let count = points.clone().count() as f32;
        let centre = points.clone().sum::<Vec2>() / count;
        let moments =
            points.map(|point| point - centre).map(|off| Mat2::from_cols(off * off.x, off * off.y));
        Self { centre, area: count * area_of_each, spread: moments.sum::<Mat2>() / count }
    }

    /// A parallelogram gives 1, a triangle 0.87, and a ragged or hollow shape far less.
    fn compactness(&self) -> f32 {
        self.area / (12.0 * self.spread.determinant().max(0.01).sqrt())
    }
}

/// 1 if two spreads have one shape, and more as they differ.
pub(super) fn distortion(first: Mat2, second: Mat2) -> f32 {
    let ratio = first.inverse() * second;
    (ratio.x_axis.x + ratio.y_axis.y) / (2.0 * ratio.determinant().sqrt())
}

pub(super) fn find(raster: &Raster) -> Vec<Blob> {
    let (mut blobs, width, mut region) = (Vec::<Blob>::new(), raster.width, Vec::new());
    for limit in SLOPE_LIMITS.into_iter().rev() {
        let mut is_free: Vec<bool> = raster.slopes.iter().map(|&slope| slope < limit).collect();
        for start in 0..is_free.len() {
            if !std::mem::take(&mut is_free[start]) {
                continue;
            }
            region.clear();
            region.push(start);
            let mut next = 0;
            while let Some(&at) = region.get(next) {
                let round = [at - 1, at + 1, at - width, at + width];
                region
                    .extend(round.into_iter().filter(|&other| std::mem::take(&mut is_free[other])));
                next += 1;
            }
            if !(FEWEST_PIXELS..is_free.len() / 4).contains(&region.len()) {
                continue;
            }
            let blob = Blob::of(
                region.iter().map(|at| Vec2::new((at % width) as f32, (at / width) as f32) + 0.5),
                1.0,
            );
            let is_known = |known: &Blob| {
                known.centre.distance_squared(blob.centre) < 0.06 * known.area
                    && known.area < 3.0 * blob.area
            };
            if blob.compactness() > 0.72
                && distortion(Mat2::IDENTITY, blob.spread) < 2.2
                && !blobs.iter().any(is_known)
            {
                blobs.push(blob);
            }
        }
    }
    blobs.sort_by(|first, second| {
        (second.area * second.compactness().powi(4))
            .total_cmp(&(first.area * first.compactness().powi(4)))
    });
    blobs.truncate(MOST_BLOBS);
    blobs
}
