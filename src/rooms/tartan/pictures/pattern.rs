//! Patterns: their seams, their small pictures, and the canvas on which they are drawn.

use crate::{Hue, SQUARES, Seam, puzzle, square_centre, squares};
use glam::{Vec2, Vec3};
use twisty::Position;

use super::patchwork::Patchwork;
use draw::puzzle::plaids::{CORNERS, letter};
use draw::puzzle::{BODY, FAULT, NetLayout, Palette, UNPAINTED};
use draw::shapes::{Camera, Colour, Paint, Path, Picture, Shape, Targets};

/// Where the middle of a square lies on a net, if its face is shown.
fn locate(layout: NetLayout, square: usize) -> Option<Vec2> {
    layout.locate(puzzle(), square / 36, square_centre(square))
}

/// To lay over the cross net: each lined-up seam is closed with its colours, and stitched in white.
pub fn seam_marks(position: &Position, hues: Option<&Palette>) -> Vec<Shape> {
    let colours = squares(position);
    let (mut patchwork, mut stitches) = (Patchwork::default(), Path::default());
    for Seam(pairs) in crate::lined_up(position) {
        let [first, second] = pairs
            .map(|pair| pair.map(|square| locate(NetLayout::Cross, square).unwrap_or_default()));
        let middle = first[0].midpoint(second[1]);
        let (across, along) = ((first[1] - first[0]) * 0.09, (second[0] - first[0]) * 0.84);
        for (pair, along) in pairs.into_iter().zip([-along, along]) {
            let corners = [-across, across, across + along, along - across];
            patchwork.add(colours[pair[0]], corners.map(|corner| middle + corner));
        }
        stitches.circle(middle, 3.4);
    }
    let mut shapes = hues.map_or(Vec::new(), |hues| patchwork.shapes(hues));
    shapes.push(Shape::path(stitches).fill(Colour::WHITE).stroke(BODY, 1.4));
    vec![Shape::group(shapes).class("overlay")]
}

/// Three faces of a position, with no gaps between facelets, so that its pattern stands out.
pub fn thumbnail(position: &Position, hues: &Palette) -> Picture {
    let view = Camera::new(0.66, 0.52).view() * (1.0 / 3_f32.sqrt());
    let project = |point: Vec3| Camera::project(view * point) * 100.0;
    let mut patchwork = Patchwork::default();
    let mut edges = Path::default();
    // The first three faces are U, R and F.
    for (square, hue) in squares(position).into_iter().enumerate().take(SQUARES / 2) {
        let face = &puzzle().faces[square / 36];
        let corner = |unit: Vec2| (face.right * (unit.x - 0.5) + face.down * (unit.y - 0.5)) / 3.0;
        patchwork.add(hue, CORNERS.map(|unit| project(square_centre(square) + corner(unit))));
    }
    for face in &puzzle().faces[..3] {
        edges.polyline(&face.outline.iter().copied().map(project).collect::<Vec<_>>()).close();
    }
    let mut shapes = patchwork.shapes(hues);
    shapes.push(Shape::path(edges).fill(Paint::None).stroke(BODY, 3.0));
    Picture::new(Vec2::splat(-102.0), Vec2::splat(204.0), "Three faces of a Tartan", shapes)
}

/// A drawing of some squares, to be drawn on. Each square's hit id is its number.
pub struct Canvas<'a> {
    pub drawing: &'a [Option<Hue>],
    pub layout: NetLayout,
    /// The facelets that no cubie fits.
    pub faults: &'a [usize],
    /// The square that the keyboard is on.
    pub cursor: Option<usize>,
}

impl Canvas<'_> {
    pub fn targets(&self) -> Targets {
        Targets(
            (0..SQUARES)
                .filter_map(|square| Some((square, locate(self.layout, square)?)))
                .collect(),
        )
    }

    pub fn picture(&self, hues: &Palette) -> Picture {
        let targets = self.targets().0;
        let side = targets[0].1.distance(targets[1].1);
        let tile = |centre: Vec2, width: f32, radius| {
            Shape::rectangle(centre - width / 2.0, Vec2::splat(width), radius)
        };
        let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
        let (mut shapes, mut on_top) = (Vec::new(), Vec::new());
        for face in targets.chunks(36) {
            shapes.push(
                tile(face[0].1.midpoint(face[34].1), 6.0 * side + 4.0, 8.0)
                    .fill(BODY)
                    .class("plate"),
            );
        }
        for facelet in targets.chunks(4) {
            let middle = facelet[0].1.midpoint(facelet[2].1);
            (least, most) = (least.min(middle - side), most.max(middle + side));
            for &(square, centre) in facelet {
                let (centre, hue) = (centre.lerp(middle, 0.06), self.drawing[square]);
                let colour = hue.map_or(UNPAINTED, |hue| hues.colours[hue as usize]);
                shapes.push(
                    tile(centre, 0.94 * side, 3.0)
                        .fill(colour)
                        .stroke(BODY, 0.7)
                        .hit(square as u32),
                );
                on_top.extend(
                    hue.filter(|_| hues.symbols).map(|hue| letter(hue, centre, 0.6 * side, hues)),
                );
                let cursor = tile(centre, 0.8 * side, 3.0).fill(Paint::None).class("cursor");
                let cursor = [cursor.clone().stroke(BODY, 5.0), cursor.stroke(Colour::WHITE, 2.5)];
                on_top.extend(cursor.into_iter().filter(|_| self.cursor == Some(square)));
            }
            if self.faults.contains(&(facelet[0].0 / 4)) {
                let frame = tile(middle, 1.9 * side, 5.0).fill(Paint::None);
                on_top.extend([
                    frame.clone().stroke(Colour::WHITE, 6.0),
                    frame.stroke(FAULT, 4.0).dashed(7.0),
                ]);
            }
        }
        shapes.push(Shape::group(on_top).class("overlay"));
        Picture::new(least - 4.0, most - least + 8.0, "The drawing", shapes)
    }
}
