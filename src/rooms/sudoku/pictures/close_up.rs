//! All that bears on one cell, large enough for a finger: its face, and the rest of its two bands.

use draw::shapes::{Anchor, Paint, Picture, Shape, Vec2, vec2};

use super::drawing::{CellDrawing, NetDrawing};
use super::net::{CELL, MARGIN, border, cell, centre, face};
use crate::{CELLS, Cells, FACES, Geometry, UNITS};

/// The room between the two halves, and above each band for its name.
const GAP: f32 = 10.0;
const LABEL: f32 = 40.0;

/// A cell's hit id is its number. On the small net, a face's is [`CELLS`] more than its number.
pub fn close_up(drawing: &NetDrawing, focus: usize, title: &str) -> Picture {
    let (geometry, shown, side) = (Geometry::get(), focus / 16, 4.0 * CELL);
    let own =
        Picture::new(centre(16 * shown) - CELL / 2.0, Vec2::splat(side), "", face(drawing, shown));
    let mut shapes = vec![own.placed(Vec2::ZERO, Vec2::splat(side))];
    shapes.push(
        small_net(drawing, shown)
            .placed(vec2(side + GAP + CELL / 2.0, 0.0), vec2(0.75 * side, side)),
    );
    let mut bands: Vec<Cells> = (FACES.len()..UNITS)
        .map(|unit| geometry.unit(unit))
        .filter(|band| band.contains(focus))
        .collect();
    bands.sort_by_key(|band| !band.contains(focus ^ 1));
    for ((band, name), left) in
        bands.into_iter().zip(["Band across", "Band down"]).zip([0.0, side + GAP])
    {
        let (corner, rest) = (vec2(left, side + LABEL), band - geometry.unit(shown));
        let faces: Vec<_> = rest.iter().step_by(4).map(|at| FACES[at / 16]).collect();
        let label = Shape::text(
            corner - vec2(0.0, 0.5 * LABEL),
            29.0,
            format!("{name}: {}", faces.join(" ")),
        );
        shapes.push(label.anchor(Anchor::Start).fill(Paint::Muted));
        for (index, at) in rest.iter().enumerate() {
            let place = vec2((index % 4) as f32, (index / 4) as f32) + 0.5;
            shapes.push(cell(&drawing.0[at], corner + place * CELL).hit(at as u32));
        }
        shapes.push(border(corner, vec2(side, 3.0 * CELL)));
    }
    let size = vec2(2.0 * side + GAP, side + LABEL + 3.0 * CELL);
    Picture::new(Vec2::splat(-MARGIN / 2.0), size + MARGIN, title, shapes)
}

/// The net without its numbers. It shows where the blanks, the holes and the marked cells are.
fn small_net(drawing: &NetDrawing, shown: usize) -> Picture {
    let mut shapes = Vec::new();
    for (face, name) in FACES.into_iter().enumerate() {
        let (corner, size) = (centre(16 * face) - CELL / 2.0, Vec2::splat(4.0 * CELL));
        let mut members = vec![Shape::rectangle(corner, size, 0.0).fill(Paint::Paper)];
        members.extend((16 * face..16 * face + 16).filter_map(|at| drawing.0[at].dot(centre(at))));
        members.push(Shape::text(corner + size / 2.0, 170.0, name).fill(Paint::Muted));
        members
            .push(Shape::rectangle(corner, size, 0.0).fill(Paint::None).stroke(Paint::Muted, 10.0));
        shapes.push(Shape::group(members).hit((CELLS + face) as u32));
    }
    let ring = Shape::rectangle(centre(16 * shown) - CELL / 2.0, Vec2::splat(4.0 * CELL), 0.0);
    shapes.push(ring.fill(Paint::None).stroke(Paint::Accent, 32.0).class("overlay"));
    Picture::new(Vec2::ZERO, vec2(12.0, 16.0) * CELL, "", shapes)
}

/// A piece's stickers side by side, as they are printed.
pub fn piece(drawing: &NetDrawing, piece: usize) -> Picture {
    let cells = Geometry::get().slot_cells(piece);
    let sticker = |(index, &at): (usize, &usize)| {
        let CellDrawing { sticker, underline, .. } = drawing.0[at];
        cell(
            &CellDrawing { sticker, underline, ..CellDrawing::default() },
            vec2(index as f32 + 0.5, 0.5) * CELL,
        )
    };
    Picture::new(
        Vec2::ZERO,
        vec2(cells.len() as f32, 1.0) * CELL,
        "",
        cells.iter().enumerate().map(sticker).collect(),
    )
}
