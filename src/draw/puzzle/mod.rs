//! Twisty puzzles as nets and in 3D.
//!
//! A [`Skin`] is what is printed on each sticker, and a [`Position`] carries the stickers to their
//! places, so colours, plaids and numbers all turn with their pieces. For stickers that are not yet
//! a position, as while they are being painted, put the skin on the solved puzzle.
//!
//! Each sticker's shapes are one group, whose hit id is the sticker's place.

mod arrow;
mod badge;
mod cross;
mod mark;
mod motion;
mod net;
mod palette;
pub mod plaids;
mod polygon;
mod skin;
mod slab;
mod solid;
mod symbol;
#[cfg(test)]
mod tests;
mod views;
mod words;

use twisty::Position;

use crate::shapes::Colour;
pub use cross::{CROSS, CrossFace};
pub use mark::FAULT;
pub use mark::Mark;
pub use motion::{Drag, Turning};
pub use net::{Net, NetLayout};
pub use palette::{Palette, Preset};
pub use skin::UNPAINTED;
pub use skin::{Decal, Skin, Tile};
pub use solid::Solid;
pub use views::{camera_showing, face_camera, home_camera};
pub use words::describe;

/// The plastic under the stickers.
pub const BODY: Colour = Colour(0x1b1b20);

/// The labelled net of a position in its standard colours, as an SVG file.
pub fn net_svg(position: &Position) -> String {
    let kind = position.kind();
    let skin = Skin::standard(kind, &Palette::standard(kind));
    Net::new(position, &skin).picture().to_svg()
}
