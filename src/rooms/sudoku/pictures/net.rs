//! The cross net as a Sudoku grid: thin lines between cells and thick ones round faces, so that it
//! can be printed and written on.

use draw::shapes::{Paint, Picture, Shape, Vec2, vec2};
use glam::Affine2;

use super::drawing::{CellDrawing, NetDrawing};
use crate::{FACES, net_place};

pub(super) const CELL: f32 = 100.0;
/// Room for half of a face's border.
pub(super) const MARGIN: f32 = 5.0;
/// Where each face's name stands, in cells. F has no free side, so its name is at a corner.
const NAME_PLACES: [(f32, f32); 6] =
    [(3.5, 2.0), (2.0, 3.5), (3.6, 3.6), (10.0, 3.5), (3.5, 10.0), (3.5, 14.0)];

/// The middle of a cell in the picture.
pub fn centre(cell: usize) -> Vec2 {
    let (column, row) = net_place(cell);
    (vec2(column as f32, row as f32) + 0.5) * CELL
}

/// The whole net. Each cell's hit id is its number.
pub fn net(drawing: &NetDrawing, title: &str) -> Picture {
    let mut shapes: Vec<Shape> = (0..FACES.len()).flat_map(|at| face(drawing, at)).collect();
    for (name, (x, y)) in FACES.into_iter().zip(NAME_PLACES) {
        shapes.push(Shape::text(vec2(x, y) * CELL, 46.0, name).fill(Paint::Muted));
    }
    shapes.push(Shape::line(&[Vec2::splat(378.0), Vec2::splat(392.0)]).stroke(Paint::Muted, 3.0));
    Picture::new(Vec2::splat(-MARGIN), vec2(12.0, 16.0) * CELL + 2.0 * MARGIN, title, shapes)
}

/// One face, where it lies on the net.
pub(super) fn face(drawing: &NetDrawing, face: usize) -> Vec<Shape> {
    let cells = 16 * face..16 * face + 16;
    let mut shapes: Vec<Shape> =
        cells.map(|at| cell(&drawing.0[at], centre(at)).hit(at as u32)).collect();
    shapes.push(border(centre(16 * face) - CELL / 2.0, Vec2::splat(4.0 * CELL)));
    shapes
}

pub(super) fn cell(drawn: &CellDrawing, centre: Vec2) -> Shape {
    let square = Shape::rectangle(Vec2::splat(-CELL / 2.0), Vec2::splat(CELL), 0.0);
    let mut shapes = vec![drawn.paint_background(square).stroke(Paint::Muted, 1.5)];
    shapes.extend(drawn.shapes());
    Shape::group(shapes).transform(Affine2::from_translation(centre))
}

pub(super) fn border(corner: Vec2, size: Vec2) -> Shape {
    Shape::rectangle(corner, size, 0.0).fill(Paint::None).stroke(Paint::Ink, 6.0).class("overlay")
}
