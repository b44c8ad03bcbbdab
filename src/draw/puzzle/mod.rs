//! Twisty puzzles as nets, in 3D and in words.
//!
//! A [`Skin`] is what is printed on each sticker, and a position carries the stickers to their
//! places, so colours, plaids and numbers all turn with their pieces. For stickers that are not yet
//! a position, as while they are being painted, put the skin on the solved puzzle.
//!
//! Each sticker's shapes are one group, whose hit id is the sticker's place. Past a few hundred
//! stickers, those that look alike on a face are one path instead.

mod arrow;
mod badge;
mod cameras;
mod cross;
mod directions;
mod hold;
mod mark;
mod merged;
mod motion;
mod net;
mod palette;
pub mod plaids;
mod polygon;
mod projection;
mod skin;
mod slab;
mod solid;
mod standard;
mod symbol;
#[cfg(test)]
mod tests;
mod tile;
mod top_view;
pub mod words;

pub use cameras::{camera_showing, home_camera};
pub use cross::{CROSS, CrossFace};
pub use hold::Hold;
pub use mark::{FAULT, Mark};
pub use merged::is_crowded;
pub use motion::{Drag, Turning};
pub use net::{Net, NetLayout};
pub use palette::{BODY, Palette, Preset, UNPAINTED};
pub use skin::Skin;
pub use solid::Solid;
pub use standard::net_svg;
pub use tile::{Decal, Tile};
pub use top_view::top_view;
