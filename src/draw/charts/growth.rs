//! How some quantities grow with a size, on a logarithmic scale.

use errors::english::grouped;

use super::plot::{KEY_LINE, Plot, TEXT};
use crate::shapes::{Anchor, Paint, Picture, Shape, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Solid,
    Dashed,
    /// A dot for each point, and no line.
    Dots,
}

pub struct Series<'a> {
    pub name: &'a str,
    pub stroke: Stroke,
    /// Each size and its value, which is at least 1.
    pub points: Vec<(f32, f32)>,
}

pub struct Growth<'a> {
    pub title: &'a str,
    /// What the sizes are called.
    pub foot: &'a str,
    pub series: &'a [Series<'a>],
    /// The largest size, and the one that is marked.
    pub last: f32,
    pub chosen: f32,
}

impl Growth<'_> {
    pub fn picture(&self, width: f32) -> Picture {
        let values = self.series.iter().flat_map(|series| &series.points).map(|point| point.1);
        let top = values.fold(10_000.0, f32::max).log10() + 0.1;
        let mut plot = Plot::new(Plot::landscape(width), 56.0, vec2(self.last, top));
        for power in 0..=top as u32 {
            plot.level(power as f32, &grouped(10_u64.pow(power)));
        }
        plot.number_foot(0.0, self.foot);
        let ends = [0.0, top].map(|height| plot.at(self.chosen, height));
        plot.shapes.push(Shape::line(&ends).stroke(Paint::Muted, 1.0));
        for series in self.series {
            plot.size.y += KEY_LINE;
            let points: Vec<Vec2> =
                series.points.iter().map(|&(x, y)| plot.at(x, y.log10())).collect();
            let key = vec2(4.0, plot.size.y - KEY_LINE / 2.0);
            let sample = [key, key + vec2(26.0, 0.0)];
            let middle = [sample[0].midpoint(sample[1])];
            let sample = if series.stroke == Stroke::Dots { &middle[..] } else { &sample };
            plot.shapes.extend([drawn(series.stroke, &points), drawn(series.stroke, sample)]);
            plot.shapes
                .push(Shape::text(key + vec2(34.0, 0.0), TEXT, series.name).anchor(Anchor::Start));
        }
        plot.finish(self.title)
    }
}

fn drawn(stroke: Stroke, points: &[Vec2]) -> Shape {
    match stroke {
        Stroke::Solid => Shape::line(points).stroke(Paint::Accent, 3.0),
        Stroke::Dashed => Shape::line(points).stroke(Paint::Muted, 1.5).dashed(6.0),
        Stroke::Dots => {
            let dots = points.iter().map(|&point| Shape::circle(point, 4.0)).collect();
            Shape::group(dots).stroke(Paint::Paper, 1.0)
        }
    }
}
