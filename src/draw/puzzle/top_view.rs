//! A cube's last layer as cubers draw it: from above, with the side stickers round the edge.

use glam::{Vec2, Vec3, Vec3Swizzles};
use twisty::Position;

use super::palette::BODY;
use super::skin::Skin;
use crate::shapes::{Picture, Shape};

const SCALE: f32 = 80.0;
/// How wide the side stickers are drawn, where the top is 2 across.
const RIM: f32 = 0.34;

pub fn top_view(position: &Position, skin: &Skin) -> Picture {
    let puzzle = position.puzzle();
    let depth = 2.0 / f32::from(puzzle.definition.cube_size.unwrap_or(3));
    let mut shapes =
        vec![Shape::rectangle(Vec2::splat(-SCALE), Vec2::splat(2.0 * SCALE), 0.0).fill(BODY)];
    for (place, facelet) in position.facelets().iter().enumerate() {
        if puzzle.stickers[place].centre.y > 1.0 - depth {
            let outwards = puzzle.faces[puzzle.stickers[place].face].normal.xz() * RIM / depth;
            let plane = skin.tile(facelet.sticker).plane(puzzle, facelet.rotation);
            let flatten = |point: Vec3| (point.xz() + outwards * (1.0 - point.y)) * SCALE;
            shapes.push(skin.draw(facelet.sticker, place, &[], &|point| flatten(plane.at(point))));
        }
    }
    let reach = Vec2::splat((1.0 + RIM) * SCALE + 2.0);
    Picture::new(-reach, 2.0 * reach, "The top layer", shapes)
}
