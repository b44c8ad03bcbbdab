//! The one shape list that every picture is made of, on screen, in a file and on paper.
//!
//! Coordinates are SVG's (y grows downwards) and are written to two decimals, so draw at about the
//! scale of pixels. Shapes are painted in order. A group passes its paints on to its members.

mod camera;
mod number;
mod paint;
mod path;
mod shape;
mod svg;
mod targets;

pub use camera::Camera;
pub use glam::{Affine2, Vec2, Vec3, vec2, vec3};
pub use number::decimal;
pub use paint::{Colour, Medium, Paint};
pub use path::Path;
pub use shape::{Anchor, Form, Shape};
pub use targets::Targets;

/// A finished drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The top left corner of what is shown.
    pub origin: Vec2,
    pub size: Vec2,
    /// The text equivalent.
    pub title: String,
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn new(origin: Vec2, size: Vec2, title: impl Into<String>, shapes: Vec<Shape>) -> Self {
        Self { origin, size, title: title.into(), shapes }
    }

    /// The value of SVG's `viewBox` attribute.
    pub fn view_box(&self) -> String {
        let mut text = String::new();
        number::push_list(&mut text, &[self.origin.x, self.origin.y, self.size.x, self.size.y], 2);
        text
    }

    /// The whole picture as one shape, centred in a box of another picture and scaled to fit it.
    pub fn placed(self, corner: Vec2, size: Vec2) -> Shape {
        let scale = (size / self.size).min_element();
        let shift = corner + (size - self.size * scale) / 2.0 - self.origin * scale;
        let transform = Affine2::from_cols(Vec2::X * scale, Vec2::Y * scale, shift);
        Shape::group(self.shapes).transform(transform)
    }
}
