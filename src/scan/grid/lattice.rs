//! Lays a face's cells over the blobs of a picture.
//!
//! Any three neighbouring blobs may be three neighbouring cells, which gives a guess. The guesses
//! that meet the most blobs are refined, and then judged by the picture itself.

use glam::{Mat2, Vec2};

use super::blobs::{self, Blob, distortion};
use super::homography::Homography;
use super::raster::Raster;
use crate::Layout;

/// The share of its cell that a sticker's even middle may take.
const FILL: std::ops::Range<f32> = 0.13..1.25;
const LEAST_USUAL_FILL: f32 = 0.25;
const MOST_DISTORTION: f32 = 1.25;
/// How far a blob may lie from its cell's middle, in standard deviations of the cell's points.
const REACH: f32 = 1.1;
const NEIGHBOURS: usize = 5;
const REFINED_GUESSES: usize = 60;

pub(super) struct Lattice {
    pub(super) map: Homography,
    /// For each cell, the middle of its blob.
    pub(super) blobs: Vec<Option<Vec2>>,
    pub(super) score: f32,
}

struct Matcher<'a> {
    raster: &'a Raster,
    layout: &'a Layout,
    cells: Vec<Blob>,
    blobs: Vec<Blob>,
    /// For each square of [`BUCKET`] pixels, the blobs that reach it.
    buckets: Vec<Vec<usize>>,
}

const BUCKET: f32 = 4.0;

/// Every plausible face, the best first.
pub(super) fn find(raster: &Raster, layout: &Layout) -> Vec<Lattice> {
    let matcher = Matcher::new(raster, layout);
    let mut guesses = matcher.guesses();
    guesses.sort_by(|first, second| second.0.total_cmp(&first.0));
    let mut tried: Vec<Vec<Vec2>> = Vec::new();
    let is_new = |(_, map): &(f32, Homography)| {
        let corners: Vec<Vec2> = layout.outline.iter().map(|&corner| map.apply(corner)).collect();
        let reach = 0.15 * map.linear_at(Vec2::ZERO).determinant() * matcher.cells[0].area;
        let is_near = |known: &Vec<Vec2>| {
            corners.iter().all(|corner| known.iter().any(|it| it.distance_squared(*corner) < reach))
        };
        let is_tried = tried.iter().any(is_near);
        tried.extend((!is_tried).then_some(corners));
        !is_tried
    };
    let mut found: Vec<Lattice> = guesses
        .into_iter()
        .filter(is_new)
        .take(REFINED_GUESSES)
        .filter_map(|(_, map)| matcher.refine(map))
        .collect();
    found.sort_by(|first, second| second.score.total_cmp(&first.score));
    found
}

impl<'a> Matcher<'a> {
    fn new(raster: &'a Raster, layout: &'a Layout) -> Self {
        let blobs = blobs::find(raster);
        let mut buckets = vec![Vec::new(); raster.pixels.len()];
        for (index, blob) in blobs.iter().enumerate() {
            let reach = (0.5 * blob.area.sqrt() / BUCKET) as i32 + 1;
            let steps = (-reach..=reach)
                .flat_map(|x| (-reach..=reach).map(move |y| Vec2::new(x as f32, y as f32)));
            steps
                .filter_map(|step| raster.index(blob.centre / BUCKET + step))
                .for_each(|at| buckets[at].push(index));
        }
        Self {
            raster,
            layout,
            cells: layout.cells.iter().map(|cell| shape_of(cell)).collect(),
            blobs,
            buckets,
        }
    }

