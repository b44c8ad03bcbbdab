//! A count for each distance, as columns.

use super::plot::{Plot, TEXT, round_step};
use crate::shapes::{Paint, Picture, Shape, decimal, vec2};

/// A chart that is still growing keeps room for this many columns.
const FEWEST_SLOTS: usize = 9;

pub struct Columns<'a> {
    pub title: &'a str,
    pub counts: &'a [u64],
    pub logarithmic: bool,
    /// The distance to pick out.
    pub chosen: Option<usize>,
    /// Whether each column reports its distance when it is pressed.
    pub pressable: bool,
}

impl Columns<'_> {
    pub fn picture(&self, width: f32) -> Picture {
        let largest = self.counts.iter().copied().max().unwrap_or(1);
        let levels = self.levels(largest);
        let top = levels.last().map_or(1.0, |&level| self.height(level));
        let slots = self.counts.len().max(FEWEST_SLOTS) as f32;
        let mut plot = Plot::new(Plot::landscape(width), 48.0, vec2(slots, top));
        plot.level(0.0, if self.logarithmic { "" } else { "0" });
        for level in levels {
            plot.level(self.height(level), &compact(level));
        }
        plot.number_foot(0.5, "Moves from solved");
        for (distance, &count) in self.counts.iter().enumerate() {
            let column = self.column(&plot, distance, count);
            plot.shapes.push(if self.pressable { column.hit(distance as u32) } else { column });
        }
        plot.finish(self.title)
    }

    /// The counts at which lines are ruled, the last being at least `largest`.
    fn levels(&self, largest: u64) -> Vec<u64> {
        if self.logarithmic {
            let highest = (largest.max(2) - 1).ilog10() + 1;
            return (0..=highest).map(|power| 10_u64.pow(power)).collect();
        }
        let step = round_step(largest.div_ceil(5));
        (1..=largest.div_ceil(step)).map(|steps| steps * step).collect()
    }

    /// On a logarithmic scale the foot lies a little below 1, so that a count of 1 shows.
    fn height(&self, count: u64) -> f32 {
        if self.logarithmic { (count as f32).log10() + 0.3 } else { count as f32 }
    }

    fn column(&self, plot: &Plot, distance: usize, count: u64) -> Shape {
        let (left, slot) = (distance as f32, plot.unit.x);
        let height = (self.height(count) * plot.unit.y).max(1.5);
        let corner = plot.at(left + 0.1, 0.0) - vec2(0.0, height);
        let is_chosen = self.chosen == Some(distance);
        let paint = if is_chosen { Paint::Ink } else { Paint::Accent };
        // The whole slot can be pressed, since the most interesting columns are the shortest.
        let slot_size = vec2(slot, plot.extent.y * plot.unit.y + 24.0);
        let backing = Shape::rectangle(plot.at(left, plot.extent.y), slot_size, 0.0);
        let mut parts = vec![
            backing.fill(Paint::Muted).opacity(if is_chosen { 0.12 } else { 0.0 }).class("slot"),
            Shape::rectangle(corner, vec2(0.8 * slot, height), 0.0).fill(paint),
        ];
        if slot >= 34.0 {
            let size = (TEXT - 1.0).min(slot / 3.1);
            parts.push(Shape::text(corner + vec2(0.4 * slot, -10.0), size, compact(count)));
        }
        Shape::group(parts)
    }
}

/// A count in at most five characters, such as `2,644`, `50k` or `1.9M`.
fn compact(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        1000..10_000 if !count.is_multiple_of(1000) => {
            format!("{},{:03}", count / 1000, count % 1000)
        }
        1000..999_500 => decimal(count as f32 / 1e3, 0) + "k",
        _ => decimal(count as f32 / 1e6, u32::from(count < 10_000_000)) + "M",
    }
}
