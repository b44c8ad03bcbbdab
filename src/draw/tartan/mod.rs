//! The Tartan's stickers.

mod skins;

pub use skins::{Look, plaid_decal, plaids, skin};