    /// Each guess, with its merit.
    fn guesses(&self) -> Vec<(f32, Homography)> {
        let is_first_of_turns =
            |&cell: &usize| self.layout.turns().iter().all(|turn| turn[cell] >= cell);
        // Triples of cells that lie alike give one linear map, which is tested once for all.
        let mut triples: Vec<(Mat2, Vec<usize>)> = Vec::new();
        for cell in (0..self.cells.len()).filter(is_first_of_turns) {
            for sides in wedges(&self.cells, cell, 4, |other| {
                other.centre.distance_squared(self.cells[cell].centre)
                    < 3.8 * other.area.max(self.cells[cell].area)
            }) {
                let is_alike = |(known, cells): &&mut (Mat2, Vec<usize>)| {
                    known.abs_diff_eq(sides.inverse(), 0.01)
                        && self.cells[cells[0]].spread.abs_diff_eq(self.cells[cell].spread, 1e-4)
                };
                match triples.iter_mut().find(is_alike) {
                    Some((_, cells)) => cells.push(cell),
                    None => triples.push((sides.inverse(), vec![cell])),
                }
            }
        }
        let areas = || self.cells.iter().map(|cell| cell.area);
        let unlikeness = 3.5 * areas().fold(0.0, f32::max) / areas().fold(f32::MAX, f32::min);
        let (mut guesses, mut best) = (Vec::new(), 0);
        for (index, blob) in self.blobs.iter().enumerate() {
            let is_neighbour = |other: &Blob| {
                (1.0 / unlikeness..unlikeness).contains(&(other.area / blob.area))
                    && (0.35..12.0).contains(
                        &(other.centre.distance_squared(blob.centre) / blob.area.max(other.area)),
                    )
            };
            for sides in wedges(&self.blobs, index, NEIGHBOURS, is_neighbour) {
                for (inverse, cells) in &triples {
                    let linear = sides * *inverse;
                    for &cell in
                        cells.iter().take_while(|&&cell| fits(blob, &self.cells[cell], linear))
                    {
                        let map = Homography::affine(linear, self.cells[cell].centre, blob.centre);
                        let mut misses = (0..self.cells.len())
                            .filter(|&cell| self.blob_at(&map, &self.cells[cell]).is_none());
                        let allowed =
                            self.cells.len() - (best / 2).max(3).max(self.cells.len() / 5);
                        let met = self.cells.len() - misses.by_ref().take(allowed + 1).count();
                        if self.cells.len() - met <= allowed {
                            best = best.max(met);
                            guesses.push((met as f32 + 0.1 * blob.area.ln(), map));
                        }
                    }
                }
            }
        }
        guesses
    }

    fn blob_at(&self, map: &Homography, cell: &Blob) -> Option<&Blob> {
        let centre = map.apply(cell.centre);
        let near = &self.buckets[self.raster.index(centre / BUCKET)?];
        near.first()?;
        let linear = map.linear_at(cell.centre);
        let metric = (linear * cell.spread * linear.transpose()).inverse();
        let is_here = |blob: &&Blob| {
            (blob.centre - centre).dot(metric * (blob.centre - centre)) < REACH * REACH
                && fits(blob, cell, linear)
        };
        near.iter().map(|&index| &self.blobs[index]).find(is_here)
    }

