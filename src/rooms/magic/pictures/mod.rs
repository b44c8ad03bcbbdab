//! Magic cubes as flat slices and in three dimensions.

mod grid;
mod scene;
mod slices;
mod solid;
#[cfg(test)]
mod tests;

pub use grid::{gather, square};
pub use scene::Scene;
pub use slices::Window;
