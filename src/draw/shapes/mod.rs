//! The one shape list that every picture is made of, on screen, in a file and on paper.
//!
//! Coordinates are SVG's (y grows downwards) and are written to two decimals, so draw at about the
//! scale of pixels. Shapes are painted in order. A group passes its paints on to its members.

mod camera;
mod number;
mod paint;
mod path;
mod picture;
mod shape;
mod svg;
mod targets;

pub use camera::Camera;
pub use glam::{Affine2, Vec2, Vec3, vec2, vec3};
pub use number::decimal;
pub use paint::{Colour, Medium, Paint};
pub use path::Path;
pub use picture::Picture;
pub use shape::{Anchor, Form, Shape};
pub use targets::Targets;
