//! Outlines made of straight lines and curves.

use glam::{Vec2, vec2};

use super::number::push_list;

/// An outline, kept as points so that it can be put into perspective.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// SVG's command letters: `M` and `L` take one point, `Q` two and `Z` none.
    commands: Vec<u8>,
    points: Vec<Vec2>,
}

impl Path {
    pub fn move_to(&mut self, point: Vec2) -> &mut Self {
        self.push(b'M', &[point])
    }

    pub fn line_to(&mut self, point: Vec2) -> &mut Self {
        self.push(b'L', &[point])
    }

    /// A quadratic curve.
    pub fn curve_to(&mut self, control: Vec2, point: Vec2) -> &mut Self {
        self.push(b'Q', &[control, point])
    }

    pub fn close(&mut self) -> &mut Self {
        self.push(b'Z', &[])
    }

    /// Adds an open run of straight lines.
    pub fn polyline(&mut self, points: &[Vec2]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.push(if index == 0 { b'M' } else { b'L' }, &[point]);
        }
        self
    }

    /// Adds a polygon whose corners are rounded off from `radius` before each to `radius` after it.
    pub fn rounded(&mut self, corners: &[Vec2], radius: f32) -> &mut Self {
        let count = corners.len();
        for (index, &corner) in corners.iter().enumerate() {
            let towards = |step: usize| {
                let side = corners[(index + step) % count] - corner;
                corner + side * (radius / side.length()).min(0.5)
            };
            self.push(if index == 0 { b'M' } else { b'L' }, &[towards(count - 1)]);
            self.curve_to(corner, towards(1));
        }
        self.close()
    }

    /// Adds a circle, as eight curves that stray from it by 0.3% of the radius at most.
    pub fn circle(&mut self, centre: Vec2, radius: f32) -> &mut Self {
        const TAN_SIXTEENTH: f32 = std::f32::consts::SQRT_2 - 1.0;
        let eighth = Vec2::splat(std::f32::consts::FRAC_1_SQRT_2);
        let mut spoke = vec2(radius, 0.0);
        self.move_to(centre + spoke);
        for _ in 0..8 {
            let control = spoke + spoke.perp() * TAN_SIXTEENTH;
            spoke = eighth.rotate(spoke);
            self.curve_to(centre + control, centre + spoke);
        }
        self.close()
    }

    /// The same outline with every point moved.
    pub fn mapped(&self, map: &dyn Fn(Vec2) -> Vec2) -> Self {
        let points = self.points.iter().map(|&point| map(point)).collect();
        Self { commands: self.commands.clone(), points }
    }

    /// Adds another outline, with every point moved.
    pub(super) fn append(&mut self, other: &Self, map: &dyn Fn(Vec2) -> Vec2) {
        self.commands.extend_from_slice(&other.commands);
        self.points.extend(other.points.iter().map(|&point| map(point)));
    }

    /// The value of SVG's `d` attribute.
    pub(super) fn data(&self) -> String {
        let mut text = String::with_capacity(self.points.len() * 14 + 2);
        let mut points = self.points.iter();
        for &command in &self.commands {
            text.push(char::from(command));
            let count = match command {
                b'Z' => 0,
                b'Q' => 2,
                _ => 1,
            };
            for (index, point) in points.by_ref().take(count).enumerate() {
                if index > 0 {
                    text.push(' ');
                }
                push_list(&mut text, &point.to_array(), 2);
            }
        }
        text
    }

    fn push(&mut self, command: u8, points: &[Vec2]) -> &mut Self {
        self.commands.push(command);
        self.points.extend_from_slice(points);
        self
    }
}