    fn refine(&self, mut map: Homography) -> Option<Lattice> {
        let blobs = |map: &Homography| {
            self.cells.iter().map(|cell| self.blob_at(map, cell)).collect::<Vec<_>>()
        };
        for _ in 0..3 {
            let pairs = self
                .cells
                .iter()
                .zip(blobs(&map))
                .filter_map(|(cell, blob)| Some((cell.centre, blob?.centre)));
            map = Homography::fit(&pairs.collect::<Vec<_>>(), 0.02)?;
        }
        let (blobs, count) = (blobs(&map), self.cells.len() as f32);
        let fill = |(cell, blob): (&Blob, &Option<&Blob>)| {
            Some(blob.as_ref()?.area / (cell.area * map.linear_at(cell.centre).determinant()))
        };
        let mut fills: Vec<f32> = self.cells.iter().zip(&blobs).filter_map(fill).collect();
        fills.sort_unstable_by(f32::total_cmp);
        // A puzzle's stickers are alike, as chance neighbours seldom are.
        let usual = *fills.get(fills.len() / 2).filter(|&&fill| fill > LEAST_USUAL_FILL)?;
        let met = fills
            .iter()
            .map(|fill| if (0.7..1.45).contains(&(fill / usual)) { 1.0 } else { 0.5 })
            .sum::<f32>();
        let even = (0..blobs.len())
            .filter(|&cell| blobs[cell].is_none() && self.is_even(&map, cell))
            .count() as f32;
        let pixels: Vec<_> = self
            .cells
            .iter()
            .map(|cell| self.raster.index(map.apply(cell.centre)).map(|at| self.raster.pixels[at]))
            .collect::<Option<_>>()?;
        let (border, beyond, uniformity) =
            (self.border(&map), self.beyond(&map), self.uniformity(&map));
        let is_face = met >= (0.33 * count).max(3.0)
            && met + even >= (0.72 * count).max(4.0)
            && border > 0.7
            && beyond < 0.3
            && uniformity > if count < 9.0 { 0.85 } else { 0.68 };
        // Stickers are larger, brighter and more colourful than most other things that line up.
        let vividness =
            pixels.iter().map(|it| 1.5 * it.max_element() - it.min_element()).sum::<f32>()
                / count
                / 255.0;
        let size = map.linear_at(Vec2::ZERO).determinant() / self.raster.pixels.len() as f32;
        let score = (met + 0.5 * even) / count + 0.5 * border + 2.0 * uniformity - 0.5 * beyond
            + 0.3 * vividness.min(0.6)
            + 0.1 * size.ln();
        let slant = distortion(
            Mat2::IDENTITY,
            map.linear_at(Vec2::ZERO) * map.linear_at(Vec2::ZERO).transpose(),
        );
        // Four cells are weak evidence, so they must be seen nearly straight on.
        (is_face && size > 0.003 && (count > 4.0 || slant < 1.1 && size > 0.008)).then(|| Lattice {
            map,
            blobs: blobs.iter().map(|blob| blob.map(|it| it.centre)).collect(),
            score,
        })
    }

    /// Whether a cell has one colour, as it may without a blob where like pieces have no seam.
    fn is_even(&self, map: &Homography, cell: usize) -> bool {
        let (outline, centre) = (&self.layout.cells[cell], self.cells[cell].centre);
        let points = ring(outline, centre, 0.45).chain(ring(outline, centre, 0.2));
        let slopes: Vec<f32> =
            points.map(|point| self.slope(map.apply(point)).unwrap_or(f32::MAX)).collect();
        4 * slopes.iter().filter(|&&slope| slope < 0.13).count() >= 3 * slopes.len()
    }

    /// The share of the points near the cells' edges that have the colour further in.
    fn uniformity(&self, map: &Homography) -> f32 {
        let colour = |point| self.raster.index(map.apply(point)).map(|at| self.raster.pixels[at]);
        let pairs =
            self.layout.cells.iter().zip(&self.layout.centres).flat_map(|(cell, &centre)| {
                ring(cell, centre, 0.7)
                    .zip(ring(cell, centre, 0.45).skip(1).chain(ring(cell, centre, 0.45)))
            });
        let agrees = |(outer, inner)| {
            colour(outer)
                .zip(colour(inner))
                .is_some_and(|(a, b)| a.distance(b) < 0.2 * b.length() + 8.0)
        };
        let verdicts: Vec<bool> = pairs.map(agrees).collect();
        verdicts.iter().filter(|&&it| it).count() as f32 / verdicts.len() as f32
    }

    fn slope(&self, point: Vec2) -> Option<f32> {
        self.raster.index(point).map(|at| self.raster.slopes[at])
    }

