//! A cube in three dimensions: its slices as sheets, one above another, with a bead on each cell.

use draw::shapes::{Anchor, Camera, Paint, Path, Picture, Shape, Vec2, Vec3, vec2, vec3};
use glam::Mat3;

use super::grid::DIGIT;
use super::scene::Scene;
use crate::{Axis, Cell, Line};

const SIZE: Vec2 = vec2(320.0, 500.0);
/// Beads of a larger cube would hide one another.
const LARGEST_BEADED: usize = 6;
/// More would be a thicket.
const MOST_LIT_LINES: usize = 32;
const MOST_SHEETS: usize = 10;
/// Above this order, only the slice in focus is shaded, or turning would stutter.
const LARGEST_SHADED: usize = 20;
const SHADES: usize = 6;
/// A bead's radius, where neighbours in a slice are 1 apart.
const BEAD: f32 = 0.31;

/// Takes places in slices to the picture. In perspective, the lower slices would overlap.
struct Projection {
    view: Mat3,
    /// The distance between slices, where neighbours in a slice are 1 apart.
    rise: f32,
    middle: f32,
    zoom: f32,
}

impl Projection {
    fn new(scene: &Scene, camera: Camera, apart: f32) -> Self {
        let order = scene.cube.order();
        let middle = (order - 1) as f32 / 2.0;
        let gap = 1.0 + apart * 1.5 * middle / order.div_ceil(MOST_SHEETS) as f32;
        // Slices across the rows count upwards, or the cube would be its own mirror image.
        let rise = if scene.axis == Axis::Row { gap } else { -gap };
        let mut projection = Self { view: camera.view(), rise, middle, zoom: 1.0 };
        let corners = [projection.sheet(0), projection.sheet(order - 1)];
        let reach = corners.as_flattened().iter().fold(Vec2::ZERO, |reach, at| reach.max(at.abs()));
        projection.zoom = ((SIZE / 2.0 - vec2(24.0, 16.0)) / reach).min_element();
        projection
    }

    fn viewed(&self, place: Vec3) -> Vec3 {
        let from_middle = place - self.middle;
        self.view * vec3(from_middle.z, from_middle.x * self.rise, from_middle.y)
    }

    fn point(&self, place: Vec3) -> Vec2 {
        let viewed = self.viewed(place);
        vec2(viewed.x, -viewed.y) * self.zoom
    }

    fn sheet(&self, slice: usize) -> [Vec2; 4] {
        let (near, far) = (-0.5, 2.0 * self.middle + 0.5);
        [(near, near), (near, far), (far, far), (far, near)]
            .map(|(down, across)| self.point(vec3(slice as f32, down, across)))
    }

    /// The places of a cube from the farthest to the nearest, closely enough for beads.
    fn back_to_front(&self, order: usize) -> impl Iterator<Item = [usize; 3]> {
        let depth = |place| self.viewed(place).z;
        let reversed = [Vec3::X, Vec3::Y, Vec3::Z].map(|step| depth(step) < depth(Vec3::ZERO));
        (0..order.pow(3)).map(move |index| {
            let place = [index / (order * order), index / order % order, index % order];
            std::array::from_fn(
                |axis| if reversed[axis] { order - 1 - place[axis] } else { place[axis] },
            )
        })
    }
}

