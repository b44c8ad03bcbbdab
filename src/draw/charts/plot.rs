//! The axes that the charts share.

use crate::shapes::{Anchor, Paint, Picture, Shape, Vec2, vec2};

pub(super) const TEXT: f32 = 14.0;
/// The height of one line of a key.
pub(super) const KEY_LINE: f32 = 20.0;

/// A plot under a title, with room for labels to its left and below it.
pub(super) struct Plot {
    pub(super) size: Vec2,
    /// Where both axes are zero.
    origin: Vec2,
    /// The pixels in one unit of each axis.
    pub(super) unit: Vec2,
    /// The values at the right and at the top.
    pub(super) extent: Vec2,
    pub(super) shapes: Vec<Shape>,
}

impl Plot {
    pub(super) fn new(size: Vec2, left: f32, extent: Vec2) -> Self {
        let origin = vec2(left, size.y - 46.0);
        let unit = vec2(size.x - 12.0 - left, origin.y - 46.0) / extent;
        Self { size, origin, unit, extent, shapes: Vec::new() }
    }

    /// The usual size of a plot of this width.
    pub(super) fn landscape(width: f32) -> Vec2 {
        vec2(width, 230.0 + 0.17 * width)
    }

    pub(super) fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) * self.unit
    }

    /// Adds small grey text.
    pub(super) fn label(&mut self, at: Vec2, anchor: Anchor, text: &str) {
        self.shapes.push(Shape::text(at, TEXT, text).anchor(anchor).fill(Paint::Muted));
    }

    /// Adds a line across the plot, named at its left.
    pub(super) fn level(&mut self, y: f32, name: &str) {
        let ends = [self.at(0.0, y), self.at(self.extent.x, y)];
        let paint = if y == 0.0 { Paint::Muted } else { Paint::Rule };
        self.shapes.push(Shape::line(&ends).stroke(paint, 1.0));
        self.label(ends[0] - vec2(6.0, 0.0), Anchor::End, name);
    }

    /// Numbers the foot of the plot from 0, as closely as there is room for, each at `offset`
    /// units past its value.
    pub(super) fn number_foot(&mut self, offset: f32, name: &str) {
        let last = (self.extent.x - offset) as u64;
        let step =
            if self.unit.x >= 20.0 { 1 } else { round_step((34.0 / self.unit.x).ceil() as u64) };
        for number in (0..=last).step_by(step as usize) {
            let at = self.at(number as f32 + offset, 0.0) + vec2(0.0, 14.0);
            self.label(at, Anchor::Middle, &number.to_string());
        }
        self.label(self.at(self.extent.x / 2.0, 0.0) + vec2(0.0, 36.0), Anchor::Middle, name);
    }

    /// The title is shown up to its first colon, and spoken whole.
    pub(super) fn finish(mut self, title: &str) -> Picture {
        let heading = title.split(':').next().unwrap_or_default();
        self.shapes.push(Shape::text(vec2(2.0, 10.0), TEXT, heading).anchor(Anchor::Start).bold());
        Picture::new(Vec2::ZERO, self.size, title, self.shapes)
    }
}

/// The least of 1, 2, 5, 10, 20, 50, ... that is no smaller than `least`.
pub(super) fn round_step(least: u64) -> u64 {
    let power = 10_u64.pow(least.max(1).ilog10());
    [1, 2, 5]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= least)
        .unwrap_or(10 * power)
}
