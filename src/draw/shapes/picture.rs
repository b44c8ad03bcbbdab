//! Shapes, and the part of the plane that shows them.

use glam::{Affine2, Vec2};

use super::number;
use super::shape::Shape;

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
