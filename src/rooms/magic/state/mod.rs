//! The Magic cubes room's links and saves. `docs/formats.md` specifies their bits.

mod choices;
mod links;
#[cfg(test)]
mod tests;
mod user_cube;

pub use choices::{Appearance, Filter, Gallery, Light, MagicState, Tab};
pub use links::Link;
pub use user_cube::UserCube;
