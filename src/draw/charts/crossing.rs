//! Curves that climb to a level, on a logarithmic scale.

use super::plot::{KEY_LINE, Plot, TEXT, round_step};
use crate::shapes::{Anchor, Paint, Picture, Shape, Vec2, vec2};

pub struct Curve<'a> {
    pub name: &'a str,
    /// The logarithm of its value at 0, 1, 2, ... moves. Only the last reaches the level.
    pub heights: Vec<f32>,
}

pub struct Crossing<'a> {
    pub title: &'a str,
    /// The last is the one that matters most.
    pub curves: &'a [Curve<'a>],
    /// The logarithm of the value to be reached.
    pub level: f32,
    pub level_label: &'a str,
}

impl Crossing<'_> {
    pub fn picture(&self, width: f32) -> Picture {
        let longest = self.curves.iter().map(|curve| curve.heights.len()).max().unwrap_or(1);
        let extent = vec2(longest as f32, self.level * 1.06 + 1.0);
        let mut plot = Plot::new(Plot::landscape(width), 44.0, extent);
        let step = round_step((extent.y / 8.0).ceil() as u64) as usize;
        for power in (0..=self.level as usize).step_by(step) {
            plot.level(power as f32, "");
            let at = plot.at(0.0, power as f32) - vec2(22.0, 0.0);
            plot.label(at, Anchor::End, "10");
            let exponent = Shape::text(at - vec2(0.0, 5.0), 0.75 * TEXT, power.to_string());
            plot.shapes.push(exponent.anchor(Anchor::Start).fill(Paint::Muted));
        }
        plot.number_foot(0.0, "Moves allowed");
        let ends = [plot.at(0.0, self.level), plot.at(extent.x, self.level)];
        plot.shapes.push(Shape::line(&ends).stroke(Paint::Ink, 2.0));
        let label = Shape::text(ends[0] + vec2(4.0, -11.0), TEXT, self.level_label);
        plot.shapes.push(label.anchor(Anchor::Start).bold());
        for (index, curve) in self.curves.iter().enumerate() {
            plot.size.y += KEY_LINE;
            draw_curve(&mut plot, curve, self.curves.len() - 1 - index);
        }
        plot.finish(self.title)
    }
}

/// The curve, the mark where it crosses, and its line of the key, at the foot.
/// Rank 0 is the last curve.
fn draw_curve(plot: &mut Plot, curve: &Curve<'_>, rank: usize) {
    let paint = if rank == 0 { Paint::Accent } else { Paint::Muted };
    let line = |points: &[Vec2]| match rank {
        0 => Shape::line(points).stroke(paint, 3.0),
        _ => Shape::line(points).stroke(paint, 1.5).dashed(if rank == 1 { 8.0 } else { 3.0 }),
    };
    let points: Vec<Vec2> =
        (0u8..).zip(&curve.heights).map(|(moves, &height)| plot.at(moves.into(), height)).collect();
    let Some(&end) = points.last() else { return };
    let moves = (points.len() - 1).to_string();
    let key = vec2(4.0, plot.size.y - KEY_LINE / 2.0);
    let name = Shape::text(key + vec2(34.0, 0.0), TEXT, [curve.name, ": ", &moves].concat());
    plot.shapes.extend([
        line(&points),
        Shape::circle(end, 5.0).fill(paint).stroke(Paint::Paper, 1.5),
        line(&[key, key + vec2(26.0, 0.0)]),
        name.anchor(Anchor::Start),
    ]);
    // On a narrow chart the lesser crossings crowd the main one, and the key has their numbers.
    if rank == 0 || plot.size.x > 500.0 {
        let size = if rank == 0 { TEXT + 4.0 } else { TEXT };
        plot.shapes.push(Shape::text(end - vec2(0.0, 17.0), size, moves).bold().fill(paint));
    }
}
