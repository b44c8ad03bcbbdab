//! A picture, shrunk to the size at which grids are sought.

use errors::scan::ScanError;
use glam::{Vec2, Vec3};

use crate::Image;

const LONGEST_SIDE: usize = 400;
const SHORTEST_SIDE: usize = 24;

pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) height: usize,
    /// From 0 to 255.
    pub(super) pixels: Vec<Vec3>,
    /// How sharply the colour changes at each pixel, whatever the exposure.
    pub(super) slopes: Vec<f32>,
}

impl Raster {
    pub(super) fn of(image: &Image) -> Result<Self, ScanError> {
        let step = image.width.max(image.height).div_ceil(LONGEST_SIDE).max(1);
        let (width, height) = (image.width / step, image.height / step);
        if image.width.checked_mul(image.height).and_then(|area| area.checked_mul(4))
            != Some(image.data.len())
        {
            return Err(ScanError::NotPixels);
        } else if width.min(height) < SHORTEST_SIDE {
            return Err(ScanError::TooSmall);
        }
        let mut pixels = vec![Vec3::ZERO; width * height];
        for (y, row) in image.data.chunks(4 * image.width).take(height * step).enumerate() {
            for (sum, run) in
                pixels[y / step * width..][..width].iter_mut().zip(row.chunks(4 * step))
            {
                let colours =
                    run.chunks(4).map(|it| Vec3::new(it[0].into(), it[1].into(), it[2].into()));
                *sum += colours.sum::<Vec3>() / (step * step) as f32;
            }
        }
        let slopes = slopes(&pixels, width);
        Ok(Self { width, height, pixels, slopes })
    }

    pub(super) fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// The pixel that holds a point, unless that is outside.
    pub(super) fn index(&self, point: Vec2) -> Option<usize> {
        let is_inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size()).all();
        is_inside.then(|| point.y as usize * self.width + point.x as usize)
    }
}

/// Changes are measured against the brightness there, so that a dim sticker has edges too.
fn slopes(pixels: &[Vec3], width: usize) -> Vec<f32> {
    let floor =
        10.0 + 0.3 * pixels.iter().map(|it| it.max_element()).sum::<f32>() / pixels.len() as f32;
    let mut slopes = vec![f32::MAX; pixels.len()];
    for at in (width..pixels.len() - width).filter(|at| (1..width - 1).contains(&(at % width))) {
        let (across, down) =
            (pixels[at + 1] - pixels[at - 1], pixels[at + width] - pixels[at - width]);
        slopes[at] = (across * across + down * down).max_element().sqrt()
            / (pixels[at].max_element() + floor);
    }
    slopes
}