impl Scene<'_> {
    /// The cube with its slices pulled `apart`, from 0 to 1. A bead's hit id is its cell's position.
    pub fn solid(&self, camera: Camera, apart: f32) -> Picture {
        let (order, projection) = (self.cube.order(), Projection::new(self, camera, apart));
        let mut under = self.sheets(&projection);
        let mut lit = Path::default();
        for line in self.lit_lines().take(MOST_LIT_LINES) {
            self.trace(line, &projection, &mut lit);
        }
        under.push(Shape::path(lit).fill(Paint::None).stroke(Paint::Danger, 1.6).dashed(5.0));
        let mut chosen = Path::default();
        self.line.inspect(|&line| self.trace(line, &projection, &mut chosen));
        under.push(Shape::path(chosen).fill(Paint::None).stroke(Paint::Accent, 4.0));
        let mut shapes = vec![Shape::group(under).class("overlay")];
        if order <= LARGEST_BEADED {
            for place in projection.back_to_front(order) {
                shapes.push(self.bead(self.axis.cell(place), &projection, 0.0));
            }
        } else {
            shapes.extend(self.cell.map(|cell| self.bead(cell, &projection, 22.0)));
            let key = Shape::text(
                vec2(0.0, SIZE.y / 2.0 - 7.0),
                13.0,
                "Stronger cells hold larger numbers",
            );
            shapes.push(key.fill(Paint::Muted));
        }
        let title = format!("The cube of order {order} in three dimensions");
        Picture::new(-SIZE / 2.0, SIZE, title, shapes)
    }

    fn place(&self, cell: Cell) -> Vec3 {
        let [slice, down, across] = self.axis.place(cell);
        vec3(slice as f32, down as f32, across as f32)
    }

    /// Every slice of a small cube. Of a large one a few, and the one in focus.
    fn sheets(&self, projection: &Projection) -> Vec<Shape> {
        let (order, focus) = (self.cube.order(), self.axis.place(self.focus())[0]);
        let stride = order.div_ceil(MOST_SHEETS);
        let mut shapes = Vec::new();
        for slice in 0..order {
            let chosen = slice == focus && order > MOST_SHEETS;
            if !chosen && slice % stride > 0 && slice + 1 < order {
                continue;
            }
            let (corners, paint) =
                (projection.sheet(slice), if chosen { Paint::Accent } else { Paint::Muted });
            shapes.push(Shape::polygon(&corners).fill(paint).opacity(if chosen {
                0.25
            } else {
                0.09
            }));
            shapes
                .push(Shape::polygon(&corners).fill(Paint::None).stroke(paint, 1.0).opacity(0.55));
            if order > LARGEST_BEADED && (chosen || order <= LARGEST_SHADED) {
                shapes.extend(self.shading(slice, projection));
            }
            if chosen || order <= MOST_SHEETS {
                let left = corners
                    .iter()
                    .fold(corners[0], |left, &at| if at.x < left.x { at } else { left });
                let label = Shape::text(left - vec2(5.0, 0.0), 14.0, (slice + 1).to_string());
                shapes.push(label.anchor(Anchor::End).fill(paint).bold());
            }
        }
        shapes
    }

    /// A slice's cells, stronger for larger numbers.
    fn shading(&self, slice: usize, projection: &Projection) -> Vec<Shape> {
        let (order, numbers) = (self.cube.order(), self.cube.numbers());
        let [least, most] =
            [numbers.iter().min(), numbers.iter().max()].map(|it| it.copied().unwrap_or(0));
        let mut shades = vec![Path::default(); SHADES];
        for (down, across) in (0..order * order).map(|at| (at / order, at % order)) {
            let rise = self.cube[self.axis.cell([slice, down, across])].abs_diff(least);
            let shade = u64::from(rise) * SHADES as u64 / (u64::from(most.abs_diff(least)) + 1);
            let centre = vec3(slice as f32, down as f32, across as f32);
            let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                .map(|(down, across)| projection.point(centre + 0.44 * vec3(0.0, down, across)));
            shades[shade as usize].polyline(&corners).close();
        }
        let filled = |(shade, path)| {
            Shape::path(path).fill(Paint::Accent).opacity(0.1 + 0.16 * shade as f32)
        };
        shades.into_iter().enumerate().map(filled).collect()
    }

    /// Adds a line's straight runs: a broken diagonal has two or three.
    fn trace(&self, line: Line, projection: &Projection, path: &mut Path) {
        let places: Vec<_> = line.cells().map(|cell| self.place(cell)).collect();
        for run in places.chunk_by(|from, to| (*to - *from).abs().max_element() < 1.5) {
            path.polyline(&[run[0], run[run.len() - 1]].map(|place| projection.point(place)));
        }
    }

    fn bead(&self, cell: Cell, projection: &Projection, least_radius: f32) -> Shape {
        let (place, number) = (self.place(cell), self.cube[cell].to_string());
        let (centre, radius) =
            (projection.point(place), (BEAD * projection.zoom).max(least_radius));
        let font = radius * (1.75 / (number.len() as f32 * DIGIT)).min(1.15);
        let (disc, text) = (Shape::circle(centre, radius), Shape::text(centre, font, number));
        let members = if self.cell == Some(cell) {
            vec![disc.fill(Paint::Accent), text.fill(Paint::Paper).bold()]
        } else if self.is_on_line(cell) {
            vec![
                disc.fill(Paint::Paper).stroke(Paint::Accent, 2.5),
                text.fill(Paint::Accent).bold(),
            ]
        } else if self.faults(cell) > 0 {
            vec![
                disc.fill(Paint::Paper).stroke(Paint::Danger, 1.5).dashed(3.0),
                text.fill(Paint::Danger),
            ]
        } else {
            vec![disc.fill(Paint::Paper).stroke(Paint::Muted, 0.8), text]
        };
        Shape::group(members).hit(self.cube.position(cell) as u32)
    }
}
