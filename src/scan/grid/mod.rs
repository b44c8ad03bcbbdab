//! Finds the faces in a picture, and samples their colours.

mod blobs;
mod homography;
mod lattice;
mod raster;

use errors::scan::ScanError;
use glam::{Vec2, Vec3};
use twisty::PuzzleKind;

use self::homography::Homography;
use self::lattice::{Lattice, ring};
use self::raster::Raster;
use crate::{Face, Image, Layout, Rgb};

/// Those that do not overlap, the plainest first.
pub fn find_faces(kind: PuzzleKind, image: &Image) -> Result<Vec<Face>, ScanError> {
    let (raster, layout) = (Raster::of(image)?, Layout::of(kind));
    let mut kept: Vec<Lattice> = Vec::new();
    for lattice in lattice::find(&raster, &layout) {
        if !kept.iter().any(|other| {
            other.blobs.iter().flatten().any(|&blob| lattice.blobs.contains(&Some(blob)))
        }) {
            kept.push(lattice);
        }
    }
    Ok(kept.iter().map(|lattice| sample(&raster, &layout, lattice)).collect())
}

/// The face between some corners, which may go round either way.
pub fn sample_face(
    kind: PuzzleKind,
    image: &Image,
    corners: &[[f32; 2]],
) -> Result<Face, ScanError> {
    let (raster, layout) = (Raster::of(image)?, Layout::of(kind));
    let mut corners: Vec<Vec2> =
        corners.iter().map(|&corner| Vec2::from(corner) * raster.size()).collect();
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    corners.sort_by(|first, second| {
        (*first - middle).to_angle().total_cmp(&(*second - middle).to_angle())
    });
    let pairs: Vec<_> = layout.outline.iter().copied().zip(corners).collect();
    let map = Homography::fit(&pairs, 0.001).ok_or(ScanError::BadCorners)?;
    Ok(sample(
        &raster,
        &layout,
        &Lattice { map, blobs: vec![None; layout.cells.len()], score: 0.0 },
    ))
}

fn sample(raster: &Raster, layout: &Layout, Lattice { map, blobs, .. }: &Lattice) -> Face {
    let colour = |cell: usize| {
        let centre = layout.centres[cell];
        // A logo may cover the middle of the face's middle.
        let scales: &[f32] = if centre.length() < 0.01 {
            &[0.45, 0.55, 0.62, 0.68]
        } else {
            &[0.12, 0.25, 0.38, 0.5]
        };
        let shift = blobs[cell].map_or(Vec2::ZERO, |blob| 0.7 * (blob - map.apply(centre)));
        let points = scales.iter().flat_map(|&scale| ring(&layout.cells[cell], centre, scale));
        let pixels = points.filter_map(|point| raster.index(map.apply(point) + shift));
        commonest(&pixels.map(|at| raster.pixels[at]).collect::<Vec<_>>())
    };
    let corners = layout.outline.iter().map(|&corner| (map.apply(corner) / raster.size()).into());
    Face { corners: corners.collect(), colours: (0..layout.cells.len()).map(colour).collect() }
}

/// The mean of the densest group of colours, which leaves out glare, seams and print.
fn commonest(colours: &[Vec3]) -> Rgb {
    let weight =
        |first: Vec3, second: Vec3| (1.0 - first.distance_squared(second) / 900.0).max(0.0);
    let density = |colour: Vec3| colours.iter().map(|&other| weight(colour, other)).sum::<f32>();
    let densest = colours
        .iter()
        .step_by(3)
        .map(|&colour| (density(colour), colour))
        .max_by(|first, second| first.0.total_cmp(&second.0));
    let Some((total, peak)) = densest else { return [0; 3] };
    let mean = colours.iter().map(|&colour| colour * weight(peak, colour)).sum::<Vec3>() / total;
    mean.to_array().map(|channel| channel.round() as u8)
}