    /// The share of the face's outline that the picture has an edge along.
    fn border(&self, map: &Homography) -> f32 {
        let depth = 0.35 * self.cells[0].area.sqrt();
        let has_edge = |point: &Vec2| {
            let across =
                (-8..=4).map(|step| *point + point.normalize() * depth * step as f32 / 6.0);
            across.filter_map(|point| self.slope(map.apply(point))).any(|slope| slope > 0.12)
        };
        let points: Vec<Vec2> = sides(&self.layout.outline)
            .flat_map(|(from, to)| {
                [0.15, 0.3, 0.42, 0.58, 0.7, 0.85].map(|share| from.lerp(to, share))
            })
            .collect();
        points.iter().filter(|point| has_edge(point)).count() as f32 / points.len() as f32
    }

    /// The share of the places just outside at which the lattice goes on, as a larger puzzle's would.
    fn beyond(&self, map: &Homography) -> f32 {
        let (mut places, mut met) = (0.0, 0.0);
        for (from, to) in sides(&self.layout.outline) {
            let (outward, depth) = ((from + to).normalize(), (from + to).length() / 2.0);
            for cell in self
                .cells
                .iter()
                .filter(|cell| depth - cell.centre.dot(outward) < 0.6 * cell.area.sqrt())
            {
                let mirrored = Blob {
                    centre: cell.centre + 2.0 * (depth - cell.centre.dot(outward)) * outward,
                    ..*cell
                };
                let own = self.blob_at(map, cell).map_or(f32::MAX, |blob| blob.area);
                places += 1.0;
                met += f32::from(
                    self.blob_at(map, &mirrored)
                        .is_some_and(|blob| (0.8..1.25).contains(&(blob.area / own))),
                );
            }
        }
        met / f32::max(places, 1.0)
    }
}

fn fits(blob: &Blob, cell: &Blob, linear: Mat2) -> bool {
    FILL.contains(&(blob.area / (cell.area * linear.determinant())))
        && distortion(linear * cell.spread * linear.transpose(), blob.spread) < MOST_DISTORTION
}

/// The steps from one blob to each pair of its nearest neighbours that turns clockwise.
fn wedges(
    all: &[Blob],
    apex: usize,
    most: usize,
    is_neighbour: impl Fn(&Blob) -> bool,
) -> Vec<Mat2> {
    let others =
        all.iter().enumerate().filter(|&(index, other)| index != apex && is_neighbour(other));
    let mut steps: Vec<Vec2> = others.map(|(_, other)| other.centre - all[apex].centre).collect();
    steps.sort_by(|first, second| first.length_squared().total_cmp(&second.length_squared()));
    steps.truncate(most);
    let pairs = steps
        .iter()
        .flat_map(|&first| steps.iter().map(move |&second| Mat2::from_cols(first, second)));
    pairs
        .filter(|sides| sides.determinant() > 0.5 * sides.x_axis.length() * sides.y_axis.length())
        .collect()
}

fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Points round a polygon, drawn in towards a centre.
pub(super) fn ring(outline: &[Vec2], centre: Vec2, scale: f32) -> impl Iterator<Item = Vec2> {
    let points = sides(outline)
        .flat_map(|(from, to)| [0.125, 0.375, 0.625, 0.875].map(|share| from.lerp(to, share)));
    points.map(move |point| centre.lerp(point, scale))
}

/// A convex polygon as a blob, from a fine mesh of points.
fn shape_of(outline: &[Vec2]) -> Blob {
    const MESH: usize = 40;
    let (least, most) = outline
        .iter()
        .fold((Vec2::MAX, Vec2::MIN), |(least, most), &it| (least.min(it), most.max(it)));
    let step = (most - least) / MESH as f32;
    let mesh = (0..MESH * MESH)
        .map(|at| least + (Vec2::new((at % MESH) as f32, (at / MESH) as f32) + 0.5) * step);
    let inside: Vec<Vec2> = mesh
        .filter(|&point| sides(outline).all(|(from, to)| (to - from).perp_dot(point - from) >= 0.0))
        .collect();
    Blob::of(inside.iter().copied(), step.element_product())
}
