//! Pictures for the theorems.

use crate::{Plaid, puzzle, theorems, word};
use glam::{Vec2, vec2};
use twisty::Rotation;

use super::patchwork::Patchwork;
use draw::puzzle::plaids::CORNERS;
use draw::puzzle::{BODY, Palette};
use draw::shapes::{Colour, Paint, Picture, Shape, Targets};

/// One plaid, for a button.
pub fn plaid(plaid: Plaid, hues: &Palette) -> Picture {
    let mut patchwork = Patchwork::default();
    patchwork.add_plaid(plaid, Vec2::splat(2.0), 40.0, hues.symbols);
    let mut shapes = vec![Shape::rectangle(Vec2::ZERO, Vec2::splat(44.0), 4.0).fill(BODY)];
    shapes.extend(patchwork.shapes(hues));
    Picture::new(Vec2::ZERO, Vec2::splat(44.0), word(plaid), shapes)
}

/// The solved cube's six plaids, with a path round the one from which an order is read.
pub fn six_plaids(order: Plaid, hues: &Palette) -> Picture {
    const WIDTH: f32 = 104.0;
    let (mut patchwork, mut shapes) = (Patchwork::default(), Vec::new());
    let corner =
        |face: usize| vec2(8.0 + 124.0 * (face % 3) as f32, 8.0 + 146.0 * (face / 3) as f32);
    for face in 0..6 {
        patchwork.add_plaid(crate::plaid(Rotation::IDENTITY, face), corner(face), WIDTH, true);
        shapes.push(Shape::rectangle(corner(face) - 4.0, Vec2::splat(WIDTH + 8.0), 8.0).fill(BODY));
        shapes.push(Shape::text(
            corner(face) + vec2(WIDTH / 2.0, WIDTH + 19.0),
            16.0,
            puzzle().face_word(face),
        ));
    }
    shapes.extend(patchwork.shapes(hues));
    for (face, first) in theorems::readings(order) {
        let frame = Shape::rectangle(corner(face) - 6.0, Vec2::splat(WIDTH + 12.0), 10.0);
        shapes.push(frame.fill(Paint::None).stroke(Paint::Accent, 4.0));
        for (number, offset) in (1..=4).zip(CORNERS.iter().cycle().skip(first)) {
            let at = corner(face) + 5.0 + *offset * (WIDTH - 10.0);
            shapes.push(Shape::circle(at, 11.0).fill(Colour::WHITE).stroke(BODY, 2.0));
            shapes.push(Shape::text(at, 15.0, number.to_string()).bold().fill(BODY));
        }
    }
    Picture::new(
        Vec2::splat(-2.0),
        vec2(372.0, 292.0),
        "The six plaids of the solved Tartan",
        shapes,
    )
}

/// The multiplication table of the rotations, each shown as the plaid that it brings to the top.
/// Row `r` and column `c` have the hit id `24 * r + c`, counted as in [`theorems::rotations`].
pub fn table(chosen: [Rotation; 2], hues: &Palette) -> (Picture, Targets) {
    const PITCH: f32 = 20.0;
    let rotations = theorems::rotations();
    let (mut patchwork, mut targets, mut cells) = (Patchwork::default(), Vec::new(), Vec::new());
    let mut add = |rotation, at: Vec2| {
        patchwork.add_plaid(crate::plaid(rotation, 0), at + 1.5, PITCH - 3.0, false)
    };
    for (row, &first) in rotations.iter().enumerate() {
        let along = row as f32 * PITCH;
        add(first, vec2(-1.5 * PITCH, along));
        add(first, vec2(along, -1.5 * PITCH));
        for (column, &second) in rotations.iter().enumerate() {
            let (id, at) = (24 * row + column, vec2(column as f32 * PITCH, along));
            add(puzzle().rotations.then(first, second), at);
            targets.push((id, at));
            cells.push(Shape::rectangle(at, Vec2::splat(PITCH), 0.0).hit(id as u32));
        }
    }
    let mut shapes = vec![Shape::group(cells).fill(BODY).stroke(BODY, 2.0)];
    shapes.push(Shape::group(patchwork.shapes(hues)).class("overlay"));
    let [down, across] = chosen.map(|chosen| {
        rotations.iter().take_while(|&&other| other != chosen).count() as f32 * PITCH
    });
    let bands = [
        (vec2(-1.5 * PITCH, down), vec2(across + 2.5 * PITCH, PITCH)),
        (vec2(across, -1.5 * PITCH), vec2(PITCH, down + 2.5 * PITCH)),
    ];
    for (colour, width) in [(BODY, 6.0), (Colour::WHITE, 3.0)] {
        let frame = |(corner, size)| {
            Shape::rectangle(corner, size, 4.0).fill(Paint::None).stroke(colour, width)
        };
        shapes.extend(bands.map(frame).map(|frame| frame.class("overlay")));
    }
    let title = "The multiplication table of the 24 rotations";
    let picture = Picture::new(
        Vec2::splat(-1.5 * PITCH - 4.0),
        Vec2::splat(25.5 * PITCH + 8.0),
        title,
        shapes,
    );
    (picture, Targets(targets))
}
