//! Stickers that turn a real cube into a Tartan. All lengths are in millimetres.

use crate::{Plaid, puzzle};
use glam::{Vec2, vec2};
use twisty::{Position, PuzzleKind, Rotation};

use super::patchwork::Patchwork;
use draw::puzzle::plaids::{CORNERS, plaids};
use draw::puzzle::{CROSS, Net, NetLayout, Palette};
use draw::shapes::{Anchor, Paint, Path, Picture, Shape};

/// Fits inside the margins of both A4 and US Letter.
const PAPER: Vec2 = vec2(180.0, 248.0);
/// The room for one face's nine stickers, and their heading.
const BLOCK: Vec2 = vec2(60.5, 71.0);
const GUIDE_TOP: f32 = 159.0;

const STEPS: [&str; 9] = [
    "1. Print at 100%, and check the ruler below.",
    "2. Solve your cube, and choose its up and front faces.",
    "3. Cut out the stickers of one face. All nine are alike.",
    "4. Stick them on the same way up, with their top edges",
    "towards the face that is named above them.",
    "5. Check each edge of the cube: squares that meet over",
    "it have one colour. The net shows the finished cube,",
    "with the back face hanging below the down face.",
    "The Tartan is by Jim Saxe and Dan Hoey, 1981.",
];

/// Takes a plaid between its face's own frame and the net's, where a face may be upside down.
pub fn on_net(mut plaid: Plaid, face: usize) -> Plaid {
    if CROSS.iter().any(|side| side.face == face && side.is_upside_down) {
        plaid.rotate_left(2);
    }
    plaid
}

/// One page: 54 stickers of this width, a ruler, and how to put them on.
pub fn sheet(width: f32, hues: &Palette) -> Picture {
    let line = |at: Vec2, size: f32, text: &str| Shape::text(at, size, text).anchor(Anchor::Start);
    let mut shapes = vec![line(vec2(0.0, 4.0), 6.0, "Make your own Tartan").bold()];
    let pitch = (width + 2.5).min((BLOCK.x - 2.0 - width) / 2.0);
    let (mut patchwork, mut cuts) = (Patchwork::default(), Path::default());
    for (index, side) in CROSS.iter().enumerate() {
        // The net wraps round: the row above the first is the last.
        let above = CROSS.iter().find(|other| (other.row + 1) % 4 == side.row && other.column == 1);
        let (face, above) = (side.face, above.expect("the middle column has every row").face);
        let corner = vec2(0.3, 23.0) + BLOCK * vec2((index % 3) as f32, (index / 3) as f32);
        let heading =
            format!("{}: the {} face", puzzle().faces[face].name, puzzle().face_word(face));
        let guide = format!("top edges towards the {} face", puzzle().face_word(above));
        shapes.push(line(corner - vec2(0.0, 7.5), 3.8, &heading).bold());
        shapes.push(line(corner - vec2(0.0, 3.0), 2.9, &guide));
        let plaid = on_net(crate::plaid(Rotation::IDENTITY, face), face);
        for cell in 0..9 {
            let start = corner + vec2((cell % 3) as f32, (cell / 3) as f32) * pitch;
            patchwork.add_plaid(plaid, start, width, hues.symbols);
            cuts.polyline(&CORNERS.map(|unit| start + unit * width)).close();
        }
    }
    shapes.extend(patchwork.shapes(hues));
    shapes.push(Shape::path(cuts).fill(Paint::None).stroke(Paint::Ink, 0.15));
    shapes.push(guide(hues).placed(vec2(0.0, GUIDE_TOP), vec2(66.0, PAPER.y - GUIDE_TOP)));
    for (index, step) in STEPS.into_iter().enumerate() {
        let indent = if step.starts_with(char::is_lowercase) { 4.0 } else { 0.0 };
        shapes.push(line(vec2(74.0 + indent, GUIDE_TOP + 6.0 + 6.0 * index as f32), 3.4, step));
    }
    shapes.extend(ruler(vec2(76.0, 238.0)));
    Picture::new(Vec2::ZERO, PAPER, "A sheet of Tartan stickers, and where they go", shapes)
}

fn guide(hues: &Palette) -> Picture {
    let (position, skin) = (Position::solved(PuzzleKind::Tartan), plaids(hues));
    Net { layout: NetLayout::Cross, labels: true, ..Net::new(&position, &skin) }.picture()
}

fn ruler(start: Vec2) -> [Shape; 2] {
    let mut marks = Path::default();
    marks.polyline(&[start, start + vec2(100.0, 0.0)]);
    for centimetre in 0..=10 {
        let foot = start + vec2(10.0 * centimetre as f32, 0.0);
        marks.polyline(&[foot, foot - vec2(0.0, if centimetre % 5 == 0 { 4.0 } else { 2.5 })]);
    }
    let caption =
        Shape::text(start + vec2(50.0, 4.0), 3.1, "This ruler is 100 mm long at true size.");
    [Shape::path(marks).fill(Paint::None).stroke(Paint::Ink, 0.25), caption]
}
